package org.tintsmith.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.action.Controllers;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Workers;
import org.tintsmith.ui.storage.Home;
import org.tintsmith.ui.storage.SampleProject;
import org.tintsmith.ui.storage.Settings;

/** The real model and controllers with no window, and all work done at once. */
final class HeadlessEditor {
    final ScriptedPrompts prompts = new ScriptedPrompts();
    final EditorModel model = new EditorModel(new Jobs(Workers.INLINE, this::failed));
    final Controllers controllers;

    HeadlessEditor(Path folder) {
        Home home = new Home(folder.resolve("home"));
        controllers = new Controllers(model, prompts, new Settings(home), new SampleProject(home));
    }

    Project project() {
        return model.document.project();
    }

    void open(Path file) {
        controllers.opener.open(List.of(file));
    }

    void saveAs(Path file) {
        prompts.files.add(file);
        controllers.saver.saveAs(() -> {});
    }

    void select(String... keys) {
        List<Sprite> sprites = Stream.of(keys)
                .map(key ->
                        model.sprites.sheet().orElseThrow().sheet().sprite(key).orElseThrow())
                .toList();
        model.sprites.select(sprites, sprites.get(0));
    }

    OpenSprite lead() {
        return model.sprites.lead().orElseThrow();
    }

    private void failed(Throwable failure) {
        if (!(failure instanceof Failure)) {
            throw new AssertionError(failure);
        }
        prompts.tell("failed", failure.getMessage());
    }
}
