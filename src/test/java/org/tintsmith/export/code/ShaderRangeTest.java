package org.tintsmith.export.code;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Engines;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

/** The shaders of hsl and snap, run for real over the whole range of their fields. */
@Tag("consumers")
class ShaderRangeTest {
    private static final Path SCRIPTS = Engines.SCRIPTS;

    private final Random random = new Random(21);

    /** The top half has channels at and near their ends, where chroma is least and greatest. */
    private final PixelBuffer art = Pictures.drawn(
            256,
            128,
            (x, y) -> y < 64
                    ? Argb.pack(255, x, nearAnEnd(y / 8), nearAnEnd(y % 8))
                    : random.nextInt() | Argb.ALPHA_MASK);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"300 es", "330 core"})
    void onMesa(String version) throws Exception {
        List<Preset> presets = export("glsl", "tints.glsl");
        Files.write(folder.resolve("art.rgba"), Pictures.rgba(art));
        run("cc", SCRIPTS.resolve("draw.c"), "-o", "draw", "-lEGL", "-lGLESv2");
        run(folder.resolve("draw"), version, art.width(), art.height(), presets.size(), Argb.RGB_MASK);
        IntBuffer drawn = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("drawn.rgba")))
                .asIntBuffer();
        presets.forEach(preset -> assertExact(art.map(pixel -> Integer.rotateRight(drawn.get(), 8)), preset));
    }

    @Test
    void inGodot3() throws Exception {
        List<Preset> presets = export("godot3", "tints");
        Pictures.write(folder.resolve("art.png"), art);
        Files.writeString(folder.resolve("project.godot"), "config_version=4\n");
        run(
                "xvfb-run",
                "-a",
                "godot3",
                "--audio-driver",
                "Dummy",
                "-s",
                Files.copy(SCRIPTS.resolve("draw.gd"), folder.resolve("draw.gd"))
                        .getFileName());
        presets.forEach(preset -> assertExact(Pictures.read(folder.resolve(preset.name() + ".png")), preset));
    }

    private static int nearAnEnd(int eighth) {
        return eighth < 4 ? eighth : 248 + eighth;
    }

    private void assertExact(PixelBuffer drawn, Preset preset) {
        Pictures.assertSame(drawn, art.map(pixel -> preset.apply(pixel, SheetMode.ART)));
    }

    private void run(Object... command) throws Exception {
        Outcome.ofProgram(folder, command).succeeded();
    }

    private List<Preset> export(String format, String out) {
        List<Preset> presets = new ArrayList<>();
        int[] percents = {-100, -37, 0, 1, 100};
        int[] hues = {-360, -359, -181, -60, -1, 0, 1, 59, 120, 180, 299, 359, 360};
        for (int i = 0; i < percents.length * percents.length; i++) {
            presets.add(Preset.of("p" + i, new Tint.Hsl(hues[i % hues.length], percents[i % 5], percents[i / 5])));
        }
        presets.add(Preset.of("p" + presets.size(), snap(1), new Tint.Hsl(10, 20, 30), snap(2)));
        presets.add(Preset.of("p" + presets.size(), snap(256)));
        Path file = folder.resolve("a.tints.json");
        PresetFile.write(PresetFile.Contents.of(presets.stream().map(Recipe::of).toList()), file);
        Outcome.ofTintsmith("export", file, "--to", format, "--out", folder.resolve(out))
                .succeeded();
        return presets;
    }

    private Tint snap(int colors) {
        return new Tint.Snap(
                random.ints(colors).mapToObj(rgb -> Rgb.of(rgb & 0xf8f8f8)).toList());
    }
}
