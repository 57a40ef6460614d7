package org.tintsmith.recipe;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/**
 * A recoloured copy that goes on teaching its step, whenever its file changes.
 *
 * @param sprite the key of the sprite that it is a copy of, or empty for a copy of the whole sheet
 * @param digest of the file's bytes when it last taught
 * @param overruled the pairs that the artist has since changed or removed in the step. The file teaches such a colour
 *     again only when it has a new result for it
 */
public record ExampleLink(Path file, String sprite, String digest, Map<Rgb, Rgb> overruled) {

    public ExampleLink {
        overruled = ImmutableMap.copyOf(overruled);
    }

    public ExampleLink(Path file, String sprite, String digest) {
        this(file, sprite, digest, Map.of());
    }

    /** The link after the artist has changed the step's pairs. A pair that is put back is no longer overruled. */
    ExampleLink afterEdit(Map<Rgb, Rgb> before, Map<Rgb, Rgb> after) {
        Map<Rgb, Rgb> all = new LinkedHashMap<>(overruled);
        without(before, after).forEach(all::putIfAbsent);
        return new ExampleLink(file, sprite, digest, without(all, after));
    }

    /** What a step takes of the file's lesson. */
    public Tint.Example withoutOverruled(Tint.Example lesson) {
        Map<Rgb, Rgb> taken = without(lesson.colors(), overruled);
        return new Tint.Example(
                taken, lesson.accents().stream().filter(taken::containsKey).toList(), lesson.reach());
    }

    /** The link after its file has taught this lesson. */
    public ExampleLink afterLesson(String newDigest, Tint.Example lesson) {
        Map<Rgb, Rgb> repainted = without(lesson.colors(), overruled);
        return new ExampleLink(
                file, sprite, newDigest, Maps.filterKeys(overruled, color -> !repainted.containsKey(color)));
    }

    private static Map<Rgb, Rgb> without(Map<Rgb, Rgb> pairs, Map<Rgb, Rgb> others) {
        return Maps.filterEntries(pairs, pair -> !pair.getValue().equals(others.get(pair.getKey())));
    }
}
