package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.workspace.NewSheet;

class HarvestWindowTest extends EditorWindow {
    private static final Preset RUST = Preset.of("rust", Tint.multiply(200, 90, 40));

    /** Four discs, each in colours of its own. */
    private final PixelBuffer discs = Pictures.drawn(
            64,
            64,
            (x, y) -> Math.hypot(x % 32 - 15.5, y % 32 - 15.5) < 12
                    ? 0xff404040 + 0x302010 * (x / 32 + 2 * (y / 32)) + 0x101010 * (y % 2)
                    : 0);

    @Test
    void aHarvestReplacesTheSampleAndIsOneUndoStep() {
        Pictures.write(folder.resolve("art/disc.png"), discs);
        Pictures.write(folder.resolve("art/disc_rust.png"), Pictures.tinted(discs, RUST));
        Pictures.write(folder.resolve("art/other.png"), Pictures.noise(new Random(1), 8, 8));
        prompts.files.add(folder.resolve("art"));
        clickOn("_File").clickOn("Harvest a folder of recoloured copies…");
        waitUntil(model -> lookup("#harvested").tryQuery().isPresent());
        assertThat(text("#harvested")).isEqualTo("1 base and 1 preset make 1 variant; 1 picture stands alone.");

        clickOn("Add 1 base and 1 preset");
        waitUntil(model -> model.selection.sheetName().equals("disc"));
        Project project = read(model -> model.document.project());
        assertThat(project.sheets())
                .extracting(SheetEntry::slicing)
                .containsExactly(NewSheet.examine(folder.resolve("art/disc.png"), Progress.NONE)
                        .guess()
                        .orElseThrow()
                        .grid());
        assertThat(project.recipes()).extracting(Recipe::name).endsWith("rust");
        interact(() -> editor.model().document.undo());
        assertModel(model -> model.document.project()).isEqualTo(Project.EMPTY);
    }
}
