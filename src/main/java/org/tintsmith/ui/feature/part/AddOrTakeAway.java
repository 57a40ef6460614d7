package org.tintsmith.ui.feature.part;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Keys;
import org.tintsmith.ui.control.Widgets;

/** Whether a part tool adds or takes away. Alt reverses it. The switch is for desktops that take Alt+click themselves. */
final class AddOrTakeAway {
    private final ObjectProperty<Boolean> takingAway = new SimpleObjectProperty<>(false);

    boolean takesAway(Pointer pointer) {
        return takingAway.get() != pointer.alt();
    }

    Node buttons() {
        return Widgets.segmented(List.of(
                Action.choice("Add to the part", takingAway, false).button("Add"),
                Action.choice("Take away from the part (" + Keys.ALT + ")", takingAway, true)
                        .button("Take away")));
    }
}
