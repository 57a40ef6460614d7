package org.tintsmith.export.atlas;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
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
        return new Picture(bounds().width(), bounds().height(), () -> {
            Queue<Map.Entry<Tile, Rect>> waiting = packing.places().entrySet().stream()
                    .sorted(Comparator.comparingInt(entry -> entry.getValue().y()))
                    .collect(Collectors.toCollection(ArrayDeque::new));
            List<Drawing> crossing = new ArrayList<>();
            return (y, row) -> {
                while (!waiting.isEmpty() && waiting.element().getValue().y() <= y) {
                    Map.Entry<Tile, Rect> next = waiting.remove();
                    crossing.add(
                            new Drawing(next.getValue().bottom(), next.getKey().rowsAt(next.getValue())));
                }
                crossing.removeIf(drawing -> drawing.bottom <= y);
                Arrays.fill(row, 0);
                crossing.forEach(drawing -> drawing.rows.fill(y, row));
            };
        });
    }
}
