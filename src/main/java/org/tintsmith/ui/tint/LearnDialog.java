package org.tintsmith.ui.tint;

import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.stage.Window;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Tinted;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Words;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.ui.control.DialogPrompts;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.ViewOptions;

/** Shows a learned preset's result beside its target, with the error. */
final class LearnDialog {
    private static final int PICTURE = 160;

    private LearnDialog() {}

    static void show(
            Window owner, ViewOptions options, LearnController.Result result, Runnable swapped, Runnable accepted) {
        ButtonType add = new ButtonType("Add preset", ButtonBar.ButtonData.OK_DONE);
        ButtonType swap = new ButtonType("Swap base and copy", ButtonBar.ButtonData.LEFT);
        Dialog<ButtonType> dialog = new Dialog<>();
        DialogPrompts.adopt(dialog, owner, "Learn a preset");
        Sprite base = result.base().sprite();
        Label verdict = Widgets.paragraph(Words.capitalised(result.match().describe()) + ".");
        verdict.setId("learned");
        dialog.getDialogPane()
                .setContent(Widgets.column(
                        Widgets.row(
                                picture("Base: " + result.base().name(), base, Recolor.IDENTITY, options),
                                picture(
                                        "Result",
                                        base,
                                        Recolor.of(result.match().preset(), SheetMode.ART),
                                        options),
                                picture(
                                        "Target: " + result.copy().name(),
                                        result.copy().sprite(),
                                        Recolor.IDENTITY,
                                        options)),
                        verdict));
        dialog.getDialogPane().getButtonTypes().addAll(swap, add, ButtonType.CANCEL);
        dialog.setOnHidden(event -> {
            if (add.equals(dialog.getResult())) {
                accepted.run();
            } else if (swap.equals(dialog.getResult())) {
                swapped.run();
            }
        });
        dialog.show();
    }

    private static Node picture(String caption, Sprite sprite, Recolor recolor, ViewOptions options) {
        Label label = Widgets.styled(new Label(caption), "muted");
        label.setMaxWidth(PICTURE);
        return Widgets.column(
                label,
                new PixelCanvas(pen -> Thumbnails.paint(pen, sprite, new Tinted(sprite.pixels(), recolor), options))
                        .sized(PICTURE, PICTURE));
    }
}
