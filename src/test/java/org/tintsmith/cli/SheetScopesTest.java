package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** Parts and presets that belong to sheets, from the file to every kind of export. */
class SheetScopesTest {
    private static final int GREY = 0xff808080;
    private static final int BROWN = 0xff804000;
    private static final int GOLD = 0xffffcc00;
    private static final int RED = 0xffff0000;

    /** Metal is the grey on swords and the brown on armour. The dirt has both colours, and no parts. */
    private static final String PROJECT = """
            {"format": "tintsmith-project", "version": 3,
             "sheets": [{"name": "swords", "path": "swords.png"}, {"name": "armour", "path": "armour.png"},
                        {"name": "dirt", "path": "dirt.png"}],
             "parts": [{"name": "metal", "sheets": ["swords"], "colors": ["#808080"]},
                       {"name": "metal", "sheets": ["armour"], "colors": ["#804000"]},
                       {"name": "gem", "sheets": ["swords"], "colors": ["#804000"]}],
             "presets": [
               {"name": "gold", "group": "metal", "steps": [{"op": "mix", "color": "#ffcc00", "amount": 255, "parts": ["metal"]}]},
               {"name": "ruby", "group": "gem", "steps": [{"op": "mix", "color": "#ff0000", "amount": 255, "parts": ["gem"]}]},
               {"name": "red", "sheets": ["armour"], "steps": [{"op": "mix", "color": "#ff0000", "amount": 255}]}],
             "outputs": [{"name": "all", "target": "same", "folder": "out"%s}]}
            """;

    @TempDir
    Path folder;

    private Path project;
    private Path out;

    @BeforeEach
    void draw() {
        for (String sheet : List.of("swords", "armour", "dirt")) {
            Pictures.write(folder.resolve(sheet + ".png"), PixelBuffer.wrap(2, 1, new int[] {GREY, BROWN}));
        }
        project = Folders.write(folder.resolve("game.tintsmith"), PROJECT.formatted(""));
        out = folder.resolve("out");
    }

    @Test
    void eachSheetGetsThePresetsThatConcernItOnItsOwnParts() {
        assertThat(build("").err()).contains("no chosen preset concerns the sheet \"dirt\"");

        assertThat(pictures())
                .containsExactly("armour_gold.png", "armour_red.png", "swords_gold.png", "swords_ruby.png");
        assertThat(pixels("swords_gold.png")).containsExactly(GOLD, BROWN);
        assertThat(pixels("armour_gold.png")).containsExactly(GREY, GOLD);
    }

    @Test
    void aListOnlyNarrows() {
        build(", \"presets\": [\"red\", \"gold+ruby\"]");

        assertThat(pictures()).containsExactly("armour_red.png", "swords_gold+ruby.png");
    }

    @Test
    void aGroupThatASheetLacksIsLeftOutOfItsCombinations() {
        build(", \"combine\": [\"metal\", \"gem\"], \"original\": true");

        assertThat(pictures())
                .containsExactly(
                        "armour_gold.png",
                        "armour_original.png",
                        "dirt_original.png",
                        "swords_gold+ruby.png",
                        "swords_original.png");
        assertThat(pixels("swords_gold+ruby.png")).containsExactly(GOLD, RED);
        assertThat(pixels("dirt_original.png")).containsExactly(GREY, BROWN);
    }

    @Test
    void aPartMovedToAnotherSheetIsNoticedByTheNextBuild() {
        build("");
        Folders.write(
                project,
                PROJECT.formatted("").replace("\"gem\", \"sheets\": [\"swords\"]", "\"gem\", \"sheets\": [\"dirt\"]"));
        Outcome.ofTintsmith("build", project).succeeded();

        assertThat(pictures()).contains("dirt_ruby.png").doesNotContain("swords_ruby.png");
    }

    @Test
    void thePaletteExportGivesWhatABakeDoesAndLeavesOtherSheetsAsDrawn() {
        Outcome.ofTintsmith("bake", project, "--layout", "palette", "--out", out)
                .succeeded();

        assertThat(Json.read(out.resolve("palettes.json")).get("parts").items())
                .extracting(Json::text)
                .containsExactly("metal", "gem");
        assertThat(lookedUp("swords", 1)).containsExactly(GOLD, BROWN);
        assertThat(lookedUp("armour", 1)).containsExactly(GREY, GOLD);
        assertThat(lookedUp("armour", 3)).containsExactly(RED, RED);
        assertThat(lookedUp("dirt", 3)).containsExactly(GREY, BROWN);
        assertThat(List.of(pixels("swords_index.png")[0] & 255, pixels("armour_index.png")[1] & 255))
                .containsOnly(1);
    }

    @Test
    void aShaderThatCannotServeAllItsSheetsMustBeBaked() {
        assertThat(Outcome.ofTintsmith("export", project, "--to", "glsl", "--out", folder.resolve("t.glsl"))
                        .succeeded())
                .contains(
                        "gold: must be baked",
                        "differ between the sheets swords and armour",
                        "ruby: exact",
                        "red: exact");
    }

    @Test
    void aPresetFileNamesSheetsOnlyWhereTheyDiffer() {
        Path whole = folder.resolve("whole.tints.json");
        Outcome.ofTintsmith("export", project, "--to", "json", "--out", whole).succeeded();
        Outcome.ofTintsmith("bake", folder.resolve("armour.png"), "--presets", whole, "--out", out)
                .succeeded();
        assertThat(pictures()).containsExactly("armour_gold.png", "armour_red.png");
        assertThat(pixels("armour_gold.png")).containsExactly(GREY, GOLD);
        Outcome.ofTintsmith("bake", folder.resolve("dirt.png"), "--presets", whole, "--out", out)
                .failedWith(1, "no chosen preset concerns the sheet \"dirt\"");

        Folders.write(
                project, PROJECT.formatted(", \"sprites\": {\"armour\": []}").replace("\"same\"", "\"json\""));
        Outcome.ofTintsmith("build", project).succeeded();
        assertThat(out.resolve("presets.tints.json"))
                .content()
                .contains("gold", "red")
                .doesNotContain("sheets", "ruby", "#808080");
    }

    @Test
    void namesakesOnOneSheetAndUnknownSheetsAreRefused() {
        Folders.write(
                project,
                PROJECT.formatted("").replace("[\"armour\"], \"colors\"", "[\"armour\", \"swords\"], \"colors\""));
        Outcome.ofTintsmith("build", project)
                .failedWith(1, "part \"metal\"", "is the same in two parts", "different \"sheets\"");

        Folders.write(project, PROJECT.formatted("").replace("[\"armour\"], \"steps\"", "[\"armor\"], \"steps\""));
        Outcome.ofTintsmith("build", project).failedWith(1, "\"red\" belongs to the sheet \"armor\"");
    }

    private Outcome build(String moreKeys) {
        Outcome outcome = Outcome.ofTintsmith("build", Folders.write(project, PROJECT.formatted(moreKeys)));
        outcome.succeeded();
        return outcome;
    }

    private List<String> pictures() {
        return Folders.list(out).stream()
                .filter(name -> name.endsWith(".png"))
                .sorted()
                .toList();
    }

    private int[] pixels(String file) {
        return Pictures.read(out.resolve(file)).toArray();
    }

    private int[] lookedUp(String sheet, int row) {
        PixelBuffer palettes = Pictures.read(out.resolve("palettes.png"));
        return Arrays.stream(pixels(sheet + "_index.png"))
                .map(index -> palettes.get(Rgb.of(index).red(), row))
                .toArray();
    }
}
