package org.tintsmith.ui.feature.export;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.export.changes.ChangesButton;
import org.tintsmith.ui.feature.export.changes.ChangesController;
import org.tintsmith.ui.feature.file.FileFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;

/** Outputs and their building, and the exchange of presets with other projects. */
public final class ExportFeature implements Feature {

    public final OutputController outputs;
    public final BuildController builder;
    public final ExportController exporter;
    public final ChangesController changes;
    private final Prompts prompts;
    private final FileFeature file;
    private @Nullable OutputsDialog dialog;

    public ExportFeature(EditorModel model, Prompts prompts, FileFeature file) {
        this.prompts = prompts;
        this.file = file;
        outputs = new OutputController(model.document, model.jobs, model.selection, model.order, model.options);
        builder = new BuildController(model.document, model.jobs, model.library, model.reloader, prompts);
        changes = new ChangesController(model.document, model.jobs, model.library, builder.built());
        exporter = new ExportController(model.document, model.jobs, model.library, prompts);
    }

    @Override
    public void install(Workbench window) {
        Action show = new Action("Outputs…", () -> showOutputs(window)).key("Shortcut+E");
        Action build = new Action("Build", () -> {
                    if (outputs.all().isEmpty()) {
                        show.run();
                    } else {
                        builder.buildAll();
                    }
                })
                .key("Shortcut+B");
        Action watch = Action.toggle("Build after each save", builder.watching());
        window.menus.add(
                MenuGroup.FILE_EXCHANGE,
                new Action("Import presets…", file.opener::chooseAndImportPresets),
                new Action("Export presets…", exporter::exportPresets));
        ChangesButton count = new ChangesButton(window, changes, build::run);
        window.menus.add(MenuGroup.FILE_BUILD, show, count.action(), build, watch);
        window.add(Workbench.Area.STATUS_LINE, new BuildNotes(builder.notes()));
        window.add(Workbench.Area.TOOL_BAR_END, count.joinedTo(buildButton(show, build, watch)));
    }

    /** The button builds everything, and its drop-down offers each output alone. */
    private SplitMenuButton buildButton(Action show, Action build, Action watch) {
        SplitMenuButton button = Widgets.styled(
                Widgets.named(new SplitMenuButton(show.menuItem()), "build", "Build every output"), "accent");
        button.setGraphic(Icon.EXPORT.node());
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> build.run());
        List<MenuItem> fixed = List.of(button.getItems().get(0), watch.menuItem());
        fixed.get(0).setAccelerator(null);
        button.setOnShowing(event -> button.getItems()
                .setAll(Stream.concat(
                                fixed.stream(),
                                outputs.all().stream()
                                        .map(output -> new Action(
                                                        "Build " + output.name(), () -> builder.build(output.name()))
                                                .menuItem()))
                        .toList()));
        Signal.follow(() -> button.setText(builder.watching().get() ? "Watching" : "Build"), builder.watching());
        return button;
    }

    /** A project with no output gets its first. */
    private void showOutputs(Workbench window) {
        if (outputs.all().isEmpty()) {
            outputs.add();
        }
        if (dialog == null) {
            dialog = new OutputsDialog(window, outputs, builder, prompts);
        }
        dialog.show();
        dialog.getDialogPane().getScene().getWindow().requestFocus();
    }
}
