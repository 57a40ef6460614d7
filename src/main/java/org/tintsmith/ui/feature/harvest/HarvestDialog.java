package org.tintsmith.ui.feature.harvest;

import java.util.List;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.tintsmith.detect.preset.Harvest;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Dialogs;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.ViewOptions;

/** Shows what a harvest found, and asks whether to add it. */
final class HarvestDialog {
    private HarvestDialog() {}

    static void show(Window owner, ViewOptions options, HarvestPreview found, Runnable accepted) {
        Harvest harvest = found.source().harvest();
        Dialog<ButtonType> dialog = new Dialog<>();
        Dialogs.setUpModal(
                dialog, owner, "Harvest " + FileNames.of(found.source().folder()));
        Label summary = Widgets.paragraph(Words.capitalised(harvest.describe()) + ".");
        summary.setId("harvested");
        Label advice = Widgets.hint(
                harvest.families().isEmpty()
                        ? "A copy has its base's size and alpha, with each colour swapped for one other. A base has at most 256 colours."
                        : "The presets give back each variant exactly. Nothing in the folder is changed.");
        FamilyList list = new FamilyList(found, options);
        VBox.setVgrow(list, Priority.ALWAYS);
        VBox content = Widgets.styled(Widgets.column(summary, advice, list), "harvest");
        dialog.getDialogPane().setContent(content);
        dialog.setResizable(true);

        ButtonType add = new ButtonType(
                "Add " + Words.count(harvest.families().size(), "base") + " and "
                        + Words.count(harvest.presets().size(), "preset"),
                ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(harvest.families().isEmpty() ? List.of(ButtonType.CLOSE) : List.of(add, ButtonType.CANCEL));
        dialog.setOnHidden(event -> {
            if (add.equals(dialog.getResult())) {
                accepted.run();
            }
        });
        dialog.show();
    }
}
