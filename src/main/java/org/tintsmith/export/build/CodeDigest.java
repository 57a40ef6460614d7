package org.tintsmith.export.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Remembered;

/** Tells one build of Tintsmith from another, so that files made by other code never count as up to date. */
final class CodeDigest {
    /** These differ between systems, packages or two builds of the same code, and write no file. */
    private static final List<String> IGNORED = List.of("META-INF/", "javafx/", "com/sun/", "picocli/");

    private static final Supplier<String> RUNNING = new Remembered<>(() -> of(location()));

    private CodeDigest() {}

    static String ofRunningCode() {
        return RUNNING.get();
    }

    /** {@code code} is a jar, whose index already has each file's checksum, or a folder of classes. */
    static String of(Path code) {
        SortedMap<String, Long> checksums = new TreeMap<>();
        try {
            if (Files.isDirectory(code)) {
                try (Stream<Path> files = Files.walk(code)) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        CRC32 checksum = new CRC32();
                        checksum.update(Files.readAllBytes(file));
                        checksums.put(FileNames.relative(code, file), checksum.getValue());
                    }
                }
            } else {
                try (ZipFile jar = new ZipFile(code.toFile())) {
                    jar.stream()
                            .filter(entry -> isCode(entry.getName()))
                            .forEach(entry -> checksums.put(entry.getName(), entry.getCrc()));
                }
            }
        } catch (IOException failure) {
            throw Failure.reading(code, failure);
        }
        return Digests.of(checksums.toString().getBytes(UTF_8));
    }

    private static boolean isCode(String name) {
        return name.contains("/") && !name.endsWith("/") && IGNORED.stream().noneMatch(name::startsWith);
    }

    /** The class's own file is asked for, since a class from the installed app's cache may have no code source. */
    private static Path location() {
        String name = CodeDigest.class.getName().replace('.', '/') + ".class";
        String url = requireNonNull(CodeDigest.class.getResource("/" + name)).toExternalForm();
        return Path.of(URI.create(url.substring(0, url.length() - name.length()).replaceAll("^jar:|!/$", "")));
    }
}
