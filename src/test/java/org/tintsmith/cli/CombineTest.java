package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;

/** Combinations, and what exports say of parts and of steps that do nothing. */
class CombineTest {
    private static final Path PRESETS = Path.of("src/test/resources/formats/v2-parts.tints.json");
    private static final Path PROJECT = Path.of("src/test/resources/formats/v2-parts.tintsmith");

    @TempDir
    Path folder;

    @Test
    void theLastGroupChangesFastestAndEachIsOnePreset() {
        assertThat(export(
                                PRESETS,
                                "json",
                                "--combine",
                                "metal",
                                "--combine",
                                "gem",
                                "--preset",
                                "jade",
                                "--preset",
                                "iron+opal")
                        .succeeded()
                        .lines())
                .map(line -> line.split(":", -1)[0])
                .containsExactly("jade", "iron+opal", "gold+jade", "gold+opal", "iron+jade");
        PresetFile.Contents written = PresetFile.read(folder.resolve("out"), Assertions::fail);
        assertThat(written.parts()).hasSize(3);
        assertThat(written.recipes().get(2).steps())
                .extracting(step -> step.tint().op())
                .containsExactly("multiply", "hsl");
    }

    @Test
    void anExactNameWinsAndAMemberMayHoldAPlus() {
        List<Recipe> recipes = Stream.of("a", "b", "a+b", "c+")
                .map(name -> Recipe.of(Preset.of(name)))
                .toList();
        assertThat(Combinations.members(recipes, "a+b"))
                .extracting(Recipe::name)
                .containsExactly("a+b");
        assertThat(Combinations.members(recipes, "c++a+b+a"))
                .extracting(Recipe::name)
                .containsExactly("c+", "a+b", "a");
        assertThat(List.of("", "a+", "+a", "ab"))
                .allMatch(name -> Combinations.members(recipes, name).isEmpty());
    }

    @Test
    void wrongChoicesAreRefusedBeforeAnyFileIsWritten() {
        export(PRESETS, "json", Collections.nCopies(13, "--combine=gem").toArray())
                .failedWith(1, "8,192 combinations", "4,096");
        export(PRESETS, "json", "--combine", "wood").failedWith(1, "no group \"wood\"", "metal, gem");
        export(PRESETS, "json", "--preset", "gold+ruby").failedWith(1, "no preset \"gold+ruby\"");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void noEngineDropsPartsInSilence() {
        assertThat(export(PRESETS, "glsl").err()).contains("gold: must be baked", "no layers");
        assertThat(List.of("luanti", "rust"))
                .allSatisfy(engine -> assertThat(export(PRESETS, engine).err())
                        .contains("gold: must be baked", "limited to some parts"));
    }

    @Test
    void aPresetFileMayNameTheProjectsParts() throws IOException {
        Path art = Pictures.write(folder.resolve("axe.png"), Pictures.drawn(4, 1, (x, y) -> 0xff808080));
        Path file = presets("{'name': 'p', 'steps': [{'op': 'add', 'color': '#100000', 'parts': ['metal']}]}");
        bake(art, file).failedWith(1, "preset \"p\"", "\"metal\"");
        bake(Files.copy(PROJECT, folder.resolve("a.tintsmith")), file).succeeded();
        assertThat(Pictures.read(folder.resolve("out/axe_p.png")).toArray())
                .containsExactly(0xff908080, 0xff908080, 0xff808080, 0xff908080);
    }

    @Test
    void whatChangesNothingIsCountedAndNearColoursAreNamed() {
        Path art = Pictures.write(
                folder.resolve("a.png"),
                PixelBuffer.wrap(4, 1, new int[] {0xff86c06b, 0xff85c06c, 0xff000000, 0x0086c06c}));
        Outcome outcome = bake(art, presets("""
    {'name': 'plain', 'steps': []},
    {'name': 'near', 'steps': [{'op': 'replace', 'colors': {'#86c06c': '#f00'}}]},
    {'name': 'far', 'steps': [{'op': 'add', 'color': '#111', 'only': ['#00f']}]},
    {'name': 'late', 'steps': [{'op': 'add', 'color': '#111', 'only': ['#000']}, {'op': 'replace', 'colors': {'#111': '#f00'}}]}
    """));
        assertThat(outcome.err().lines().filter(line -> line.startsWith("warning: ")))
                .containsExactly(
                        "warning: nothing changed in 2 of 3 variants, which are the same as their originals: 1 in \"near\", 1 in \"far\".",
                        "warning: in the preset \"near\", \"replace\" (#86c06c) matches nothing. Near colours in the art: #85c06c, #86c06b.",
                        "warning: in the preset \"far\", \"only\" (#0000ff) matches nothing.");
    }

    private Path presets(String list) {
        return Folders.write(
                folder.resolve("a.tints.json"),
                ("{'format': 'tintsmith-presets', 'version': 2, 'presets': [" + list + "]}").replace('\'', '"'));
    }

    private Outcome bake(Path source, Path presets) {
        return Outcome.ofTintsmith("bake", source, "--presets", presets, "--out", folder.resolve("out"));
    }

    private Outcome export(Path file, String format, Object... flags) {
        return Outcome.ofTintsmith(Stream.concat(
                        Stream.of("export", file, "--to", format, "--out", folder.resolve("out")), Stream.of(flags))
                .toArray());
    }
}
