package org.tintsmith.ui.feature.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The commands that build outputs and save single files. */
public final class ExportActions {
    public final Action outputs;
    public final Action build;
    public final Action watch;
    public final Action exportPresets;
    public final Action contactSheet;
    private final OutputController controller;
    private final BuildController builder;
    private final Supplier<OutputsDialog> newDialog;
    private @Nullable OutputsDialog dialog;

    /** {@code table} gives the drawing of the Variants view as it is now. */
    public ExportActions(
            SpriteSelection selection,
            ViewOptions options,
            Supplier<Optional<Supplier<PixelBuffer>>> table,
            OutputController controller,
            BuildController builder,
            ExportController exporter,
            Window owner) {
        this.controller = controller;
        this.builder = builder;
        Document document = exporter.document();
        newDialog = () -> new OutputsDialog(
                document,
                controller,
                new OutputForm(selection, controller, exporter.prompts()),
                new OutputPreviewPane(exporter.jobs(), exporter.library(), options),
                builder,
                owner);
        outputs = new Action("Outputs…", this::showOutputs).key("Shortcut+E");
        build = new Action("Build", () -> {
                    if (controller.all().isEmpty()) {
                        showOutputs();
                    } else {
                        builder.buildAll();
                    }
                })
                .key("Shortcut+B");
        watch = Action.toggle("Build after each save", builder.watching());
        exportPresets = new Action("Export presets…", exporter::exportPresets);
        contactSheet = new Action(
                        "Save the variants as a picture…", () -> table.get().ifPresent(exporter::saveContactSheet))
                .icon(Icon.PICTURE)
                .enabledWhen(
                        () -> selection.sheet().isPresent()
                                && !document.project().recipes().isEmpty(),
                        selection.changed(),
                        document.changed());
    }

    /** Builds everything, and drops down the single outputs. */
    public Node buildButton() {
        SplitMenuButton button = Widgets.styled(
                Widgets.named(new SplitMenuButton(outputs.menuItem()), "build", "Build every output"), "accent");
        button.setGraphic(Icon.EXPORT.node());
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> build.run());
        List<MenuItem> fixed = List.of(button.getItems().get(0), watch.menuItem());
        fixed.get(0).setAccelerator(null);
        button.setOnShowing(event -> button.getItems()
                .setAll(Stream.concat(
                                fixed.stream(),
                                controller.all().stream()
                                        .map(output -> new Action(
                                                        "Build " + output.name(), () -> builder.build(output.name()))
                                                .menuItem()))
                        .toList()));
        Signal.follow(() -> button.setText(builder.watching().get() ? "Watching" : "Build"), builder.watching());
        return button;
    }

    /** A project with no output gets its first. */
    private void showOutputs() {
        if (controller.all().isEmpty()) {
            controller.add();
        }
        dialog = dialog == null ? newDialog.get() : dialog;
        dialog.show();
        dialog.getDialogPane().getScene().getWindow().requestFocus();
    }
}
