package org.tintsmith.project.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.tint.SheetMode;

class ScopedEditsTest {
    private static final List<String> SHEETS = List.of("swords", "armour", "tiles");
    private static final List<String> NAMES = List.of("metal", "wood", "gem", "skin");
    private static final Project BARE = Project.EMPTY.withSheets(
            SHEETS.stream().map(name -> SheetEntry.of(Path.of(name + ".png"))).toList());

    /** Whatever is done on one sheet to what it does not share, no other gains, loses or changes a variant. */
    @Test
    void workOnOneSheetLeavesTheOthersAlone() {
        Random random = new Random(20);
        for (int game = 0; game < 60; game++) {
            Project project = BARE;
            for (int edit = 0; edit < 60; edit++) {
                String sheet = pick(random, SHEETS);
                Project before = project;
                project = randomEdit(project, sheet, random);
                for (String other : SHEETS) {
                    if (!other.equals(sheet)) {
                        assertThat(variants(project, other))
                                .as("game %d, edit %d", game, edit)
                                .isEqualTo(variants(before, other));
                    }
                }
                project = random.nextInt(6) == 0 ? shareSomething(project, random) : project;
            }
        }
    }

    @Test
    void oneGoldServesTwoMetals() {
        Project swords = withGold(BARE, "swords");
        Project both = withGold(swords, "armour");

        assertThat(both.recipes())
                .singleElement()
                .isEqualTo(swords.recipes().get(0).withSheets(SheetScope.of("armour", "swords")));
        assertThat(both.recipesOn("tiles")).isEmpty();
    }

    @Test
    void aSharedPresetFollowsOneSheetsRenameUnlessThatWouldChangeAnother() {
        Project both = PartEdits.add(withGold(withGold(BARE, "swords"), "armour"), "swords", Part.named("wood"));

        assertThat(PartEdits.rename(both, "armour", "metal", "plate")
                        .recipes()
                        .get(0)
                        .partNames())
                .containsOnly("metal", "plate");
        assertThatThrownBy(() -> PartEdits.rename(both, "armour", "metal", "wood"))
                .hasMessageContaining("recolour \"wood\" on the sheet \"swords\"");
    }

    @Test
    void whatBelongedToARemovedSheetIsKeptOnNoneAndCanBeTakenUp() {
        Project removed = SheetEdits.remove(withGold(BARE, "swords"), "swords");

        assertThat(removed.partsOn("armour")).isEmpty();
        assertThat(removed.recipesOn("armour")).isEmpty();
        assertThat(PresetEdits.share(removed, 0, "armour").recipesOn("armour"))
                .extracting(Recipe::name)
                .containsExactly("gold");
    }

    @Test
    void theLimitOnPartsHoldsForEachSheet() {
        List<Part> many = Collections.nCopies(Part.MAX_COUNT, Part.named("part"));
        Project full = PartEdits.addAll(PartEdits.addAll(BARE, "swords", many), "armour", many);

        assertThat(full.parts()).hasSize(2 * Part.MAX_COUNT);
        assertThatThrownBy(() -> PartEdits.add(full, "armour", Part.named("more")))
                .hasMessageContaining("255 parts");
    }

    private static Project withGold(Project project, String sheet) {
        return PresetEdits.addVariant(
                PartEdits.add(project, sheet, Part.named("metal")), "metal", Material.GOLD, art(sheet));
    }

    private static StepEdits.Art art(String sheet) {
        return new StepEdits.Art(sheet, Shades.NONE, SheetMode.ART, true, () -> Shades.NONE);
    }

    private static Project randomEdit(Project project, String sheet, Random random) {
        String name = pick(random, NAMES);
        String second = pick(random, NAMES);
        Set<Rgb> colors = Set.of(grey(random.nextInt(8)), grey(0x10 + random.nextInt(2)));
        Project own = PartEdits.separate(project, sheet, name);
        try {
            return switch (random.nextInt(10)) {
                case 0, 1 -> PartEdits.add(project, sheet, Part.named(name).withColors(colors));
                case 2, 3 ->
                    project.part(sheet, name).isEmpty()
                            ? project
                            : PresetEdits.addVariant(
                                    project,
                                    name,
                                    pick(random, Material.FAMILIES.get(0).materials()),
                                    art(sheet));
                case 4 -> PartEdits.remove(own, sheet, name);
                case 5 -> PartEdits.rename(own, sheet, name, second);
                case 6 -> PartEdits.merge(own, sheet, name, second);
                case 7 -> PartEdits.move(own, sheet, name, random.nextInt(4));
                case 8 ->
                    PartEdits.changeWithin(project, sheet, name, SheetScope.of(sheet), part -> part.withColors(colors));
                default ->
                    PartEdits.withImported(
                            project, List.of(Part.named(name).withColors(colors).withSheets(SheetScope.of(sheet))));
            };
        } catch (Failure refused) {
            return project;
        }
    }

    private static Project shareSomething(Project project, Random random) {
        try {
            if (random.nextBoolean() && !project.recipes().isEmpty()) {
                return PresetEdits.change(
                        project, pick(random, project.recipes()).id(), recipe -> recipe.withSheets(SheetScope.ALL));
            }
            return project.parts().isEmpty()
                    ? project
                    : PartEdits.setSheets(project, pick(random, project.parts()), SheetScope.ALL);
        } catch (Failure clash) {
            return project;
        }
    }

    /** What each of the sheet's presets makes of each colour that the parts may list. */
    private static Map<String, List<Integer>> variants(Project project, String sheet) {
        PartRules rules = new PartRules(project.partsOn(sheet));
        return project.recipesOn(sheet).stream()
                .collect(Collectors.toMap(
                        Recipe::name,
                        recipe -> IntStream.range(0, 0x12)
                                .map(level -> Argb.ALPHA_MASK | grey(level).packed())
                                .mapToObj(pixel -> recipe.lower(rules.nameOf(rules.numberOf(pixel, Mark.NONE)))
                                        .apply(pixel, SheetMode.ART))
                                .toList()));
    }

    private static Rgb grey(int level) {
        return Rgb.of(level * 0x0a0a0a);
    }

    private static <T> T pick(Random random, List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
