import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Writes THIRD-PARTY.txt. The arguments are this folder, the file to write, and a class path in Maven's repository.
 *
 * <p>A library's terms are the licence files in its jar, the Apache licence if its pom names that, and a note in {@code
 * libraries} for what those leave out, such as native code. A note is named after a group, or a group and an artifact,
 * and its line "Licence: NAME" brings in a file of {@code texts}. A library with no terms at all fails the build.
 */
@SuppressWarnings("DefaultPackage") // It is run as a single source file.
public final class ThirdParty {
    private static final Pattern LEGAL_FILE = Pattern.compile("(?i)(META-INF/)?[^/]*(LICEN[SC]E|NOTICE|COPYING)[^/]*");
    private static final Pattern APACHE_POM = Pattern.compile("<license>\\s*<name>[^<]*Apache");
    private static final Pattern NAMED_TEXT = Pattern.compile("(?m)^Licence: (\\S+)$");
    private static final String RULE = "\n" + "=".repeat(100) + "\n";

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        // Jars with the same terms share a section.
        Map<String, List<String>> jarsByTerms = new LinkedHashMap<>();
        for (String entry : args[2].split(File.pathSeparator, -1)) {
            if (entry.endsWith(".jar")) {
                Path jar = Path.of(entry);
                jarsByTerms
                        .computeIfAbsent(terms(jar, folder), terms -> new ArrayList<>())
                        .add(jar.getFileName().toString());
            }
        }
        jarsByTerms.put(Files.readString(folder.resolve("font.txt")), List.of("Inter-Regular.otf", "Inter-Bold.otf"));

        StringBuilder text = new StringBuilder("""
                Tintsmith carries the work of others, under the terms below. Each licence that is named is given at the end.
                A package also carries OpenJDK, under GPL-2.0-with-classpath-exception. Its source is at
                https://github.com/openjdk, and its notices are in the folder "legal" of the package's runtime.
                """);
        jarsByTerms.forEach((terms, jars) -> text.append(RULE + String.join("\n", jars) + RULE + terms));
        for (String name : NAMED_TEXT
                .matcher(text)
                .results()
                .map(line -> line.group(1))
                .distinct()
                .toList()) {
            text.append(RULE + name + RULE + Files.readString(folder.resolve("texts/" + name + ".txt")));
        }
        Files.writeString(Path.of(args[1]), text);
    }

    private static String terms(Path jar, Path folder) throws IOException {
        List<String> terms = new ArrayList<>();
        String coordinates = jar.toString().replace(File.separatorChar, '.');
        try (Stream<Path> notes = Files.list(folder.resolve("libraries"))) {
            for (Path note : notes.sorted().toList()) {
                if (coordinates.contains("." + note.getFileName().toString().replaceFirst("txt$", ""))) {
                    terms.add(Files.readString(note));
                }
            }
        }
        Path pom = jar.resolveSibling(jar.getFileName().toString().replaceFirst("jar$", "pom"));
        if (Files.exists(pom)
                && APACHE_POM
                        .matcher(new String(Files.readAllBytes(pom), UTF_8))
                        .find()) {
            terms.add("Licence: Apache-2.0\n");
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry file : Collections.list(zip.entries())) {
                if (LEGAL_FILE.matcher(file.getName()).matches()) {
                    terms.add(new String(zip.getInputStream(file).readAllBytes(), UTF_8).replace("\r", ""));
                }
            }
        }
        if (terms.isEmpty()) {
            throw new IllegalStateException(jar + " gives no licence. Add a note for it in " + folder + "/libraries.");
        }
        return String.join("\n", terms);
    }
}
