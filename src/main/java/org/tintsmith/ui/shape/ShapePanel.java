package org.tintsmith.ui.shape;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.GripDoubt;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Words;
import org.tintsmith.ui.browser.SpriteActions;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The lead sprite's name, its grip, and its overlays. */
public final class ShapePanel extends VBox {
    private final SpriteSelection selection;
    private final Shapes shapes;
    private final Field name;
    private final Field x;
    private final Field y;
    private final Choice<Grip> sheetDefault;
    private final Label heading = Widgets.heading("GRIP");
    private final Label state = Widgets.styled(new Label(), "muted", "hint");
    private final Label doubts = Widgets.styled(Widgets.hint(""), "warning");
    private final Label tip = Widgets.hint("");

    public ShapePanel(
            SpriteSelection selection,
            Shapes shapes,
            ViewOptions options,
            GripController controller,
            GripActions actions,
            SpriteActions sprites) {
        this.selection = selection;
        this.shapes = shapes;
        name = Widgets.styled(new Field("sprite-name", "The sprite's name", controller::rename), "name");
        x = Field.number("grip-x", "The grip's x, in texels from the left", 0.5, controller::setX);
        y = Field.number("grip-y", "The grip's y, in texels from the top", 0.5, controller::setY);
        sheetDefault = new Choice<>(
                "default-grip",
                "The grip of sprites that have none of their own",
                GripNames::of,
                controller::setSheetDefault);
        doubts.setId("doubts");
        getStyleClass().addAll("column", "padded");
        getChildren()
                .addAll(
                        Widgets.row(
                                Widgets.growing(name),
                                new HBox(sprites.previous.iconButton(), sprites.next.iconButton())),
                        Widgets.row(heading, Widgets.spacer(), state),
                        Widgets.segmented(actions.rules.stream()
                                .map(rule -> Widgets.growing(rule.button("")))
                                .toList()),
                        Widgets.row(
                                Widgets.caption("x"),
                                x,
                                Widgets.caption("y"),
                                y,
                                Widgets.spacer(),
                                new HBox(
                                        actions.copy.iconButton(),
                                        actions.paste.iconButton(),
                                        actions.reset.iconButton())),
                        doubts,
                        Widgets.row(Widgets.caption("Sheet default"), Widgets.growing(sheetDefault)),
                        tip,
                        Widgets.styled(
                                Widgets.column(
                                        Widgets.heading("OVERLAYS"), new OverlayList(selection, shapes, options)),
                                "divided"));
        Signal.follow(this::refresh, selection.changed(), shapes.arrived());
    }

    public void startRenaming() {
        name.startTyping();
    }

    private void refresh() {
        Optional<OpenSprite> lead = shapes.measuredLead();
        Stream.of(name, x, y, sheetDefault)
                .forEach(control -> control.setDisable(selection.lead().isEmpty()));
        int selected = selection.sprites().size();
        heading.setText(selected > 1 ? Words.count(selected, "grip").toUpperCase(Locale.ROOT) : "GRIP");
        name.show(selection.lead().map(OpenSprite::name).orElse(""));
        x.show(lead.map(sprite -> Words.number(sprite.gripPoint().x())).orElse(""));
        y.show(lead.map(sprite -> Words.number(sprite.gripPoint().y())).orElse(""));
        state.setText(lead.map(sprite -> sprite.settings().grip() == null
                        ? "From the sheet's default"
                        : sprite.grip() instanceof Grip.At ? "Set by hand" : GripNames.of(sprite.grip()))
                .orElse(""));
        doubts.setText(lead.map(ShapePanel::warnings).orElse(""));
        tip.setText(
                selection.lead().isEmpty()
                        ? "Open a sheet to see its sprites' shapes and grips."
                        : selected > 1
                                ? "The buttons, fields and Ctrl+arrows change every selected grip. Dragging moves only the one on the canvas."
                                : "Click or drag on the sprite to place the grip; Shift moves it freely. Ctrl+arrows nudge it, and N goes to the next sprite.");
        Optional<Grip> usual = selection.sheet().map(OpenSheet::defaultGrip);
        sheetDefault.show(
                Stream.concat(Stream.of(Grip.Rule.values()), usual.stream())
                        .distinct()
                        .toList(),
                usual.orElse(null));
    }

    private static String warnings(OpenSprite sprite) {
        Stream<String> overLimit = Limits.formRefusal(sprite.sprite().shape().quadCount())
                .map(reason -> "Its sides and quads are not drawn: " + reason + ".")
                .stream();
        return Stream.concat(sprite.doubts().stream().map(GripDoubt::reason), overLimit)
                .collect(joining("\n"));
    }
}
