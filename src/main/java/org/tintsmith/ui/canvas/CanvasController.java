package org.tintsmith.ui.canvas;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Window;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.ui.control.Arrows;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewMode;

/** Turns the pointer and the keys on the canvas into zooming, panning, picking, and calls on the scene. */
public final class CanvasController {
    /** A trackpad sends many small scrolls; this many points make one step of zoom. */
    private static final double SCROLL_PER_STEP = 32;

    private final EditorModel model;
    private final CanvasView view;
    private final Consumer<Rgb> picked;
    private final StringProperty readout = new SimpleStringProperty("");
    private Optional<MouseEvent> lastMove = Optional.empty();
    private Optional<CanvasScene.Drag> drag = Optional.empty();
    private boolean clickPending;
    private boolean spaceHeld;
    private double scrolled;

    public CanvasController(EditorModel model, CanvasView view, Consumer<Rgb> picked) {
        this.model = model;
        this.view = view;
        this.picked = picked;
        PixelCanvas canvas = view.canvas();
        canvas.setOnMouseMoved(event -> rest(Optional.of(event)));
        canvas.setOnMouseExited(event -> rest(Optional.empty()));
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::dragged);
        canvas.setOnMouseReleased(this::release);
        canvas.setOnZoom(
                event -> zoomBy(Math.log(event.getZoomFactor()) * 5 * SCROLL_PER_STEP, event.getX(), event.getY()));
        view.setOnScroll(this::scroll);
        view.setOnKeyPressed(event ->
                Arrows.of(event).ifPresent(step -> view.scene().arrow(step, event.isShiftDown())));
        Signal.onChange(
                () -> rest(lastMove),
                model.presets.changed(),
                model.sprites.changed(),
                model.view.mode,
                model.view.pickingColors,
                view.zoom());
    }

    /** The texel under the pointer, before and after. */
    public ReadOnlyStringProperty readout() {
        return readout;
    }

    /** Watches the keys that act while held: O for the original, and Space to pan while the pointer is on the canvas. */
    public void watchHeldKeys(Scene scene) {
        scene.addEventFilter(KeyEvent.ANY, event -> {
            boolean typing = scene.getFocusOwner() instanceof TextInputControl;
            boolean down = event.getEventType() == KeyEvent.KEY_PRESSED && !typing && !event.isShortcutDown();
            if (event.getCode() == KeyCode.O) {
                model.view.showOriginal.set(down);
            } else if (event.getCode() == KeyCode.SPACE) {
                spaceHeld = down;
                rest(lastMove);
            }
        });
        Signal.onChange(
                () -> {
                    model.view.showOriginal.set(false);
                    spaceHeld = false;
                },
                scene.windowProperty().flatMap(Window::focusedProperty));
    }

    private void press(MouseEvent event) {
        view.requestFocus();
        pointer(event).ifPresent(from -> {
            boolean acts = event.getButton() == MouseButton.PRIMARY && !spaceHeld;
            Optional<CanvasScene.Drag> own =
                    acts && !isPicking(from) ? view.scene().press(from) : Optional.empty();
            clickPending = acts && own.isEmpty();
            drag = own.or(() -> Optional.of(to -> view.moveView(now -> from.view()
                    .panned(
                            Math.rint(to.pixel().x() - from.pixel().x()),
                            Math.rint(to.pixel().y() - from.pixel().y())))));
        });
        view.repaint();
    }

    private void dragged(MouseEvent event) {
        clickPending &= event.isStillSincePress();
        if (!clickPending) {
            pointer(event).ifPresent(to -> drag.ifPresent(active -> active.moveTo(to)));
        }
        rest(Optional.of(event));
    }

    private void release(MouseEvent event) {
        drag.ifPresent(CanvasScene.Drag::end);
        drag = Optional.empty();
        pointer(event).filter(at -> clickPending).ifPresent(at -> {
            if (isPicking(at)) {
                view.scene()
                        .probe(at)
                        .filter(probe -> Argb.alpha(probe.pixel()) > 0)
                        .ifPresent(probe -> picked.accept(Rgb.of(probe.pixel())));
            } else {
                view.scene().click(at);
            }
        });
        clickPending = false;
        view.repaint();
    }

    private boolean isPicking(Pointer pointer) {
        return model.view.mode.get() != ViewMode.HELD
                && (model.view.pickingColors.get() || (pointer.shortcut() && model.view.mode.get() == ViewMode.SPRITE));
    }

    private void scroll(ScrollEvent event) {
        double scale = view.canvas().scale();
        if (model.view.mode.get() == ViewMode.VARIANTS && !event.isShortcutDown()) {
            view.moveView(now -> now.panned(event.getDeltaX() * scale, event.getDeltaY() * scale));
        } else {
            zoomBy(event.getDeltaY(), event.getX(), event.getY());
        }
    }

    private void zoomBy(double amount, double x, double y) {
        scrolled += amount;
        if (Math.abs(scrolled) >= SCROLL_PER_STEP) {
            boolean in = scrolled > 0;
            scrolled = 0;
            view.moveView(now -> now.stepped(in, pixel(x, y)));
        }
    }

    private void rest(Optional<MouseEvent> event) {
        lastMove = event;
        Optional<Pointer> pointer = event.flatMap(this::pointer);
        CanvasScene scene = view.scene();
        String texel = pointer.flatMap(scene::probe)
                .map(probe -> probe.describe(model.sheetMode()))
                .orElse("");
        readout.set((texel + "        " + scene.hover(pointer)).strip());
        view.canvas()
                .setCursor(pointer.map(at ->
                                spaceHeld ? Cursor.OPEN_HAND : isPicking(at) ? Cursor.CROSSHAIR : scene.cursor(at))
                        .orElse(Cursor.DEFAULT));
    }

    private Optional<Pointer> pointer(MouseEvent event) {
        return view.viewport()
                .map(now -> new Pointer(
                        pixel(event.getX(), event.getY()),
                        now,
                        view.canvas().scale(),
                        event.isShiftDown(),
                        event.isShortcutDown()));
    }

    private Point pixel(double x, double y) {
        return new Point(x * view.canvas().scale(), y * view.canvas().scale());
    }
}
