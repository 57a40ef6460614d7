package org.tintsmith.ui.feature.grip;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Keys;
import org.tintsmith.ui.control.More;
import org.tintsmith.ui.control.NumberSlider;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.browser.BrowserFeature;
import org.tintsmith.ui.feature.sheet.SheetFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The lead sprite's name, grip and angle, the review of doubtful grips, and the sheet's own settings for them. */
final class ShapePanel extends VBox {
    /** It stands for any placed grip, so that a drag does not rebuild the list. The fields below it say where. */
    private static final Grip PLACED = new Grip.At(new Point(0, 0));

    private final SpriteSelection selection;
    private final Shapes shapes;
    private final ViewOptions options;
    private final GripReview review;
    private final Field name;
    private final Field x;
    private final Field y;
    private final Field angle;
    private final Choice<Grip> rule;
    private final Choice<Grip> sheetDefault;
    private final NumberSlider threshold;
    private final CheckBox noShadows = Widgets.named(
            new CheckBox("Leave out soft shadows"),
            "no-shadows",
            "Keep an item's soft shadow out of its 3D form, and out of a figure's hand");
    private final Label heading = Widgets.heading("GRIP");
    private final Label doubts = Widgets.styled(Widgets.hint(""), "warning");
    private final Label tip = Widgets.hint("");
    private final Label status = Widgets.growing(Widgets.paragraph(""));
    private final ButtonBase reviewButton;
    private final HBox reviewKeys;

    ShapePanel(
            EditorModel model,
            GripController controller,
            GripReview review,
            GripActions actions,
            BrowserFeature browser) {
        selection = model.selection;
        shapes = model.shapes;
        options = model.options;
        this.review = review;
        name = Widgets.styled(
                new Field(
                        "sprite-name",
                        "The sprite's name. For several, # stands for a number and * for the present name",
                        browser.namer::rename),
                "name");
        name.setPromptText("Name them all: walk_#");
        x = Field.number("grip-x", "The grip's x, in texels from the left", 0.5, controller::setX);
        y = Field.number("grip-y", "The grip's y, in texels from the top", 0.5, controller::setY);
        angle = Field.number(
                "grip-angle",
                "The way that the item points, in degrees counter-clockwise from the right",
                5,
                controller::setAngle);
        rule = new Choice<>(
                "grip-rule",
                "How the selected sprites' grips are chosen",
                grip -> grip.equals(PLACED) ? "Set by you" : GripNames.of(grip),
                grip -> {
                    if (grip instanceof Grip.Rule chosen) {
                        controller.setRule(chosen);
                    }
                });
        sheetDefault = new Choice<>(
                "default-grip",
                "The grip of sprites that have none of their own",
                GripNames::of,
                controller::setSheetDefault);
        Stream.of(rule, sheetDefault).forEach(choice -> choice.setPrefWidth(80));
        threshold = new NumberSlider("alpha-threshold", "Least opacity", 1, 255, controller::setAlphaThreshold);
        noShadows.setOnAction(
                event -> controller.setAlphaThreshold(noShadows.isSelected() ? null : SpriteShape.MIN_OPAQUE_ALPHA));
        doubts.setId("doubts");
        status.setId("review-status");
        reviewButton = actions.review.button("Review");
        reviewKeys = Widgets.row(
                Widgets.styled(actions.accept.button("Keep (K)"), "accent"), actions.swap.button("Swap ends (X)"));
        getStyleClass().addAll("column", "padded");
        getChildren()
                .addAll(
                        Widgets.row(
                                Widgets.growing(name),
                                new HBox(browser.previous.iconButton(), browser.next.iconButton())),
                        Widgets.styled(Widgets.column(Widgets.row(status, reviewButton), reviewKeys), "card"),
                        Widgets.row(
                                heading,
                                Widgets.spacer(),
                                new HBox(
                                        actions.swap.iconButton(),
                                        actions.copy.iconButton(),
                                        actions.paste.iconButton(),
                                        actions.reset.iconButton())),
                        Widgets.growing(rule),
                        Widgets.row(
                                Widgets.caption("x"),
                                x,
                                Widgets.caption("y"),
                                y,
                                Widgets.spacer(),
                                Widgets.caption("Angle"),
                                angle),
                        doubts,
                        tip,
                        new More(
                                "more-grip",
                                "The sheet's default grip, faint texels, and other overlays",
                                this,
                                options.showsMore(GripFeature.PANEL)),
                        More.rare(Widgets.styled(
                                Widgets.column(
                                        Widgets.row(Widgets.caption("By default"), Widgets.growing(sheetDefault)),
                                        noShadows,
                                        threshold),
                                "divided")),
                        More.rare(Widgets.styled(OverlayList.others(selection, shapes, options), "divided")));
        Signal.onChange(this::refresh, review.changed(), shapes.arrived(), options.mode, sceneProperty());
    }

    public void startRenaming() {
        name.startTyping();
    }

    /** Counting doubts measures the whole sheet, so it is done only while the panel is on show. */
    private void refresh() {
        if (getScene() == null) {
            return;
        }
        Optional<OpenSprite> lead = shapes.measuredLead();
        Stream.of(name, x, y, angle, rule, sheetDefault, noShadows, threshold)
                .forEach(control -> control.setDisable(selection.lead().isEmpty()));
        int selected = selection.sprites().size();
        heading.setText(selected > 1 ? Words.count(selected, "grip").toUpperCase(Locale.ROOT) : "GRIP");
        name.show(selection
                .lead()
                .filter(only -> selected == 1)
                .map(OpenSprite::name)
                .orElse(""));
        x.show(lead.map(sprite -> Words.number(sprite.gripPoint().x())).orElse(""));
        y.show(lead.map(sprite -> Words.number(sprite.gripPoint().y())).orElse(""));
        angle.show(lead.map(sprite -> Words.number(sprite.angle())).orElse(""));
        show(rule, selection.lead().map(sprite -> sprite.grip() instanceof Grip.At ? PLACED : sprite.grip()));
        show(sheetDefault, selection.sheet().map(OpenSheet::defaultGrip));
        selection.entry().ifPresent(sheet -> threshold.show(sheet.minSolidAlpha()));
        noShadows.setSelected(selection.entry().map(SheetEntry::alphaThreshold).isEmpty());
        Widgets.show(threshold, !noShadows.isSelected());
        doubts.setText(lead.map(ShapePanel::warnings).orElse(""));
        status.setText(review.status());
        reviewButton.setText(review.isOn() ? "Stop" : "Review");
        Widgets.show(reviewKeys, review.isOn());
        tip.setText(tip(selected));
    }

    private String tip(int selected) {
        if (selected == 0) {
            return "Open a sheet to see its sprites' shapes and grips.";
        }
        if (selected > 1) {
            return "A drag, the knob, the fields and " + Keys.SHORTCUT + "+arrows change every selected grip.";
        }
        if (options.mode.get().equals(SheetFeature.VIEW)) {
            return "Drag any mark to move its grip. A yellow triangle deserves a look.";
        }
        return options.isInFirstView()
                ? "Click the sprite to place the grip, and drag the knob to turn it."
                : Keys.SHORTCUT + "+arrows nudge the grip. In the Sprite view, a click places it.";
    }

    private static void show(Choice<Grip> choice, Optional<Grip> grip) {
        choice.show(
                Stream.concat(grip.filter(Grip.At.class::isInstance).stream(), GripNames.RULES.stream())
                        .toList(),
                grip.orElse(null));
    }

    private static String warnings(OpenSprite sprite) {
        Stream<String> overLimit = Limits.formRefusal(sprite.solidShape().quadCount())
                .map(reason -> "Its sides and quads are not drawn: " + reason + ".")
                .stream();
        return Stream.concat(sprite.doubts().stream(), overLimit).collect(joining("\n"));
    }
}
