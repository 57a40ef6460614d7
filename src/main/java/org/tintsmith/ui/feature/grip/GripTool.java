package org.tintsmith.ui.feature.grip;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.render.PageLayout;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.Grip;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasTool;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.DragOrClick;
import org.tintsmith.ui.canvas.Knob;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.feature.tint.TintFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/**
 * Places and turns the selected sprites' grips, by the lead's. In the Sprite view, the grip's own marker can be dragged
 * with no tool in hand. In the Sheet view, any marker can be dragged, and what is not on a marker still selects.
 */
final class GripTool implements CanvasTool {
    private final ViewOptions options;
    private final SpriteSelection selection;
    private final Shapes shapes;
    private final GripController grips;
    private final SheetMarks marks;
    private final Function<Pen, Rect> heldInset;
    private Optional<Knob> knob = Optional.empty();
    private boolean dragging;

    /** {@code heldInset} draws the item in a fist, in a corner of the canvas. */
    GripTool(EditorModel model, GripController grips, SheetMarks marks, Function<Pen, Rect> heldInset) {
        options = model.options;
        selection = model.selection;
        shapes = model.shapes;
        this.grips = grips;
        this.marks = marks;
        this.heldInset = heldInset;
    }

    @Override
    public Info info() {
        return new Info("grip", "Place the grip", Icon.GRIP, "H", GripFeature.PANEL, true);
    }

    @Override
    public boolean claims(CanvasScene scene, Pointer pointer) {
        return scene.showsOneSprite()
                && options.inspector.get() == TintFeature.PANEL
                && lead(scene, pointer.view())
                        .filter(lead -> lead.sprite().grip() != Grip.Rule.NONE && isOnGrip(lead, pointer))
                        .isPresent();
    }

    @Override
    public Optional<Drag> press(CanvasScene scene, Pointer from) {
        Optional<ShownGrip> lead = lead(scene, from.view());
        if (lead.isPresent() && isOnKnob(lead.get(), from)) {
            return Optional.of(start(drag -> lead.get()
                    .knob(from.scale())
                    .turning(shown -> drag.turnTo(lead.get().ownAngle(shown)))));
        }
        Optional<PageLayout> sheet = sheet(scene);
        if (sheet.isPresent()) {
            return pressOnSheet(scene, sheet.get(), from);
        }
        return lead.filter(
                        shown -> isOnGrip(shown, from) || scene.spriteAt(from).isPresent())
                .map(shown ->
                        isOnGrip(shown, from) ? move(shown, shown.sprite().gripPoint(), from) : place(shown, from));
    }

    @Override
    public Cursor cursor(CanvasScene scene, Pointer pointer) {
        Optional<PageLayout> sheet = sheet(scene);
        Optional<ShownGrip> lead = lead(scene, pointer.view());
        boolean onMarker = sheet.map(layout -> marks.at(pointer).isPresent())
                .orElseGet(() -> lead.filter(shown -> isOnGrip(shown, pointer)).isPresent());
        if (onMarker || lead.filter(shown -> isOnKnob(shown, pointer)).isPresent()) {
            return Cursor.MOVE;
        }
        boolean places = lead.isPresent()
                && sheet.map(layout -> isOnOnlySelected(layout, pointer))
                        .orElseGet(() -> scene.spriteAt(pointer).isPresent());
        return places ? Cursor.CROSSHAIR : Cursor.DEFAULT;
    }

    @Override
    public void decorate(Pen pen, CanvasScene scene, Viewport view) {
        sheet(scene).ifPresent(layout -> marks.draw(pen, view));
        if (isInHand()) {
            lead(scene, view)
                    .filter(this::showsKnob)
                    .ifPresent(lead -> lead.knob(pen.scale())
                            .draw(pen, lead.sprite().settings().angle() == null ? Inks.GRIP : Inks.MANUAL_GRIP, true));
        }
    }

    @Override
    public Rect takeChangedArea(Pen whole, CanvasScene scene, Viewport view) {
        if (sheet(scene).isEmpty()) {
            return Rect.EMPTY;
        }
        Optional<Knob> before = knob;
        knob = lead(scene, view).filter(this::showsKnob).map(lead -> lead.knob(whole.scale()));
        Rect changed = marks.takeChangedArea(whole, view);
        return Stream.concat(before.stream(), knob.stream()).map(Knob::bounds).reduce(changed, Rect::union);
    }

    @Override
    public Rect drawInset(Pen whole) {
        return dragging ? heldInset.apply(whole) : Rect.EMPTY;
    }

    /** A click selects a sprite, so it places a grip only on the sprite that is selected already. */
    private Optional<Drag> pressOnSheet(CanvasScene scene, PageLayout layout, Pointer from) {
        Optional<SheetGrips.Mark> mark = marks.at(from);
        boolean places = !from.shift() && isOnOnlySelected(layout, from);
        if (from.shortcut() || (mark.isEmpty() && !places)) {
            return Optional.empty();
        }
        return Optional.of(new DragOrClick(
                from,
                () -> mark.map(held -> moveMark(held, layout, from))
                        .or(() -> scene.press(from))
                        .orElse(to -> {}),
                () -> {
                    if (places && mark.isEmpty()) {
                        lead(scene, from.view())
                                .ifPresent(lead -> place(lead, from).end());
                    } else {
                        scene.click(from);
                    }
                }));
    }

    /** The mark's sprite takes the lead, and is selected alone unless it is among the selected. */
    private Drag moveMark(SheetGrips.Mark mark, PageLayout layout, Pointer from) {
        selection.select(selection.contains(mark.sprite()) ? selection.sprites() : List.of(), mark.sprite());
        return move(
                ShownGrip.onSheet(selection.lead().orElseThrow(), layout, from.view()),
                layout.inSprite(mark.sprite(), mark.at()),
                from);
    }

    private Drag place(ShownGrip lead, Pointer at) {
        Drag drag = move(lead, lead.texelsAt(at), at);
        drag.moveTo(at);
        return drag;
    }

    /** The grip keeps its distance from the pointer, so that it does not jump when it is taken off centre. */
    private Drag move(ShownGrip lead, Point grip, Pointer from) {
        Point taken = lead.texelsAt(from);
        return start(drag ->
                to -> drag.moveTo(lead.texelsAt(to).plus(grip.x() - taken.x(), grip.y() - taken.y()), to.shift()));
    }

    private Drag start(Function<GripDrag, Drag> following) {
        dragging = true;
        return following.apply(grips.startDrag().orElseThrow()).andFinally(() -> dragging = false);
    }

    private boolean isOnOnlySelected(PageLayout layout, Pointer pointer) {
        Texel at = pointer.texels().texel();
        return selection.sprites().size() == 1
                && layout.placeOf(selection.sprites().get(0)).contains(at.x(), at.y());
    }

    private Optional<PageLayout> sheet(CanvasScene scene) {
        return scene.overlaidSheet()
                .filter(layout -> options.shows(Overlay.HANDLE).get());
    }

    private Optional<ShownGrip> lead(CanvasScene scene, Viewport view) {
        return scene.overlaidSprite(view)
                .map(ShownGrip::of)
                .or(() -> scene.overlaidSheet()
                        .flatMap(layout -> selection.lead().map(lead -> ShownGrip.onSheet(lead, layout, view))))
                .filter(lead -> options.shows(Overlay.HANDLE).get() && shapes.isReady(lead.sprite()));
    }

    private boolean isInHand() {
        return options.tool.get().equals(info().id());
    }

    private boolean showsKnob(ShownGrip lead) {
        return isInHand() && lead.sprite().grip() != Grip.Rule.NONE;
    }

    private boolean isOnKnob(ShownGrip lead, Pointer pointer) {
        return showsKnob(lead) && lead.knob(pointer.scale()).isOnKnob(pointer);
    }

    private static boolean isOnGrip(ShownGrip lead, Pointer pointer) {
        return lead.knob(pointer.scale()).isOnPoint(pointer);
    }
}
