package org.tintsmith.ui.control;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A text field that commits on Enter or on losing focus, and then shows the model's value, whatever was typed. */
public final class Field extends TextField {
    private final Consumer<String> commit;
    private String shown = "";
    private @Nullable Node cameFrom;

    /** {@code commit} may throw {@link IllegalArgumentException} to refuse the text. */
    public Field(String id, String description, Consumer<String> commit) {
        this.commit = commit;
        Widgets.named(this, id, description);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            boolean cancels = event.getCode() == KeyCode.ESCAPE;
            if (!cancels && event.getCode() != KeyCode.ENTER) {
                return;
            }
            // With no typing to cancel, Escape goes on to whatever holds the field.
            if (!cancels || isEdited()) {
                event.consume();
            }
            if (cancels) {
                setText(shown);
            }
            commit();
            leave();
        });
        focusedProperty().addListener((property, was, focused) -> commit());
    }

    /** A field for a number, which the up and down keys and the wheel change by {@code step}. */
    public static Field number(String id, String description, double step, DoubleConsumer commit) {
        return new Field(id, description, text -> commit.accept(parse(text)))
                .nudgedBy((shown, steps) -> commit.accept(parse(shown) + steps * step));
    }

    /** Has the up and down keys and the wheel call {@code change} with the value shown, and 1 or -1. */
    public Field nudgedBy(ObjIntConsumer<String> change) {
        getStyleClass().add("number");
        IntConsumer nudge = steps -> {
            commit();
            if (!shown.isEmpty()) {
                change.accept(shown, steps);
            }
        };
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                nudge.accept(event.getCode() == KeyCode.UP ? 1 : -1);
                event.consume();
            }
        });
        setOnScroll(event -> {
            if (isFocused()) {
                nudge.accept((int) Math.signum(event.getDeltaY()));
                event.consume();
            }
        });
        return this;
    }

    /** Takes the focus with all its text selected, and gives it back when the typing is done. */
    public void startTyping() {
        // A field that has only just been shown has no width yet, and would scroll its text out of sight.
        getScene().getRoot().applyCss();
        getScene().getRoot().layout();
        cameFrom = isFocused() ? cameFrom : getScene().getFocusOwner();
        requestFocus();
        selectAll();
    }

    /** Once the text is taken, single keys are shortcuts again. */
    private void leave() {
        if (!getPseudoClassStates().contains(Styles.STATE_DANGER)) {
            (cameFrom == null || cameFrom.getScene() == null ? getParent() : cameFrom).requestFocus();
            cameFrom = null;
        }
    }

    /** Shows the model's value. Text that is being typed stays, unless the value has changed. */
    public void show(String value) {
        if (!value.equals(shown)) {
            shown = value;
            setText(value);
            positionCaret(value.length());
        }
    }

    /** Commits the field that has the focus, if one does. */
    public static void commitFocused(Scene scene) {
        if (scene.getFocusOwner() instanceof Field field) {
            field.commit();
        }
    }

    boolean isEdited() {
        return !getText().equals(shown);
    }

    public void commit() {
        String typed = getText().strip();
        if (!isEdited()) {
            pseudoClassStateChanged(Styles.STATE_DANGER, false);
            return;
        }
        setText(shown);
        try {
            commit.accept(typed);
            pseudoClassStateChanged(Styles.STATE_DANGER, false);
        } catch (IllegalArgumentException refused) {
            pseudoClassStateChanged(Styles.STATE_DANGER, isFocused());
        }
        selectAll();
    }

    /** A decimal comma is taken too. */
    public static double parse(String text) {
        return Math.max(-1e6, Math.min(1e6, new BigDecimal(text.replace(',', '.')).doubleValue()));
    }
}
