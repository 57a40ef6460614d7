package org.tintsmith.format.aseprite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.part.Layers;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Marks;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Remembered;

/** The layers of one frame. It keeps the compressed cels, and reads them again when it is first asked for marks. */
final class FrameLayers implements Layers {
    private final List<AsepriteDocument.Layer> layers;
    private final Supplier<Marks> topmost;

    FrameLayers(Path file, AsepriteDocument document, AsepriteDocument.FrameData frame) {
        layers = document.layers();
        topmost = new Remembered<>(() -> {
            try {
                return new Marks(
                        new FramePainter(document, frame, FramePainter.Output.TOPMOST_LAYER).paint(),
                        Stream.concat(
                                        Stream.of(Mark.NONE),
                                        document.layers().stream().map(layer -> markOf(layer, document)))
                                .toList());
            } catch (IOException failure) {
                throw Failure.reading(file, failure);
            }
        });
    }

    @Override
    public List<String> names() {
        return visibleNames(layer -> true);
    }

    @Override
    public List<String> leafNames() {
        return visibleNames(layer -> !layer.isGroup());
    }

    @Override
    public Optional<Marks> topmost() {
        return Optional.of(topmost.get());
    }

    private List<String> visibleNames(Predicate<AsepriteDocument.Layer> wanted) {
        return membersOf(-1)
                .filter(wanted)
                .map(AsepriteDocument.Layer::name)
                .distinct()
                .toList();
    }

    /** From the top, with a group before its members, as Aseprite lists them. */
    private Stream<AsepriteDocument.Layer> membersOf(int group) {
        return layers.stream()
                .filter(layer -> layer.parent() == group && layer.visible())
                .sorted(Comparator.comparingInt(layer -> -layer.index()))
                .flatMap(layer -> Stream.concat(Stream.of(layer), membersOf(layer.index())));
    }

    private static Mark markOf(AsepriteDocument.Layer layer, AsepriteDocument document) {
        List<String> names = new ArrayList<>();
        for (int index = layer.index();
                index >= 0;
                index = document.layers().get(index).parent()) {
            names.add(document.layers().get(index).name());
        }
        return new Mark(null, List.copyOf(names));
    }
}
