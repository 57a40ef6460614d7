package org.tintsmith.ui.feature.tint;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/** The controls of one op. Each method is only ever given a tint of that op. */
abstract class OpControls extends VBox {
    protected final StepController controller;

    OpControls(StepController controller) {
        this.controller = controller;
        getStyleClass().add("column");
    }

    /** Shows the tint, and returns the one of its colours that the shared colour editor is to edit. */
    abstract Optional<Rgb> show(Tint tint);

    /** Changes that colour of the current step. */
    void recolor(Rgb color) {}

    /** A few words for the list of steps. */
    abstract String summary(Tint tint);

    /** The colours of the step's chip, from left to right. */
    abstract List<Rgb> chip(Tint tint);
}
