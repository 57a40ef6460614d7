package org.tintsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.testing.Engines;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Mesa;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.testing.RandomPresets;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

/** Each export, run in the program that it is meant for. */
@Tag("consumers")
class ConsumersTest {
    private static final Path SCRIPTS = Engines.SCRIPTS;

    private final RandomPresets random = new RandomPresets(new Random(14));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"300 es", "330 core"})
    void glslEqualsTheReferenceOnMesa(String version) throws Exception {
        List<Preset> presets = everyOp(40);
        PixelBuffer art = random.picture(256, 16);
        SheetMode mask = SheetMode.mask(new Rgb(255, 153, 51));
        assertDrawnByMesa(version, presets, art, SheetMode.ART);
        assertDrawnByMesa(version, presets, art, mask);

        // Three levels to a preset, over every level of the art: all 256 x 256 pairs.
        List<Preset> multiplies = IntStream.range(0, 86)
                .mapToObj(i -> Preset.of("m" + i, Tint.multiply(i, i + 85, i + 170)))
                .toList();
        assertDrawnByMesa(
                version, multiplies, Pictures.drawn(256, 1, (x, y) -> Argb.pack(255 - x, x, x, x)), SheetMode.ART);
    }

    @Test
    void godot3DrawsEachMaterialExactly() throws Exception {
        List<Preset> presets = everyOp(12);
        PixelBuffer art = random.picture(64, 4).map(pixel -> pixel | Argb.ALPHA_MASK);
        Pictures.write(folder.resolve("art.png"), art);
        Folders.write(folder.resolve("project.godot"), "config_version=4\n");
        Files.copy(SCRIPTS.resolve("draw.gd"), folder.resolve("draw.gd"));
        export(presets, "godot3", "tints");

        Outcome.ofProgram(folder, "xvfb-run", "-a", "godot3", "--audio-driver", "Dummy", "-s", "draw.gd")
                .succeeded();

        for (Preset preset : presets) {
            Pictures.assertSame(Pictures.read(folder.resolve(preset.name() + ".png")), Pictures.tinted(art, preset));
        }
    }

    @Test
    void loveCompilesTheGlslAsItIs() throws Exception {
        List<Preset> presets = everyOp(12);
        PixelBuffer art = random.picture(64, 64);
        Pictures.write(folder.resolve("art.png"), art);
        Engines.copy(SCRIPTS.resolve("tints-love"), folder);
        export(presets, "glsl", "tints.glsl");

        List<PixelBuffer> shots =
                Engines.love(folder, IntStream.range(0, presets.size()).boxed().toList());

        for (int i = 0; i < presets.size(); i++) {
            Engines.assertShows(shots.get(i), Pictures.tinted(art, presets.get(i)));
        }
    }

    /** Only where the sprite is clear may the background make a difference. */
    @Test
    void threeDrawsBothMeshesOpaque() throws Exception {
        Random colors = new Random(16);
        PixelBuffer axe =
                Pictures.drawn(32, 32, (x, y) -> colors.nextBoolean() ? colors.nextInt() | Argb.ALPHA_MASK : 0);
        Path art = Pictures.write(folder.resolve("art/axe.png"), axe);
        List<String> poses = new ArrayList<>();
        for (String format : List.of("glb", "obj")) {
            Outcome.ofTintsmith(
                            "mesh", art, "--format", format, "--grip", "0,0", "--texels-per-unit", 1, "--out", folder)
                    .succeeded();
            Stream.of("black", "white")
                    .forEach(background -> poses.add("window.draw?.('" + format + "', '" + background + "')"));
        }
        Engines.copy(SCRIPTS.resolve("three"), folder);
        Engines.link(folder, "three", "three");

        List<PixelBuffer> shots = Engines.chromium(folder, poses);

        for (int i = 0; i < shots.size(); i += 2) {
            PixelBuffer onBlack = shots.get(i);
            Pictures.assertSame(
                    shots.get(i + 1), Pictures.drawn(32, 32, (x, y) -> axe.get(x, y) == 0 ? -1 : onBlack.get(x, y)));
        }
        Pictures.assertSame(shots.get(2), axe.map(pixel -> pixel | Argb.ALPHA_MASK));
    }

    @Test
    void luaLoadsTheModifiers() throws Exception {
        export(awkward(), "luanti", "tints.lua");
        assertThat(Outcome.ofProgram(
                                folder,
                                "lua5.4",
                                "-e",
                                "t = dofile('tints.lua'); io.write(t.preset_end, ' ', t.a_os_exit_1)")
                        .succeeded())
                .isEqualTo("^[multiply:#010203 ^[colorize:#040506:7");
    }

    @Test
    void rustCompilesAgainstTheShapeOfRetroglyphsTint() throws Exception {
        export(awkward(), "rust", "tints.rs");
        Outcome.ofProgram(folder, "rustc", "--crate-type=lib", SCRIPTS.resolve("retroglyph.rs"))
                .succeeded();
        Outcome.ofProgram(
                        folder,
                        "rustc",
                        "--crate-type=lib",
                        "--edition=2021",
                        "-Dwarnings",
                        "--extern",
                        "retroglyph=libretroglyph.rlib",
                        "tints.rs")
                .succeeded();
        assertThat(folder.resolve("libtints.rlib")).isNotEmptyFile();
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "obj"})
    void assimpOpensAMesh(String format) throws Exception {
        int quads = mesh(format);
        assertThat(Outcome.ofProgram(folder, "assimp", "info", "my axe." + format)
                        .succeeded())
                .containsPattern("Faces: +" + 2 * quads + "\n")
                .contains(format.equals("glb") ? "'*0'" : "'my axe.png'");
    }

    @Test
    void khronosFindsNoFaultInAGlb() throws Exception {
        mesh("glb");
        Json issues = Json.parse(Outcome.ofProgram(folder, "node", SCRIPTS.resolve("validate.js"), "my axe.glb")
                .succeeded());
        assertThat(issues.get("numErrors").number() + issues.get("numWarnings").number())
                .as(JsonWriter.text(issues))
                .isZero();
    }

    private int mesh(String format) {
        PixelBuffer axe = Pictures.speckles(new Random(15), 13, 21);
        Outcome.ofTintsmith(
                        "mesh",
                        Pictures.write(folder.resolve("art/my axe.png"), axe),
                        "--format",
                        format,
                        "--out",
                        folder)
                .succeeded();
        return PaddedShape.of(axe).quadCount();
    }

    private void assertDrawnByMesa(String version, List<Preset> presets, PixelBuffer art, SheetMode mode)
            throws Exception {
        export(presets, "glsl", "tints.glsl");
        Iterator<PixelBuffer> drawn =
                Mesa.draw(folder, version, art, presets.size(), mode).iterator();
        for (Preset preset : presets) {
            Pictures.assertSame(drawn.next(), art.map(pixel -> preset.apply(pixel, mode)));
        }
    }

    private List<Preset> everyOp(int count) {
        List<Preset> presets = IntStream.range(0, count)
                .mapToObj(i -> RandomPresets.forShaders(random.preset("p" + i)))
                .toList();
        assertThat(presets.stream()
                        .flatMap(preset -> preset.steps().stream())
                        .map(step -> step.tint().op()))
                .contains("multiply", "mix", "add", "screen", "replace", "ramp");
        return presets;
    }

    private static List<Preset> awkward() {
        return List.of(
                Preset.ORIGINAL,
                Preset.of("end", Tint.multiply(1, 2, 3)),
                Preset.of("ä\"\nos.exit(1) */", Tint.mix(4, 5, 6, 7)),
                Preset.of("金", new Tint.Add(Rgb.of(0x808080))));
    }

    private void export(List<Preset> presets, String format, String out) {
        Outcome.ofTintsmith(
                        "export",
                        Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(presets)),
                        "--to",
                        format,
                        "--out",
                        folder.resolve(out))
                .succeeded();
    }
}
