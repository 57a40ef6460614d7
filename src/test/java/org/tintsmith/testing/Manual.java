package org.tintsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts the recipes of docs/engines.md into test programs, so that what is run is what is printed. */
public final class Manual {
    /** A line such as {@code {{Pixi 2}}} stands for the second block of code under that heading. */
    private static final Pattern PLACE = Pattern.compile("(?m)^(\\h*)\\{\\{(.+) (\\d)}}$");

    private static final Pattern BLOCK = Pattern.compile("(?ms)^```\\w+\\n(.*?)^```$");

    private Manual() {}

    /** Copies a program into a folder, with its recipes in their places. */
    public static void fill(Path program, Path folder) throws IOException {
        String manual = Files.readString(Path.of("docs/engines.md"));
        Folders.write(
                folder.resolve(program.getFileName()),
                PLACE.matcher(Files.readString(program))
                        .replaceAll(place -> Matcher.quoteReplacement(blocks(manual, place.group(2))
                                .get(Integer.parseInt(place.group(3)) - 1)
                                .lines()
                                .map(line -> place.group(1) + line)
                                .collect(Collectors.joining("\n")))));
    }

    private static List<String> blocks(String manual, String heading) {
        Matcher section = Pattern.compile("(?ms)^### " + Pattern.quote(heading) + "$(.*?)^##")
                .matcher(manual);
        assertThat(section.find()).as("the manual has the heading %s", heading).isTrue();
        return BLOCK.matcher(section.group(1))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
