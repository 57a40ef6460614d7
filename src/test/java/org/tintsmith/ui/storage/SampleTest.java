package org.tintsmith.ui.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Tinter;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.LoadOptions;
import org.tintsmith.workspace.Workspace;

/** The bundled project, as the first start unpacks it. */
class SampleTest {
    private Project project;
    private Map<String, OpenSheet> sheets;
    private PartRules rules;

    @BeforeEach
    void unpack(@TempDir Path folder) {
        project = new SampleProject(new Home(folder)).unpack();
        sheets = ChosenSprites.load(project, ExportSettings.DEFAULT, LoadOptions.NONE, Progress.NONE).sheets().stream()
                .collect(Collectors.toMap(sheet -> sheet.entry().name(), sheet -> sheet));
        rules = new PartRules(project.parts());
    }

    @Test
    void opensWithNoWarning() {
        assertThat(sheets).containsOnlyKeys("tools", "hero", "hair", "slime", "terrain", "icons");
        assertThat(sheets.values()).allSatisfy(sheet -> {
            assertThat(Workspace.warnings(sheet)).isEmpty();
            assertThat(sheet.orphanedKeys()).isEmpty();
        });
    }

    @Test
    void theKnightLacksNothing() {
        assertThat(knight().problems()).isEmpty();
        assertThat(sheets.get("hero").sprites())
                .hasSize(24)
                .allSatisfy(frame -> assertThat(frame.points()).containsKey("hand"));
    }

    @Test
    void theKnightsPadLeavesRoomForTheSword() {
        FigureArt knight = knight();
        for (OpenSprite frame : sheets.get("hero").sprites()) {
            PixelBuffer picture = knight.draw(frame);
            int last = picture.width() - 1;
            assertThat(IntStream.rangeClosed(0, last)
                            .flatMap(along -> IntStream.of(
                                    picture.get(along, 0),
                                    picture.get(along, last),
                                    picture.get(0, along),
                                    picture.get(last, along)))
                            .map(Argb::alpha))
                    .as(frame.name())
                    .containsOnly(0);
        }
    }

    @Test
    void eachPresetButTheOriginalChangesSomeSheet() {
        assertThat(project.recipes().stream()
                        .filter(recipe -> sheets.values().stream().noneMatch(sheet -> changes(recipe, sheet)))
                        .map(Recipe::name))
                .containsExactly("original");
    }

    @Test
    void eachPartKeepsToItsOwnSheet() {
        Map<String, Set<String>> sheetsByPart = new HashMap<>();
        sheets.forEach((name, sheet) -> sheet.sprites().forEach(sprite -> {
            long[] texels = sprite.shades().shades().countParts(rules);
            IntStream.range(1, texels.length)
                    .filter(part -> texels[part] > 0)
                    .forEach(part -> sheetsByPart
                            .computeIfAbsent(rules.nameOf(part), key -> new HashSet<>())
                            .add(name));
        }));
        assertThat(sheetsByPart)
                .isEqualTo(Map.of(
                        "metal",
                        Set.of("tools"),
                        "gem",
                        Set.of("tools"),
                        "skin",
                        Set.of("hero"),
                        "hair",
                        Set.of("hair"),
                        "grass",
                        Set.of("terrain"),
                        "cloth",
                        Set.of("hero")));
    }

    private FigureArt knight() {
        return new FigureArt(
                project.figure("knight").orElseThrow(), project, name -> Optional.ofNullable(sheets.get(name)));
    }

    private boolean changes(Recipe recipe, OpenSheet sheet) {
        Tinter tinter = new Tinter(recipe, rules, sheet.entry().mode());
        Tinter original = new Tinter(Recipe.ORIGINAL, rules, sheet.entry().mode());
        return sheet.sprites().stream()
                .anyMatch(sprite -> tinter.differsFrom(original, sprite.shades().shades()));
    }
}
