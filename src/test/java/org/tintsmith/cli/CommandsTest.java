package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class CommandsTest {
    private static final PixelBuffer STICK =
            Pictures.drawn(8, 8, (x, y) -> x + y == 7 ? Argb.pack(255, 30 * x, 200, 250 - 30 * x) : 0);

    @TempDir
    Path folder;

    @Test
    void filesOpenTheEditor() {
        List<Path> opened = new ArrayList<>();
        assertThat(Cli.run(
                        new String[] {"a.png", "b.tintsmith"},
                        opened::addAll,
                        OutputStream.nullOutputStream(),
                        OutputStream.nullOutputStream()))
                .isZero();
        assertThat(opened).containsExactly(Path.of("a.png"), Path.of("b.tintsmith"));
    }

    @Test
    void inspectPrintsATableAndSaysHowSureAGuessIs() {
        Path sheet = Pictures.write(
                folder.resolve("a.png"), Pictures.drawn(64, 32, (x, y) -> x % 16 / 4 == 1 && y % 16 / 3 == 2 ? -1 : 0));
        Outcome outcome = Outcome.ofTintsmith("inspect", sheet, "--tile", "auto");
        assertThat(outcome.succeeded().lines())
                .hasSize(9)
                .element(1)
                .asString()
                .matches("0 +16x16 +4x3 at 4, 6 +6, 7.5 +14 +6 .*");
        assertThat(outcome.err()).containsPattern("guessed 16x16, margin 0, spacing 0 \\((sure|likely)\\)");
    }

    @Test
    void aFoldersGridIsTheOneThatMostOfItsImagesHave() {
        for (int index = 0; index < 5; index++) {
            int tile = index == 0 ? 24 : 32;
            Pictures.write(
                    folder.resolve("sheet" + (char) ('a' + index) + ".png"),
                    Pictures.drawn(
                            192,
                            96,
                            (x, y) -> Math.hypot(x % tile - tile / 2.0, y % tile - tile / 2.0)
                                            < tile / 2.0 - 1 - (x / tile + y / tile) % 4
                                    ? -1
                                    : 0));
        }
        assertThat(Outcome.ofTintsmith("inspect", folder, "--tile", "auto").err())
                .contains("guessed 32x32");
    }

    @Test
    void matchWritesThePresetAndItsError() {
        Path out = folder.resolve("m.tints.json");
        Path base = Pictures.write(folder.resolve("a.png"), STICK);
        Path copy = Pictures.write(
                folder.resolve("dusk.png"), Pictures.tinted(STICK, Preset.of("p", Tint.multiply(200, 100, 50))));
        assertThat(Outcome.ofTintsmith("match", base, copy, "--out", out).succeeded())
                .contains("dusk: multiply; largest error 0");
        Pictures.assertSame(Pictures.tinted(STICK, PresetFiles.read(out).get(0)), Pictures.read(copy));
    }

    @Test
    void matchAddsToAPresetFileAndNoUnknownKeyIsLost() {
        Path base = Pictures.write(folder.resolve("base.png"), STICK);
        Path copy = Pictures.write(
                folder.resolve("b.png"), Pictures.tinted(STICK, Preset.of("p", Tint.multiply(9, 90, 200))));
        Path file = Folders.write(folder.resolve("all.tints.json"), """
        {"format": "tintsmith-presets", "version": 1, "author": "studio", "presets": [
          {"name": "a", "note": "keep", "steps": []}, {"name": "b", "steps": []}, {"name": "c", "steps": []}]}
        """);
        Outcome.ofTintsmith("match", base, copy, "--out", file).succeeded();
        Outcome.ofTintsmith("match", base, copy, "--out", file, "--name", "d").succeeded();
        Path exported = folder.resolve("again.tints.json");
        assertThat(Outcome.ofTintsmith("export", file, "--to", "json", "--out", exported)
                        .err())
                .contains("warning:", "author", "note");
        assertThat(PresetFiles.read(exported))
                .extracting(preset -> preset.name() + preset.steps().size())
                .containsExactly("a0", "b1", "c0", "d1");
        assertThat(exported).content().contains("\"author\": \"studio\"", "\"note\": \"keep\"", "\"version\": 3");
    }

    @Test
    void aMeshHasItsGripAsOriginAndAnEmptySpriteIsSkipped() throws IOException {
        Path sheet = Pictures.write(folder.resolve("a.png"), Pictures.ofRows(List.of("##..", "##..")));
        Outcome outcome = Outcome.ofTintsmith(
                "mesh",
                sheet,
                "--tile",
                "2x2",
                "--grip",
                "0.5,2",
                "--texels-per-unit",
                4,
                "--format",
                "obj",
                "--out",
                folder.resolve("out"));

        assertThat(outcome.err()).contains("skipped 1 empty sprite: 1");
        assertThat(Folders.list(folder.resolve("out"))).containsExactly("0.alpha.png", "0.mtl", "0.obj", "0.png");
        assertThat(Files.readAllLines(folder.resolve("out/0.obj")))
                .filteredOn(line -> line.startsWith("v "))
                .hasSize(24)
                .startsWith("v -0.125 0 0.125", "v 0.375 0 0.125", "v 0.375 0.5 0.125");
    }

    @Test
    void eachPresetIsCalledExactCloseOrToBeBaked() {
        Path file = Folders.write(
                folder.resolve("a.tints.json"),
                PresetFiles.text(List.of(
                        Preset.of("1 \"dim\"", Tint.multiply(128, 128, 128)),
                        Preset.of("end", Tint.mix(Rgb.WHITE, 192)),
                        Preset.of("End", Tint.multiply(200, 200, 200), Tint.multiply(99, 99, 99)),
                        Preset.of("swap", new Tint.Replace(Map.of(Rgb.BLACK, Rgb.WHITE))))));

        assertThat(Outcome.ofTintsmith("export", file, "--to", "rust", "--out", folder)
                        .succeeded()
                        .lines())
                .containsExactly(
                        "1 \"dim\" (as preset_1_dim): exact",
                        "end (as preset_end): exact",
                        "End (as preset_end_38b17551): within 1 level (as one multiply)",
                        "swap: must be baked (the engine has no replace)");
        assertThat(Outcome.ofTintsmith("export", file, "--to", "luanti", "--out", folder)
                        .succeeded())
                .contains("dim): within 1 level", "exact (where alpha is 0 or 255");
        assertThat(folder.resolve("tints.rs"))
                .content()
                .contains("pub const PRESET_END: Tint = Tint::mix(255, 255, 255, 192);")
                .doesNotContain("const SWAP");
        Outcome.ofTintsmith("export", file, "--to", "json", "--out", folder).succeeded();
        assertThat(folder.resolve("presets.tints.json")).hasSameBinaryContentAs(file);
    }
}
