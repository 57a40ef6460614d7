package org.tintsmith.ui.feature.point;

import java.util.List;
import java.util.NavigableSet;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.browser.BrowserFeature;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;

/** The sheet's named points, and the current one on the lead sprite. */
final class PointsPanel extends VBox {
    PointsPanel(SpriteSelection selection, PointController controller, PointReview review, BrowserFeature browser) {
        Choice<String> names = new Choice<>("points", "The point to place", name -> name, controller.name()::set);
        Field name = Widgets.styled(new Field("point-name", "The point's name", controller::rename), "name");
        PointForm form = new PointForm(controller, review, selection::selectOnly);
        Label frame = Widgets.styled(new Label(), "muted");
        Stream.of(names, name).forEach(control -> Widgets.growing(control).setPrefWidth(80));
        getStyleClass().addAll("column", "padded");
        getChildren()
                .addAll(
                        Widgets.row(
                                names,
                                name,
                                new HBox(
                                        new Action("New point", controller::startNew)
                                                .icon(Icon.ADD)
                                                .iconButton(),
                                        new Action("Remove the point from the selected sprites", controller::remove)
                                                .icon(Icon.DELETE)
                                                .iconButton())),
                        Widgets.row(
                                frame,
                                Widgets.spacer(),
                                new HBox(browser.previous.iconButton(), browser.next.iconButton())),
                        form,
                        Widgets.styled(
                                Widgets.hint(
                                        "A point marks a place on each frame: a hand, a muzzle, where a hat sits. Click to place it. With an angle, it has a knob to turn it by. The frame before shows in orange, and the next in blue."),
                                "divided"));
        Signal.onChange(
                () -> {
                    if (getScene() != null) {
                        NavigableSet<String> all = controller.namesOnSheet();
                        all.add(controller.name().get());
                        names.show(List.copyOf(all), controller.name().get());
                        Widgets.show(names, all.size() > 1);
                        name.show(controller.name().get());
                        frame.setText(selection
                                .lead()
                                .map(lead -> "On frame " + lead.label())
                                .orElse(""));
                        form.show(selection.lead(), controller.name().get());
                    }
                },
                selection.changed(),
                controller.name(),
                sceneProperty());
    }
}
