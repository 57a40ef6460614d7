package org.tintsmith.ui.control;

import java.util.function.Consumer;
import javafx.scene.layout.StackPane;
import org.tintsmith.image.Rgb;

/** A swatch that drops down a live {@link ColorEditor}, for places too small to hold one. */
public final class ColorButton extends StackPane {
    private final SwatchButton swatch = new SwatchButton(this::open);
    private final Consumer<Rgb> changed;

    public ColorButton(String id, String description, Consumer<Rgb> changed) {
        this.changed = changed;
        Widgets.named(swatch, id, description);
        getChildren().add(swatch);
    }

    public void show(Rgb color) {
        swatch.show(color, false);
    }

    private void open(Rgb current) {
        ColorEditor editor = new ColorEditor(changed);
        editor.setPrefWidth(280);
        editor.show(current);
        Widgets.popUp(this, editor);
    }
}
