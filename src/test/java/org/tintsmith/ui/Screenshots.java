package org.tintsmith.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tintsmith.testing.Pictures;

/** Follows the guide on the sample, and saves the pictures in {@code docs/images}. It runs only when it is named. */
class Screenshots extends EditorWindow {
    private static final List<String> TIERS = List.of("Copper", "Iron", "Sapphire", "Amethyst", "Obsidian");

    @Test
    void followTheGuide() {
        interact(() -> {
            stage.setWidth(1400);
            stage.setHeight(850);
        });
        capture("editor");

        clickOn("#grip-tab")
                .clickOn("#overlay-sides")
                .clickOn("#overlay-centroid")
                .clickOn("#overlay-explanation");
        capture("grip");
        clickOn("#held");
        capture("held");

        clickOn("#tint-tab").clickOn("#preset-3");
        for (String tier : TIERS) {
            shortcut(KeyCode.D);
            clickOn("#material").clickOn(tier);
            enter("#preset-name", tier.toLowerCase(Locale.ROOT));
        }
        clickOn("#variants").clickOn("Select all");
        for (int i = 0; i < 3; i++) {
            interact(() -> editor.model().presets.select(9));
            clickOn("#delete-preset");
        }
        clickOn("#preset-6");
        assertModel(model -> model.presets.all().size()).isEqualTo(9);
        capture("variants");
    }

    private void capture(String name) {
        moveTo("#readout");
        waitUntil(model -> true);
        Pictures.write(
                Path.of("docs/images", name + ".png"),
                read(model -> pixels(stage.getScene().snapshot(null))));
    }
}
