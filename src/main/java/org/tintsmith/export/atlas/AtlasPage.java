package org.tintsmith.export.atlas;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.tintsmith.export.Picture;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Sampling;

/** One picture of an atlas, and the frames that it holds. */
public record AtlasPage(Packer.Packing packing, List<AtlasFrame> frames) {
    private record Drawing(int bottom, PngEncoder.Rows rows) {}

    public Rect bounds() {
        return packing.bounds();
    }

    /** That of its frames' sources, or the default if they differ. */
    public Sampling sampling() {
        return Atlas.commonSampling(frames).orElse(Sampling.DEFAULT);
    }

    public Rect placeOf(AtlasFrame frame) {
        return frame.tile().inside(requireNonNull(packing.places().get(frame.tile())));
    }

    /** Its rows must be asked for from the top down, since only the tiles that cross the current one are held. */
    Picture picture() {
        return drawn(() -> (y, row) -> Arrays.fill(row, 0), UnaryOperator.identity());
    }

    /** Its picture with {@link Bleeding}. Tiles that may touch are drawn again, so that no frame takes a neighbour's colour. */
    Picture bled(boolean tilesMayTouch) {
        Picture whole = Bleeding.of(picture());
        return tilesMayTouch ? drawn(whole.rows(), Tile::bled) : whole;
    }

    private Picture drawn(Supplier<PngEncoder.Rows> background, UnaryOperator<Tile> finish) {
        return new Picture(bounds().width(), bounds().height(), () -> {
            PngEncoder.Rows behind = background.get();
            Queue<Map.Entry<Tile, Rect>> waiting = packing.places().entrySet().stream()
                    .sorted(Comparator.comparingInt(entry -> entry.getValue().y()))
                    .collect(Collectors.toCollection(ArrayDeque::new));
            List<Drawing> crossing = new ArrayList<>();
            return (y, row) -> {
                while (!waiting.isEmpty() && waiting.element().getValue().y() <= y) {
                    Map.Entry<Tile, Rect> next = waiting.remove();
                    crossing.add(new Drawing(
                            next.getValue().bottom(),
                            finish.apply(next.getKey()).rowsAt(next.getValue())));
                }
                crossing.removeIf(drawing -> drawing.bottom <= y);
                behind.fill(y, row);
                crossing.forEach(drawing -> drawing.rows.fill(y, row));
            };
        });
    }
}
