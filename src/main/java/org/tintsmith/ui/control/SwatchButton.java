package org.tintsmith.ui.control;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import org.tintsmith.image.Rgb;

/** A square of colour that can be clicked or reached by keyboard. */
public final class SwatchButton extends Button {

    private final Region patch = Widgets.styled(new Region(), "patch");
    private Rgb color = Rgb.BLACK;

    public SwatchButton(Consumer<Rgb> clicked) {
        getStyleClass().setAll("swatch");
        setGraphic(patch);
        setOnAction(event -> clicked.accept(color));
        Widgets.explain(this, () -> color.hex());
    }

    public Rgb color() {
        return color;
    }

    public void show(Rgb shown, boolean chosen) {
        if (shown.equals(color)
                && chosen == getPseudoClassStates().contains(Widgets.CHOSEN)
                && patch.getBackground() != null) {
            return;
        }
        color = shown;

        patch.setBackground(Background.fill(Widgets.color(shown)));
        setAccessibleText(shown.hex() + (chosen ? ", chosen" : ""));
        pseudoClassStateChanged(Widgets.CHOSEN, chosen);
    }
}
