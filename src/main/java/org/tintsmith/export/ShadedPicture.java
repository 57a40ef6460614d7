package org.tintsmith.export;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.part.FitGroups;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Paint;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Tinter;

/**
 * A picture as the numbers of its shades, which a variant turns into pixels by one look-up.
 *
 * @param margin the marks of the clear texels that a packer trimmed away. They are numbered after the shades
 */
record ShadedPicture(Picture numbers, Shades shades, FitGroups groups, List<Mark> margin) {
    static ShadedPicture of(ShadeMap page) {
        return new ShadedPicture(Picture.of(page.numbers()), page.shades(), page.groups(), List.of());
    }

    /** An area of the upright, untrimmed sprite. */
    static ShadedPicture of(OpenSprite sprite, Rect area) {
        ShadeMap map = sprite.shades();
        Rect content = sprite.sprite().content();
        List<Paint.Run> runs =
                content.contains(area) ? List.of() : sprite.settings().paint().runs();
        List<String> painted = runs.stream().map(Paint.Run::part).distinct().toList();
        Map<Integer, List<Paint.Run>> runsByRow = runs.stream().collect(Collectors.groupingBy(Paint.Run::y));
        int unpainted = map.shades().size();
        Picture numbers = Picture.framed(map.numbers(), content, area, (y, row) -> {
            Arrays.fill(row, unpainted);
            for (Paint.Run run : runsByRow.getOrDefault(area.y() + y, List.of())) {
                Rect inside = run.area().intersection(area).moved(-area.x(), 0);
                if (!inside.isEmpty()) {
                    Arrays.fill(row, inside.x(), inside.right(), unpainted + 1 + painted.indexOf(run.part()));
                }
            }
        });
        return new ShadedPicture(
                numbers,
                map.shades(),
                map.groups(),
                Stream.concat(Stream.of(Mark.NONE), painted.stream().map(part -> new Mark(part, List.of())))
                        .toList());
    }

    /** All that {@link #lookUp} needs, which is small enough to keep for each file of a folder. */
    ShadedPicture withoutPixels() {
        return new ShadedPicture(Picture.of(new PixelBuffer(0, 0)), shades, groups, margin);
    }

    /** How many different numbers it may hold. */
    int size() {
        return shades.size() + margin.size();
    }

    /** Turns {@link #numbers} into the variant's pixels. */
    Recolor lookUp(Variant variant) {
        Tinter tinter = variant.tinter();
        int[] table = Arrays.copyOf(tinter.tint(shades, groups), size());
        for (int i = 0; i < margin.size(); i++) {
            table[shades.size() + i] =
                    tinter.tint(0, margin.get(i), groups.art().get(0));
        }
        return (from, to, count) -> {
            for (int i = 0; i < count; i++) {
                to[i] = table[from[i]];
            }
        };
    }
}
