package org.tintsmith.ui.feature.point;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Angles;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;

/** One point of one frame: its place and angle, how an item sits there, and following it. */
public final class PointForm extends VBox {
    private final PointController controller;
    private final PointReview review;
    private final Label unsure = Widgets.growing(Widgets.paragraph(""));
    private final ButtonBase reviewButton;
    private final Node keep;
    private final Node reviewRow;
    private final Field x = Field.number(
            "point-x",
            "The point's x, in texels from the left",
            0.5,
            value -> change(point -> point.withAt(new Point(value, point.at().y()))));
    private final Field y = Field.number(
            "point-y",
            "The point's y, in texels from the top",
            0.5,
            value -> change(point -> point.withAt(new Point(point.at().x(), value))));
    private final Field angle = new Field(
            "point-angle",
            "The way that an item points here, in degrees. Empty leaves it as it is drawn",
            this::setAngle);
    private final CheckBox behind =
            Widgets.named(new CheckBox("Behind"), "point-behind", "Draw the item behind the character on this frame");
    private final CheckBox mirror =
            Widgets.named(new CheckBox("Mirror"), "point-mirror", "Flip the item left to right on this frame");
    private final Label state = Widgets.hint("");
    private Optional<OpenSprite> frame = Optional.empty();
    private String name = "";

    /** {@code showFrame} brings a frame on to the canvas, for the review. */
    public PointForm(PointController controller, PointReview review, Consumer<Sprite> showFrame) {
        this.controller = controller;
        this.review = review;
        reviewButton = new Action("Review the unsure frames", () -> {
                    if (review.isOn()) {
                        review.stop();
                    } else {
                        frame.ifPresent(shown -> review.start(shown, name, showFrame));
                    }
                })
                .button("Review");
        keep = Widgets.styled(new Action("Keep this frame and go on", review::keep).button("Keep (K)"), "accent");
        unsure.setId("unsure-frames");
        reviewRow = Widgets.styled(Widgets.row(unsure, keep, reviewButton), "card");
        Signal.onChange(this::showReview, review.changed());
        behind.setOnAction(event -> {
            boolean on = behind.isSelected();
            change(point -> point.withBehind(on));
        });
        mirror.setOnAction(event -> {
            boolean on = mirror.isSelected();
            change(point -> point.withMirror(on));
        });
        Node follow = Widgets.styled(
                new Action(
                                "Carry this point through the other frames",
                                () -> frame.ifPresent(shown -> controller.follow(shown.owner(), name)))
                        .button("Follow"),
                "accent");
        follow.setId("follow");
        state.setId("point-state");
        getStyleClass().add("column");
        getChildren()
                .addAll(
                        Widgets.row(
                                Widgets.caption("x"),
                                x,
                                Widgets.caption("y"),
                                y,
                                Widgets.spacer(),
                                Widgets.caption("Angle"),
                                Widgets.styled(angle, "number")),
                        Widgets.row(behind, mirror, Widgets.spacer(), follow),
                        reviewRow,
                        state);
    }

    public void show(Optional<OpenSprite> shown, String pointName) {
        frame = shown;
        name = pointName;
        review.follow(shown, pointName);
        showReview();
        Optional<NamedPoint> point = shown.map(sprite -> sprite.points().get(pointName));
        setDisable(shown.isEmpty());
        x.show(point.map(own -> Words.number(own.at().x())).orElse(""));
        y.show(point.map(own -> Words.number(own.at().y())).orElse(""));
        angle.show(point.map(NamedPoint::angle).map(Words::number).orElse(""));
        behind.setSelected(point.filter(NamedPoint::behind).isPresent());
        mirror.setSelected(point.filter(NamedPoint::mirror).isPresent());
        state.setText(point.map(own -> switch (own.origin()) {
                    case PLACED -> "You placed it on this frame.";
                    case FOUND -> "It was followed here. Move it, and it is yours.";
                    case GUESSED -> "It may be wrong on this frame. If so, drag it into place.";
                })
                .orElse("This frame has no " + pointName + " yet. Click on the canvas to place it."));
        // The review's card takes the place of a line that asks for nothing.
        if (reviewRow.isVisible()
                && point.filter(own -> own.origin() != NamedPoint.Origin.GUESSED)
                        .isPresent()) {
            state.setText("");
        }
        state.pseudoClassStateChanged(
                Styles.STATE_WARNING,
                point.filter(own -> own.origin() == NamedPoint.Origin.GUESSED).isPresent());
    }

    private void showReview() {
        int count = frame.map(shown -> PointReview.unsure(shown.owner(), name).size())
                .orElse(0);
        unsure.setText(
                review.isOn()
                        ? Words.count(count) + " left"
                        : Words.count(count, "frame") + (count == 1 ? " deserves" : " deserve") + " a look.");
        reviewButton.setText(review.isOn() ? "Stop" : "Review");
        Widgets.show(keep, review.isOn());
        Widgets.show(reviewRow, review.isOn() || count > 0);
    }

    private void setAngle(String typed) {
        Double degrees = typed.isEmpty() ? null : Angles.normalized(Field.parse(typed));
        change(point -> point.withAngle(degrees));
    }

    private void change(UnaryOperator<NamedPoint> change) {
        frame.ifPresent(shown -> {
            controller.adjust(shown, name, change);
            controller.finish(shown.owner(), name);
        });
    }
}
