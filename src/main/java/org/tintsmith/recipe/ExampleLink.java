package org.tintsmith.recipe;

import com.google.common.collect.ImmutableMap;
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
 * @param taught the pairs of colours that it had then
 */
public record ExampleLink(Path file, String sprite, String digest, Map<Rgb, Rgb> taught) {

    public ExampleLink {
        taught = ImmutableMap.copyOf(taught);
    }

    /** The pairs of a new lesson that were repainted. The others must not undo what the artist has done to the step since. */
    public Tint.Example newsIn(Tint.Example lesson) {
        Map<Rgb, Rgb> news = new LinkedHashMap<>(lesson.colors());
        taught.forEach(news::remove);
        return new Tint.Example(
                news, lesson.accents().stream().filter(news::containsKey).toList(), lesson.reach());
    }

    public ExampleLink afterLesson(String newDigest, Tint.Example lesson) {
        return new ExampleLink(file, sprite, newDigest, lesson.colors());
    }
}
