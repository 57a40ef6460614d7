package org.tintsmith.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.build.Build;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.export.mesh.MeshExporter;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Outputs;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.testing.Projects;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class ExportersTest {
    @TempDir
    Path folder;

    @Test
    void idsAreDistinctAndAKeyOrAFlagMeansOneOption() {
        assertThat(Exporters.ALL).extracting(Exporter::id).doesNotHaveDuplicates();
        List<ExportOption<?>> options = Exporters.optionsOf(Exporters.ALL);
        assertThat(options).extracting(ExportOption::flag).doesNotHaveDuplicates();
        Exporters.ALL.forEach(exporter -> assertThat(options).containsAll(exporter.options()));
    }

    @Test
    void theExportPackagesHaveNoCycle() {
        SlicesRuleDefinition.slices()
                .matching("org.tintsmith.(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter()
                        .withImportOption(location -> !location.contains("test-classes"))
                        .importPackages("org.tintsmith.export"));
    }

    @Test
    void anOptionTakesOnlyWhatItsRuleAllows() {
        assertThat(AtlasOptions.PADDING.parse("256")).contains(256);
        assertThat(List.of("257", "-1", "1.5", "NaN", "wide"))
                .allMatch(text -> AtlasOptions.PADDING.parse(text).isEmpty());
        assertThat(MeshExporter.TEXELS_PER_UNIT.parse("0")).contains(0.0);
        assertThat(MeshExporter.TEXELS_PER_UNIT.parse("1e-9")).isEmpty();
        ExportOption<String> pivots = ExportOption.choice("pivots", "--pivots", "Pivots", "", List.of("each", "none"));
        assertThat(ExportOptions.DEFAULT.withText(pivots, "NONE").get(pivots)).isEqualTo("none");
        assertThat(ExportOptions.DEFAULT.with(pivots, "each")).isEqualTo(ExportOptions.DEFAULT);
        assertThatThrownBy(() -> ExportOptions.DEFAULT.with(pivots, "all").get(pivots))
                .hasMessageContaining("must be one of each, none");
    }

    @Test
    void godot4GetsAShaderAndAMaterialInItsOwnSyntax() {
        Preset dim = Preset.of("Dim one", Tint.multiply(128, 64, 32));
        Path presets = Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(List.of(dim)));
        Path out = folder.resolve("out");
        Outcome.ofTintsmith("export", presets, "--to", "godot4", "--out", out).succeeded();
        assertThat(Folders.list(out)).containsExactly("dim_one.gdshader", "dim_one.tres");
        assertThat(out.resolve("dim_one.tres")).hasContent("""
                [gd_resource type="ShaderMaterial" load_steps=2 format=3]

                [ext_resource type="Shader" path="dim_one.gdshader" id="1"]

                [resource]
                shader = ExtResource("1")
                """);
        assertThat(out.resolve("dim_one.gdshader"))
                .content()
                .containsSubsequence(
                        "shader_type canvas_item;",
                        "uniform vec4 foreground : source_color = vec4(1.0);",
                        "void fragment() {",
                        "vec4 texel = textureLod(TEXTURE, (floor(UV / TEXTURE_PIXEL_SIZE) + vec2(0.5))",
                        "c = (c * ivec3(128, 64, 32) + ivec3(127)) / 255;",
                        "COLOR = vec4(vec3(c) / 255.0, texel.a) * modulation;")
                .doesNotContain("hint_color");
    }

    @ParameterizedTest
    @ValueSource(strings = {"luanti", "rust"})
    void anEngineThatCanRunNoneOfThePresetsFailsAndWritesNothing(String target) {
        Preset glow = Preset.of("glow", new Tint.Add(Rgb.of(0x808080)));
        Path presets = Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(List.of(glow)));

        Outcome.ofTintsmith("export", presets, "--to", target, "--out", folder.resolve("out"))
                .failedWith(1, "nothing to write", "glow: must be baked (");

        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void anEngineLeavesOutAPresetThatItCannotRunWithAWarning() {
        List<Preset> both =
                List.of(Preset.of("dim", Tint.multiply(1, 2, 3)), Preset.of("glow", new Tint.Add(Rgb.WHITE)));
        Path presets = Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(both));

        Outcome outcome = Outcome.ofTintsmith("export", presets, "--to", "luanti", "--out", folder);

        assertThat(outcome.succeeded()).contains("glow: must be baked");
        assertThat(outcome.err()).contains("\"glow\" is left out");
        assertThat(folder.resolve("tints.lua")).content().contains("dim = ").doesNotContain("glow = ");
    }

    @Test
    void theJsonGripTableGivesEachRuleAndPoint() {
        Path table = folder.resolve("grips.json");
        Outcome.ofTintsmith("grips", project("3,-1", ExportOptions.DEFAULT), "--grip", "center", "--out", table)
                .succeeded();
        assertThat(table).content().isEqualToIgnoringWhitespace("""
                {"sprites": [
                  {"sheet": "a", "name": "0", "width": 4, "height": 2, "rule": "center",
                   "grip": [2.0, 1.0], "fraction": [0.5, 0.5], "angle": 90.0, "sure": true, "points": {}},
                  {"sheet": "a", "name": "axe", "width": 4, "height": 2, "rule": "manual",
                   "grip": [3.0, -1.0], "fraction": [0.75, -0.5], "angle": 30.0, "sure": false, "points": {}}]}
                """);
    }

    @Test
    void aNumberOnTheCommandLineIsBounded() {
        Path file = project("0,0", ExportOptions.DEFAULT);
        Path out = folder.resolve("out");
        Outcome.ofTintsmith("mesh", file, "--out", out, "--grip", "1e300,0")
                .failedWith(2, "--grip", "limit of 1,000,000");
        Outcome.ofTintsmith("mesh", file, "--out", out, "--texels-per-unit", "NaN")
                .failedWith(2, "from 0.001 to 1000000");
        Outcome.ofTintsmith("bake", file, "--out", out, "--extrude", 257).failedWith(2, "from 0 to 256");
        assertThat(out).doesNotExist();
        Outcome.ofTintsmith("mesh", file, "--out", out, "--grip", "-1e6,1e6").succeeded();
    }

    @Test
    void aStoredGripPastTheLimitOpensAndOnlyAnExportOfItIsRefused() {
        Path file = project("1e300,0", ExportOptions.DEFAULT);
        Path out = folder.resolve("out");
        Outcome baked = Outcome.ofTintsmith("bake", file, "--out", out);
        baked.succeeded();
        assertThat(baked.err()).contains("warning: ", "the grip of the sprite axe", "limit of 1,000,000");
        Outcome.ofTintsmith("mesh", file, "--out", out, "--sprite", "0").succeeded();
        assertThat(List.of(
                        Outcome.ofTintsmith("mesh", file, "--out", out),
                        Outcome.ofTintsmith("bake", file, "--out", out, "--layout", "atlas"),
                        Outcome.ofTintsmith("grips", file, "--out", out.resolve("g.csv"))))
                .allMatch(outcome -> outcome.status() == 1 && outcome.err().contains("Move the grip closer"));
    }

    @Test
    void aStoredOptionPastItsBoundOpensAndOnlyATargetThatUsesItRefuses() {
        Path file = project("0,0", ExportOptions.DEFAULT.with(MeshExporter.TEXELS_PER_UNIT, 1e-300));
        assertThat(Outcome.ofTintsmith("inspect", file).err()).contains("warning: ", "\"texelsPerUnit\" is 1.0E-300");
        Project project = ProjectFile.read(file);
        Function<String, Build.Preview> build = id -> Build.preview(
                project,
                project.outputs().get(0).change(settings -> settings.withTarget(id)),
                List.of(),
                Progress.NONE);
        assertThatThrownBy(() -> build.apply("glb")).hasMessageContaining("must be from 0.001 to 1000000");
        assertThat(build.apply("grips-csv").files()).containsExactly(folder.resolve("out/grips.csv"));
    }

    /** Two sprites, of which the second has a name and this grip. */
    private Path project(String grip, ExportOptions options) {
        SheetEntry sheet = SheetEntry.of(Pictures.write(folder.resolve("a.png"), Pictures.drawn(8, 2, (x, y) -> -1)))
                .withSlicing(new Slicing.Grid(4, 2, 0, 0))
                .changeSprites(
                        List.of("1,0"),
                        (key, old) -> SpriteSettings.NONE
                                .withName("axe")
                                .withGrip(Grip.parse(grip))
                                .withAngle(30.0));
        Path file = folder.resolve("a.tintsmith");
        ProjectFile.write(
                SheetEdits.add(Projects.withEffects(), sheet)
                        .withOutputs(Outputs.only(Outputs.settings("glb", folder.resolve("out"), null, null, options))),
                file);
        return file;
    }
}
