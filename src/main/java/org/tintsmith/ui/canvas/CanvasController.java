package org.tintsmith.ui.canvas;

import java.util.Optional;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Window;
import org.tintsmith.ui.control.Arrows;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Turns the pointer and the keys on the canvas into zooming, panning, and calls on the tool and the view mode. */
public final class CanvasController {
    /** A trackpad sends many small scrolls; this many points make one step of zoom. */
    private static final double SCROLL_PER_STEP = 32;

    private final ViewOptions options;
    private final CanvasView view;

    private final StringProperty readout = new SimpleStringProperty("");
    private Optional<MouseEvent> lastMove = Optional.empty();
    private Optional<Drag> drag = Optional.empty();
    private boolean clickPending;
    private boolean spaceHeld;
    private double scrolled;

    public CanvasController(SpriteSelection selection, PresetSelection presets, ViewOptions options, CanvasView view) {

        this.options = options;
        this.view = view;

        PixelCanvas canvas = view.canvas();
        canvas.setOnMouseMoved(event -> rest(Optional.of(event)));
        canvas.setOnMouseExited(event -> rest(Optional.empty()));
        HeldGesture gesture = new HeldGesture(view.pages());
        canvas.setOnMousePressed(event -> gesture.start(() -> touchArt(event), () -> press(event)));
        canvas.setOnMouseDragged(event -> gesture.follow(() -> dragged(event)));
        canvas.setOnMouseReleased(event -> gesture.follow(() -> release(event)));
        Signal.onChange(gesture::drop, selection.sheetSwitched(), options.mode, options.tool, view.zoom());
        canvas.setOnZoom(event -> zoomBy(Math.log(event.getZoomFactor()) * 5 * SCROLL_PER_STEP, event));
        view.setOnScroll(this::scroll);
        view.setOnKeyPressed(event ->
                Arrows.of(event).ifPresent(step -> view.scene().arrow(step, event.isShiftDown())));
        Signal.onChange(
                () -> rest(lastMove), presets.changed(), selection.changed(), options.mode, options.tool, view.zoom());
    }

    /** Describes the texel under the pointer, before and after tinting. */
    public ReadOnlyStringProperty readout() {
        return readout;
    }

    /** Watches the keys that act while held: O for the original, and Space to pan while the pointer is on the canvas. */
    public void watchHeldKeys(Scene scene) {
        scene.addEventFilter(KeyEvent.ANY, event -> {
            boolean typing = scene.getFocusOwner() instanceof TextInputControl;
            boolean down = event.getEventType() == KeyEvent.KEY_PRESSED && !typing && !event.isShortcutDown();
            if (event.getCode() == KeyCode.O) {
                options.showOriginal.set(down);
            } else if (event.getCode() == KeyCode.SPACE) {
                spaceHeld = down;
                rest(lastMove);
            }
        });
        Signal.onChange(
                () -> {
                    options.showOriginal.set(false);
                    spaceHeld = false;
                },
                scene.windowProperty().flatMap(Window::focusedProperty));
    }

    /** Reads the pixels that a press here would read, and changes nothing. */
    private void touchArt(MouseEvent event) {
        CanvasScene scene = view.scene();
        pointer(event).filter(at -> acts(event)).ifPresent(at -> {
            scene.readPressedArt();
            toolAt(at).ifPresent(tool -> {
                tool.cursor(scene, at);
                scene.probe(at);
                scene.spriteAt(at).ifPresent(placed -> placed.sprite().sprite().pixels());
            });
        });
    }

    /** Other presses pan. */
    private boolean acts(MouseEvent press) {
        return press.getButton() == MouseButton.PRIMARY && !spaceHeld;
    }

    private void press(MouseEvent event) {
        view.requestFocus();
        pointer(event).ifPresent(from -> {
            boolean acts = acts(event);
            Optional<Drag> own = acts
                    ? toolAt(from)
                            .flatMap(tool -> tool.press(view.scene(), from))
                            .or(() -> view.scene().press(from))
                    : Optional.empty();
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
        drag.ifPresent(Drag::end);
        drag = Optional.empty();
        pointer(event).filter(at -> clickPending).ifPresent(at -> {
            if (!toolAt(at).map(tool -> tool.click(view.scene(), at)).orElse(false)) {
                view.scene().click(at);
            }
        });
        clickPending = false;
        view.repaint();
    }

    /** The tool in hand, or else one that claims this place. */
    private Optional<CanvasTool> toolAt(Pointer pointer) {
        return view.tools().stream()
                .filter(tool -> tool.info().id().equals(options.tool.get()))
                .findFirst()
                .or(() -> view.tools().stream()
                        .filter(tool -> tool.claims(view.scene(), pointer))
                        .findFirst());
    }

    private void scroll(ScrollEvent event) {
        double scale = view.canvas().scale();
        if (view.scene().scrolls() && !event.isShortcutDown()) {
            view.moveView(now -> now.panned(event.getDeltaX() * scale, event.getDeltaY() * scale));
        } else {
            zoomBy(event.getDeltaY(), event);
        }
    }

    private void zoomBy(double amount, GestureEvent event) {
        scrolled += amount;
        if (Math.abs(scrolled) >= SCROLL_PER_STEP) {
            boolean in = scrolled > 0;
            scrolled = 0;
            view.moveView(now -> now.stepped(in, view.canvas().pixelAt(event.getSceneX(), event.getSceneY())));
        }
    }

    private void rest(Optional<MouseEvent> event) {
        lastMove = event;
        Optional<Pointer> pointer = event.flatMap(this::pointer);
        CanvasScene scene = view.scene();
        boolean probed = view.pages()
                .attempt(() -> readout.set(
                        (pointer.flatMap(scene::probe).map(Probe::describe).orElse("") + "        "
                                        + scene.hover(pointer))
                                .strip()));
        if (!probed) {
            readout.set("");
            return;
        }
        view.canvas()
                .setCursor(pointer.map(at -> spaceHeld
                                ? Cursor.OPEN_HAND
                                : toolAt(at)
                                        .map(tool -> tool.cursor(scene, at))
                                        .filter(cursor -> !cursor.equals(Cursor.DEFAULT))
                                        .orElseGet(() -> scene.cursor(at)))
                        .orElse(Cursor.DEFAULT));
    }

    private Optional<Pointer> pointer(MouseEvent event) {
        return view.viewport()
                .map(now -> new Pointer(
                        view.canvas().pixelAt(event.getSceneX(), event.getSceneY()),
                        now,
                        view.canvas().scale(),
                        event.isShiftDown(),
                        event.isShortcutDown(),
                        event.isAltDown()));
    }
}
