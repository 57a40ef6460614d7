package org.tintsmith.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.ui.storage.Home;

/** Follows the guide on the bundled sample, and saves the pictures in {@code docs/images}. It runs only when it is named. */
class Screenshots extends EditorWindow {
    private static final Path IMAGES = Path.of("docs/images");

    @Override
    Home home() {
        return new Home(folder.resolve("home"));
    }

    @Test
    void followTheGuide() throws IOException {
        interact(() -> {
            stage.setWidth(1360);
            stage.setHeight(820);
        });
        capture("editor");
        type(KeyCode.M).clickOn("#more-parts");
        capture("parts");
        clickOn("#tint-tab")
                .type(KeyCode.DIGIT2)
                .clickOn("#axes")
                .clickOn("gem × metal")
                .clickOn(onScreen(66, 12));
        capture("variants");
        type(KeyCode.S);
        waitUntil(model -> model.selection.sheetName().equals("hero")
                && model.selection.lead().isPresent());
        clickOn("#axes").clickOn("Sprites × skin");
        interact(() -> editor.model().presets.all().stream()
                .filter(recipe -> recipe.group().equals("skin"))
                .findFirst()
                .ifPresent(editor.model().presets::select));
        capture("skins");
        interact(() -> {
            editor.model().selection.showSheet("tools");
            editor.model().presets.select(0);
        });
        type(KeyCode.DIGIT1, KeyCode.N, KeyCode.N, KeyCode.H)
                .clickOn("#more-grip")
                .clickOn("#overlay-explanation")
                .clickOn("#overlay-quads")
                .clickOn("#overlay-sides");
        capture("grip");
        push(KeyCode.SHIFT, KeyCode.N)
                .push(KeyCode.SHIFT, KeyCode.N)
                .type(KeyCode.DIGIT5)
                .clickOn("#layer-2");
        capture("figure");

        prompts.files.add(folder.resolve("game"));
        shortcut(KeyCode.S);
        waitUntil(model -> model.document.origin().isPresent());
        shortcut(KeyCode.E);
        waitUntil(model -> !text("#output-size").isEmpty());
        Pictures.write(
                IMAGES.resolve("outputs.png"),
                read(model -> pixels(lookup("#outputs").query().getScene().snapshot(null))));
        clickOn("Close");

        Path moving = folder.resolve("moving");
        Outcome.ofTintsmith(
                        "bake",
                        folder.resolve("game.tintsmith"),
                        "--figure",
                        "knight",
                        "--layout",
                        "gif",
                        "--scale",
                        "4",
                        "--out",
                        moving)
                .succeeded();
        Files.copy(
                moving.resolve(Folders.list(moving).stream()
                        .filter(name -> name.contains("right"))
                        .findFirst()
                        .orElseThrow()),
                IMAGES.resolve("knight.gif"),
                StandardCopyOption.REPLACE_EXISTING);
    }

    @Test
    void recolourFromAnExample() {
        PixelBuffer gold = read(model -> model.tinting
                .tint(
                        model.selection.lead().orElseThrow(),
                        model.presets.all().stream()
                                .filter(recipe -> recipe.name().equals("gold"))
                                .findFirst()
                                .orElseThrow())
                .toImage());
        prompts.files.add(Pictures.write(folder.resolve("sword_gold.png"), gold));
        shortcut(KeyCode.L);
        waitUntil(model -> lookup("#choose-a-recoloured-copy").tryQuery().isPresent());
        clickOn("#choose-a-recoloured-copy");
        waitUntil(model -> !text("#learned").isEmpty());
        moveTo("#learned").sleep(600);
        Pictures.write(
                IMAGES.resolve("example.png"),
                read(model -> pixels(lookup("#learned").query().getScene().snapshot(null))));
        clickOn("Cancel");
    }

    private void capture(String name) {
        moveTo("#readout");
        waitUntil(model -> true);
        sleep(600);
        Pictures.write(
                IMAGES.resolve(name + ".png"),
                read(model -> pixels(stage.getScene().snapshot(null))));
    }
}
