package org.tintsmith.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.testing.HeldExecutor;
import org.tintsmith.testing.Outputs;
import org.tintsmith.testing.Projects;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Workers;
import org.tintsmith.ui.storage.Home;
import org.tintsmith.ui.storage.SampleProject;
import org.tintsmith.ui.storage.Settings;
import org.tintsmith.ui.window.Features;

/** The real model and controllers with no window, and all work done at once unless a test holds it. */
final class HeadlessEditor {
    final ScriptedPrompts prompts = new ScriptedPrompts();
    final HeldExecutor background = new HeldExecutor();
    final HeldExecutor results = new HeldExecutor();
    final EditorModel model = new EditorModel(new Workers(background, Runnable::run, results), this::failed);
    final Controllers controllers;

    HeadlessEditor(Path folder) {
        Home home = Workshop.home(folder);
        controllers = new Controllers(new Features(model, prompts, new Settings(home), new SampleProject(home)));
        model.document.open(Projects.withEffects(), Optional.empty(), true);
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
                .map(key -> model.selection
                        .sheet()
                        .orElseThrow()
                        .sheet()
                        .sprite(key)
                        .orElseThrow())
                .toList();
        model.selection.select(sprites, sprites.get(0));
    }

    /** Makes this the project's one output, and builds it. */
    void build(String target, Path folder, Set<String> presets) {
        model.document.edit(
                "Output",
                project -> project.withOutputs(Outputs.only(ExportSettings.DEFAULT
                        .withTarget(target)
                        .withFolder(folder)
                        .withPresets(presets))));
        controllers.builder.buildAll();
    }

    OpenSprite lead() {
        return model.selection.lead().orElseThrow();
    }

    private void failed(Throwable failure) {
        if (!(failure instanceof Failure)) {
            throw new AssertionError(failure);
        }
        prompts.tell("failed", failure.getMessage());
    }
}
