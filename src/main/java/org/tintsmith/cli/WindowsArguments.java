package org.tintsmith.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a program's arguments from its Windows command line. Java's launcher turns a letter that the system's code page
 * lacks into a similar one or into "?", which it then takes for a wildcard, so what it passes cannot be mended.
 */
final class WindowsArguments {
    private record Word(String text, boolean quoted) {}

    private WindowsArguments() {}

    /**
     * Empty if the line does not show where Java's own arguments end, as when they are in an @file.
     *
     * @param packaged whether the line starts the app's own launcher, and not {@code java}
     */
    static Optional<List<String>> of(String commandLine, boolean packaged) {
        List<Word> words = split(commandLine);
        List<String> texts = words.stream().map(Word::text).toList();
        int jar = texts.indexOf("-jar");
        int program = packaged ? 0 : jar > 0 ? jar + 1 : texts.indexOf("org.tintsmith.Main");
        return program < 0
                ? Optional.empty()
                : Optional.of(words.stream()
                        .skip(program + 1L)
                        .flatMap(WindowsArguments::expand)
                        .toList());
    }

    /** Follows the C runtime's rules, which the programs that start others write for. */
    private static List<Word> split(String line) {
        List<Word> words = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        boolean inQuotes = false;
        boolean quoted = false;
        int backslashes = 0;
        for (int i = 0; i <= line.length(); i++) {
            char next = i < line.length() ? line.charAt(i) : ' ';
            if (next == '"') {
                text.setLength(text.length() - (backslashes + 1) / 2);
                if (backslashes % 2 == 1) {
                    text.append('"');
                } else if (inQuotes && line.startsWith("\"", i + 1)) {
                    text.append('"');
                    i++;
                } else {
                    inQuotes = !inQuotes;
                    quoted = true;
                }
            } else if ((next == ' ' || next == '\t') && (!inQuotes || i == line.length())) {
                if (quoted || !text.isEmpty()) {
                    words.add(new Word(text.toString(), quoted));
                }
                text.setLength(0);
                quoted = false;
            } else {
                text.append(next);
            }
            backslashes = next == '\\' ? backslashes + 1 : 0;
        }
        return words;
    }

    /** Windows shells leave wildcards to the program. A pattern that is quoted, or that matches no file, stays as it is. */
    private static Stream<String> expand(Word word) {
        int nameStart = Math.max(word.text.lastIndexOf('/'), word.text.lastIndexOf('\\')) + 1;
        String folder = word.text.substring(0, nameStart);
        String name = word.text.substring(nameStart);
        if (word.quoted || !(name.contains("*") || name.contains("?"))) {
            return Stream.of(word.text);
        }
        Pattern pattern = Pattern.compile(
                "(?iu)" + Pattern.quote(name).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"));
        String[] matches = new File(folder + ".")
                .list((parent, child) -> pattern.matcher(child).matches());
        return matches == null || matches.length == 0
                ? Stream.of(word.text)
                : Arrays.stream(matches).sorted().map(folder::concat);
    }
}
