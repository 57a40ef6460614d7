package org.tintsmith.export.bake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.RawPng;

/** Bakes a source in one preset, and compares the result with it. */
abstract class Baking {
    @TempDir
    Path folder;

    Outcome outcome;

    /** The PNGs that are written, by name. Single quotes in the steps stand for double ones. */
    List<Path> bakeAll(Path source, String steps, Object... flags) throws IOException {
        Path out = Files.createTempDirectory(folder, "out");
        Path presets = json(
                "p.tints.json",
                "{'format': 'tintsmith-presets', 'version': 3, 'presets': [{'name': 'p', 'steps': [" + steps + "]}]}");
        outcome = Outcome.ofTintsmith(
                Stream.concat(Stream.of("bake", source, "--out", out, "--presets", presets), Stream.of(flags))
                        .toArray());
        outcome.succeeded();
        try (Stream<Path> files = Files.walk(out)) {
            return files.filter(file -> file.toString().endsWith(".png"))
                    .sorted()
                    .toList();
        }
    }

    RawPng bake(Path source, String steps, Object... flags) throws IOException {
        List<Path> files = bakeAll(source, steps, flags);
        assertThat(files).hasSize(1);
        return RawPng.read(files.get(0));
    }

    Path json(String name, String text) {
        return Folders.write(folder.resolve(name), text.replace('\'', '"'));
    }

    static String multiply(String color) {
        return "{'op': 'multiply', 'color': '" + color + "'}";
    }

    static void assertMeansTheSame(RawPng result, RawPng source, Object name) throws IOException {
        assertThat(result.type()).as("%s", name).isEqualTo(source.type());
        assertThat(result.bits()).as("%s", name).isEqualTo(Math.min(8, source.bits()));
        assertThat(result.samples()).as("%s", name).isEqualTo(source.samples());
        if (source.type() == RawPng.INDEXED) {
            assertThat(result.palette()).as("%s", name).isEqualTo(source.palette());
        }
        String inOrder = "(IDAT|[a-z]..[a-z]).*";
        assertThat(matching(result, inOrder)).as("%s", name).isEqualTo(matching(source, inOrder));
        String colors = "(iCCP|sRGB|gAMA|cHRM|cICP" + (source.bits() == 16 ? "" : "|sBIT|bKGD") + ").*";
        assertThat(matching(result, colors))
                .as("%s", name)
                .containsExactlyInAnyOrderElementsOf(matching(source, colors));
    }

    private static List<String> matching(RawPng png, String pattern) {
        return png.chunks().stream().filter(chunk -> chunk.matches(pattern)).toList();
    }
}
