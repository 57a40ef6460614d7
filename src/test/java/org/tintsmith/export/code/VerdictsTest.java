package org.tintsmith.export.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** A preset that an engine would get wrong on the project's art is left out, and no other. */
class VerdictsTest {
    private static final int GREY = 0xff808080;
    private static final String PRESETS = """
            "parts": [{"name": "metal", "colors": ["#808080"]}, {"name": "gem"}],
            "presets": [
              {"name": "ruby", "steps": [{"op": "multiply", "color": "#ff0000", "parts": ["gem"]}]},
              {"name": "both", "steps": [{"op": "multiply", "color": "#00ff00", "parts": ["gem", "metal"]}]},
              {"name": "hit", "steps": [{"op": "mix", "color": "#ffffff", "amount": 128}]},
              {"name": "dim", "steps": [{"op": "multiply", "color": "#808080"}]}]""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"glsl", "godot3", "godot4"})
    void onlyPaintThatChangesAResultMakesAPresetBaked(String target) {
        draw(GREY);
        assertThat(export(project(target), target))
                .contains("ruby: must be baked (a shader sees no paint or layers, and would get the sprite a/")
                .contains("both: exact", "hit: exact");
        assertThat(Folders.list(folder.resolve("out"))).noneMatch(name -> name.startsWith("ruby"));
    }

    @Test
    void everyBuildSaysWhatItLeftOutAndNewArtChangesTheVerdict() {
        Path project = project("glsl");
        Path code = folder.resolve("out/tints.glsl");
        draw(0);
        assertThat(build(project)).doesNotContain("left out");
        assertThat(code).content().contains("const int TINT_RUBY = 0;");

        draw(GREY);
        assertThat(List.of(build(project), build(project))).allMatch(said -> said.contains("\"ruby\" is left out"));
        assertThat(code)
                .content()
                .contains("// TINT_RUBY must be baked", "TINT_BOTH = 1;")
                .doesNotContain("== TINT_RUBY");

        // No multiply changes black, so its part makes no difference.
        draw(0xff000000);
        assertThat(build(project)).doesNotContain("left out");
        assertThat(code).content().contains("const int TINT_RUBY = 0;");
    }

    @Test
    void luantisMixMustBeBakedOnTranslucentArt() {
        Path project = project("luanti");
        draw(GREY);
        assertThat(build(project)).doesNotContain("\"hit\"");
        draw(0x80808080);
        assertThat(build(project)).contains("\"hit\" is left out", "translucent");
        assertThat(folder.resolve("out/tints.lua")).content().contains("dim = ").doesNotContain("hit = ");
    }

    @Test
    void aPresetFileHasNoArtToClearPaintOrLayers() {
        String head = "{\"format\": \"tintsmith-presets\", \"version\": 2, ";
        Path painted = Folders.write(
                folder.resolve("a.tints.json"), head + PRESETS.replace("[\"gem\", \"metal\"]", "[\"metal\"]") + "}");
        assertThat(export(painted, "glsl")).contains("ruby: must be baked (a shader sees no paint", "both: exact");
        Path layered = Folders.write(
                folder.resolve("b.tints.json"),
                head + PRESETS.replace("\"gem\"}", "\"gem\", \"layers\": [\"Gem\"]}") + "}");
        assertThat(export(layered, "glsl"))
                .contains("ruby: must be baked (a shader sees no layers", "both: must be baked", "dim: exact");
    }

    /** The second texel is the one that is painted as the gem. */
    private void draw(int painted) {
        Pictures.write(folder.resolve("a.png"), Pictures.drawn(2, 1, (x, y) -> x == 0 ? GREY : painted));
    }

    private Path project(String target) {
        return Folders.write(folder.resolve("a.tintsmith"), """
                {"format": "tintsmith-project", "version": 2, %s,
                 "sheets": [{"name": "a", "path": "a.png", "slicing": {"width": 2, "height": 1}, "sprites": {"0,0": {"paint": {"gem": [[1, 0, 1]]}}}}],
                 "outputs": [{"name": "code", "target": "%s", "folder": "out"}]}""".formatted(PRESETS, target));
    }

    private String export(Path file, String target) {
        return Outcome.ofTintsmith("export", file, "--to", target, "--out", folder.resolve("out"))
                .succeeded();
    }

    private static String build(Path project) {
        Outcome outcome = Outcome.ofTintsmith("build", project);
        outcome.succeeded();
        return outcome.err();
    }
}
