package org.tintsmith.sheet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.UniqueNames;

/** Makes a sprite of each slice on each frame. Where there are several frames, a name ends in its frame's number. */
final class SliceCutter {
    private final List<Frame> frames = new ArrayList<>();
    private final List<Animation> animations = new ArrayList<>();

    SliceCutter(Artwork artwork) {
        check(artwork);
        Map<String, List<Slice>> byName = artwork.slices().stream()
                .collect(Collectors.groupingBy(Slice::name, LinkedHashMap::new, Collectors.toList()));

        UniqueNames names = new UniqueNames("~");
        byName.forEach((name, slices) -> {
            Map<Integer, Integer> placeByFrame = new HashMap<>();
            for (Slice slice : slices) {
                placeByFrame.put(slice.frame(), frames.size());
                frames.add(cut(
                        slice,
                        artwork.frames().get(slice.frame()),
                        names.claim(artwork.frames().size() == 1 ? name : name + "_" + slice.frame())));
            }
            for (Animation whole : artwork.animations()) {
                List<Animation.Step> steps = whole.steps().stream()
                        .filter(step -> placeByFrame.containsKey(step.sprite()))
                        .map(step -> new Animation.Step(requireNonNull(placeByFrame.get(step.sprite())), step.millis()))
                        .toList();
                if (!steps.isEmpty()) {
                    animations.add(
                            new Animation(whole.name() + " (" + name + ")", steps, whole.guessed(), whole.plays()));
                }
            }
        });
    }

    /** Throws if there are no slices, or too many or too large ones. */
    private static void check(Artwork artwork) {
        if (artwork.slices().isEmpty()) {
            throw new Failure("it has no slices. Add some in Aseprite, or cut it in another way.");
        }
        Limits.checkSprites(artwork.slices().size());
        artwork.slices()
                .forEach(slice -> Limits.checkSides(
                        "the slice \"" + slice.name() + "\"",
                        slice.area().width(),
                        slice.area().height()));
    }

    List<Frame> frames() {
        return frames;
    }

    /** Each of the file's animations, once for each slice. */
    List<Animation> animations() {
        return animations;
    }

    private static Frame cut(Slice slice, Frame whole, String name) {
        Rect onPage = slice.area()
                .moved(
                        whole.stored().x() - whole.offset().x(),
                        whole.stored().y() - whole.offset().y());
        Frame frame = Frame.of(name, whole.page(), onPage)
                .within(whole.stored())
                .withPivot(slice.pivot())
                .withMillis(whole.millis());
        return slice.borders() == null ? frame : frame.withBorders(slice.borders());
    }
}
