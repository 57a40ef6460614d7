package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Part;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.WeaponArt;
import org.tintsmith.tint.Tint;

class ReferenceWindowTest extends EditorWindow {
    private Path sword;

    @BeforeEach
    void openKnife() {
        sword = Pictures.write(folder.resolve("sword.png"), WeaponArt.GOLD_SWORD);
        prompts.files.add(Pictures.write(folder.resolve("knife.png"), WeaponArt.KNIFE));
        shortcut(KeyCode.O);
        waitUntil(model -> model.selection.sheetName().equals("knife")
                && model.selection.lead().isPresent());
    }

    @Test
    void aClickInThePictureMakesAPartAndAPresetAndTheNextTryReplacesIt() {
        Project before = project();
        offerSword();
        clickOn("#reference-picture");
        waitUntil(model -> model.presets.recipe().name().equals("sword gold"));
        assertThat(rampColors()).allMatch(color -> WeaponArt.isGold(color.packed()));
        assertThat(project().parts()).extracting(Part::name).containsExactly("metal");

        clickOn("#reference-wood");
        waitUntil(model -> model.presets.recipe().name().equals("sword wood"));
        assertThat(project().recipes()).extracting(Recipe::name).doesNotContain("sword gold");

        close();
        clickOn("_Edit").type(KeyCode.ESCAPE);
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(project().parts()).isEqualTo(before.parts());
    }

    @Test
    void aPictureThatIsLoadedAsARampOffersItsMaterials() {
        offerSword();
        clickOn("#reference-wood");
        waitUntil(model -> model.presets.recipe().name().equals("sword wood"));
        close();
        prompts.files.add(sword);
        clickOn("#take-the-colours-of-a-palette-or-a-picture");
        awaitOffer();
        clickOn("#reference-gold");
        assertThat(rampColors()).allMatch(color -> WeaponArt.isGold(color.packed()));
        close();
    }

    private Project project() {
        return read(model -> model.document.project());
    }

    private void offerSword() {
        prompts.files.add(sword);
        clickOn("_Preset").clickOn("Take a material from a picture…");
        awaitOffer();
    }

    private void awaitOffer() {
        waitUntil(model -> lookup("#reference-picture").tryQuery().isPresent());
    }

    private void close() {
        clickOn("Close");
        waitUntil(model -> lookup("#reference-picture").tryQuery().isEmpty());
    }

    private List<Rgb> rampColors() {
        Tint.Ramp ramp =
                (Tint.Ramp) read(model -> model.presets.step().orElseThrow().tint());
        return ramp.stops().stream().map(Tint.Ramp.Stop::color).toList();
    }
}
