package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Argb;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.shape.Grip;
import org.tintsmith.support.Lists;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** What an output of version 3 makes when it says nothing more than its target. */
class DefaultsTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"same", "split", "glb", "obj", "gif", "apng", "palette", "atlas"})
    void moreSheetsAndPresetsRenameNothing(String target) {
        Game game = walkers("{'name': 'a', 'path': 'a', 'grip': 'bottom'}", "'target': '" + target + "'");
        game.build();
        Set<String> files = game.contents().keySet();
        Set<String> frames = target.equals("atlas") ? pivots(game).keySet() : Set.of();
        game.draw("b/walk_1", 3);
        game.edit(project -> project.withSheets(Lists.appended(
                        project.sheets(), SheetEntry.of(root.resolve("b")).withGrip(Grip.Rule.CENTER)))
                .withRecipes(Lists.appended(project.recipes(), Recipe.ORIGINAL.withId(7))));
        game.build();
        assertThat(game.contents().keySet()).containsAll(files);
        if (target.equals("atlas")) {
            assertThat(pivots(game).keySet()).containsAll(frames).contains("a/walk_1_ice", "b/walk_1_original");
        }
    }

    @Test
    void aTemplateNamesFilesStaysInItsFolderAndWarnsOfRepeats() {
        Game game = walkers("{'name': 'a', 'path': 'a'}", "'target': 'split', 'names': '../{preset}'");
        assertThat(game.build().warnings()).singleElement().asString().contains("would repeat a name", "ice~2.png");
        assertThat(game.contents().keySet())
                .containsExactlyInAnyOrder(BuildRecord.FILE_NAME, "__/ice.png", "__/ice~2.png");
        Outcome.ofTintsmith("mesh", game.file(), "--names", "{stem}-{sheet}", "--out", root.resolve("meshes"))
                .succeeded();
        assertThat(Folders.list(root.resolve("meshes"))).containsExactly("walk_1-a.glb", "walk_2-a.glb");
    }

    @Test
    void anAnimationsFramesShareAPivotAndNumberedItemsDoNot() {
        Game game = walkers("{'name': 'a', 'path': 'a', 'grip': 'handle'}", "'target': 'atlas'");
        game.build();
        assertThat(pivots(game).values()).hasSize(2).doesNotHaveDuplicates();
        game.edit(project -> project.changeSheet(
                "a", sheet -> sheet.withAnimations(List.of(new NamedRun("walk", List.of("walk_1", "walk_2"), 100)))));
        game.build();
        assertThat(Set.copyOf(pivots(game).values())).hasSize(1);
    }

    @Test
    void anAtlasThatOutgrowsItsPageKeepsItsName() {
        Game game = walkers("{'name': 'a', 'path': 'a'}", "'target': 'atlas', 'maxSize': 10");
        game.build();
        game.draw("a/more", 1);
        game.build();
        assertThat(game.contents())
                .containsKeys("atlas.png", "atlas.json", "atlas-1.png")
                .doesNotContainKey("atlas-0.png");
        game.save(Game.with(Game.ATLAS, "'maxSize': 10"));
        game.draw("a", 1);
        game.draw("b", 2);
        game.build();
        assertThat(game.contents())
                .as("in version 2")
                .containsKey("atlas-0.png")
                .doesNotContainKey("atlas.png");
    }

    @ParameterizedTest
    @CsvSource({"split, WALK_1", "obj, WALK_1", "split, walk?1"})
    void aNewSpriteCannotTakeAShippedName(String target, String name) {
        Game game = walkers("{'name': 'a', 'path': 'a', 'grip': 'center'}", "'target': '" + target + "'");
        game.build();
        Map<String, String> shipped = game.contents();
        game.draw("a/first", 1);
        game.edit(project -> project.changeSheet(
                "a", sheet -> sheet.changeSprites(List.of("first"), (key, old) -> old.withName(name))));
        game.command().failedWith(1, "walk_1_ice", "would take its name");
        assertThat(game.contents()).isEqualTo(shipped);
    }

    @Test
    void relinkingStoresTheGuessOfAGrip() {
        Game game = walkers("{'name': 'a', 'path': 'a'}", "'target': 'atlas'");
        game.build();
        Outcome.ofTintsmith("relink", game.file()).succeeded();
        assertThat(game.build().changes()).isEmpty();
        Map<String, List<Double>> shipped = pivots(game);
        IntStream.range(0, 20)
                .forEach(i -> Pictures.write(
                        root.resolve("a/tile" + i + "x.png"),
                        Pictures.drawn(16, 16, (x, y) -> Argb.ALPHA_MASK | (i + x * y))));
        game.build();
        assertThat(pivots(game)).containsAllEntriesOf(shipped);
    }

    private Game walkers(String sheet, String output) {
        Pictures.write(root.resolve("a/walk_1.png"), Pictures.drawn(8, 8, (x, y) -> x < 3 && y > 4 ? -1 : 0));
        Pictures.write(root.resolve("a/walk_2.png"), Pictures.drawn(8, 8, (x, y) -> x > 4 && y < 3 ? -1 : 0));
        Game game = new Game(root);
        Folders.write(game.file(), """
                {'format': 'tintsmith-project', 'version': 3, 'sheets': [%s],
                 'presets': [{'name': 'ice', 'steps': [{'op': 'multiply', 'color': '#80c0ff'}]}],
                 'outputs': [{'name': 'x', 'folder': 'out', %s}]}
                """.formatted(sheet, output).replace('\'', '"'));
        return game;
    }

    private static Map<String, List<Double>> pivots(Game game) {
        return Json.read(game.out().resolve("atlas.json")).get("frames").members().stream()
                .collect(Collectors.toMap(
                        Json::key,
                        frame -> frame.get("pivot").members().stream()
                                .map(Json::number)
                                .toList()));
    }
}
