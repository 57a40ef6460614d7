package org.tintsmith.format.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;

/**
 * The animations that a Luanti mod's scripts declare. No script is run, so only a table that spells out its image's name and
 * its numbers is found.
 */
final class LuantiAnimations {
    private static final Pattern COMMENT = Pattern.compile("--\\[(=*)\\[(?s:.*?)(]\\1]|\\z)|--.*");

    /** A table's own fields, before and after its {@code animation}. */
    private static final Pattern ANIMATED =
            Pattern.compile("[{}]([^{}]{0,2000}?)\\banimation\\s*=\\s*\\{([^{}]{0,500})}(?=([^{}]{0,500}))");

    private static final Pattern IMAGE =
            Pattern.compile("\\b(?:name|image|texture)\\s*=\\s*[\"']([\\w.-]+\\.png)[\"']\\s*(?:[,;]|\\z)");
    private static final Pattern NUMBER =
            Pattern.compile("(\\w+)\\s*=\\s*(\\d{1,6}(?:\\.\\d*)?|\\.\\d+)\\s*(?:[,;]|\\z)");

    /** Luanti finds a texture by its file's name alone. */
    private final Map<String, String> tablesByImage = new HashMap<>();

    /** Whether a file below {@code folder} is a script of a mod, which has its init.lua beside its textures. */
    static boolean isScript(Path folder, Path file) {
        if (FileNames.endsWith(file, ".lua")) {
            for (Path above = file.getParent(); above != null && above.startsWith(folder); above = above.getParent()) {
                if (Files.exists(above.resolve("init.lua")) && Files.isDirectory(above.resolve("textures"))) {
                    return true;
                }
            }
        }
        return false;
    }

    void read(Path script) {
        String text = TextFile.parse(script, in -> new String(in.readAllBytes(), UTF_8));
        Matcher table = ANIMATED.matcher(COMMENT.matcher(text).replaceAll(""));
        for (int from = 0; table.find(from); from = table.end() - 1) {
            Matcher image = IMAGE.matcher(table.group(1) + "," + table.group(3));
            if (image.find()) {
                tablesByImage.putIfAbsent(image.group(1), table.group(2));
            }
        }
    }

    /** Empty for an image with no animation, or one whose frames are not whole texels. */
    Optional<FrameStrip> stripOf(Path file, Rect image, Consumer<String> warnings) {
        String table = tablesByImage.get(FileNames.of(file));
        if (table == null) {
            return Optional.empty();
        }
        Map<String, Double> numbers = new HashMap<>();
        NUMBER.matcher(table).results().forEach(found -> numbers.put(found.group(1), Double.valueOf(found.group(2))));
        boolean isVertical = table.contains("vertical_frames");
        double time = number(table, numbers, isVertical ? "length" : "frame_length", 1);
        if (Double.isNaN(time)) {
            warnings.accept("a script works out the time of " + FileNames.of(file)
                    + ", so 1 second is assumed. Write a number there.");
            time = 1;
        }
        try {
            if (isVertical) {
                double height =
                        image.width() * number(table, numbers, "aspect_h", 16) / number(table, numbers, "aspect_w", 16);
                double seconds = time * height / image.height();
                return Optional.of(FrameStrip.of(image, image.width(), (int) height, millis(seconds)));
            }
            if (table.contains("sheet_2d")) {
                return Optional.of(FrameStrip.of(
                        image,
                        (int) (image.width() / number(table, numbers, "frames_w", 1)),
                        (int) (image.height() / number(table, numbers, "frames_h", 1)),
                        millis(time)));
            }
            return Optional.empty();
        } catch (Failure unfit) {
            // The script may work the size out as it runs, so the image stays whole.
            return Optional.empty();
        }
    }

    /** It is not a number if the table has an expression there. */
    private static double number(String table, Map<String, Double> numbers, String key, double usual) {
        return numbers.getOrDefault(key, table.contains(key) ? Double.NaN : usual);
    }

    private static int millis(double seconds) {
        return (int) Math.max(1, Math.round(seconds * 1000));
    }
}
