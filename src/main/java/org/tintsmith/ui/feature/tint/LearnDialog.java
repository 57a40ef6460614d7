package org.tintsmith.ui.feature.tint;

import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.stage.Window;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Viewport;
import org.tintsmith.support.Words;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.ui.control.Dialogs;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.ViewOptions;

/** Shows a learned preset's result beside its target, with the error. */
final class LearnDialog {
    private static final int PICTURE = 160;

    private LearnDialog() {}

    static void show(Window owner, ViewOptions options, LearnedPreset learned, Runnable swapped, Runnable accepted) {
        ButtonType add = new ButtonType("Add preset", ButtonBar.ButtonData.OK_DONE);
        ButtonType swap = new ButtonType("Swap base and copy", ButtonBar.ButtonData.LEFT);
        Dialog<ButtonType> dialog = new Dialog<>();
        Dialogs.setUpModal(dialog, owner, "Learn a preset");
        PixelBuffer base = learned.picture(learned.base());
        Label verdict = Widgets.paragraph(Words.capitalised(learned.match().describe()) + ".");
        verdict.setId("learned");
        dialog.getDialogPane()
                .setContent(Widgets.column(
                        Widgets.row(
                                picture("Base: " + learned.title(learned.base()), base, Recolor.IDENTITY, options),
                                picture("Result", base, Recolor.of(learned.preset(), SheetMode.ART), options),
                                picture(
                                        "Target: " + learned.title(learned.copy()),
                                        learned.picture(learned.copy()),
                                        Recolor.IDENTITY,
                                        options)),
                        verdict,
                        Widgets.hint(
                                learned.whole()
                                        ? "Learned from the whole of both sheets."
                                        : "Learned from these two sprites.")));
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

    private static Node picture(String caption, PixelBuffer pixels, Recolor recolor, ViewOptions options) {
        Label label = Widgets.styled(new Label(caption), "muted");
        label.setMaxWidth(PICTURE);
        return Widgets.column(
                label,
                new PixelCanvas(pen -> {
                            PixelBuffer frame = pen.frame();
                            Compositor.draw(
                                    frame,
                                    Thumbnails.checker(pen, options),
                                    Viewport.fitting(pixels.bounds(), frame.bounds()),
                                    new Tinted(pixels, recolor));
                            options.vision.get().simulate(frame);
                        })
                        .sized(PICTURE, PICTURE));
    }
}
