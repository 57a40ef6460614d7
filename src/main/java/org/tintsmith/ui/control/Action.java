package org.tintsmith.ui.control;

import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tintsmith.ui.model.Signal;

/** Something that the user can do, declared once. Menus, buttons and the list of shortcuts are built from it. */
public final class Action {
    private final String id;
    private final StringProperty label;
    private final Runnable effect;
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private @Nullable Icon icon;
    private @Nullable KeyCombination shortcut;
    private @Nullable ObservableValue<Boolean> selected;

    public Action(String label, Runnable effect) {
        this.id = label.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("-$", "");
        this.label = new SimpleStringProperty(label);
        this.effect = effect;
    }

    /** An action that switches a flag. */
    public static Action toggle(String label, BooleanProperty flag) {
        Action action = new Action(label, () -> flag.set(!flag.get()));
        action.selected = flag;
        return action;
    }

    /** One of several actions that each give a property a value. */
    public static <T> Action choice(String label, ObjectProperty<T> property, T value) {
        Action action = new Action(label, () -> property.set(value));
        action.selected = property.isEqualTo(value);
        return action;
    }

    public Action icon(Icon newIcon) {
        icon = newIcon;
        return this;
    }

    /** Such as "Shortcut+Shift+S", where Shortcut is Ctrl or Cmd. */
    public Action key(String combination) {
        shortcut = KeyCombination.valueOf(combination);
        return this;
    }

    public Action enabledWhen(BooleanSupplier condition, Observable... sources) {
        Signal.follow(() -> disabled.set(!condition.getAsBoolean()), sources);
        return this;
    }

    /** Shows the action as switched on while a condition holds. */
    public Action selectedWhen(BooleanSupplier condition, Observable... sources) {
        BooleanProperty state = new SimpleBooleanProperty();
        Signal.follow(() -> state.set(condition.getAsBoolean()), sources);
        selected = state;
        return this;
    }

    public StringProperty label() {
        return label;
    }

    public Optional<KeyCombination> shortcut() {
        return Optional.ofNullable(shortcut);
    }

    public boolean isEnabled() {
        return !disabled.get();
    }

    /** Whether it is a switch or a choice, and on. */
    public boolean isOn() {
        return selected != null && selected.getValue();
    }

    /** The action whose button this is, if it is one. */
    public static Optional<Action> behind(Node node) {
        return Optional.ofNullable(
                node.hasProperties() ? (Action) node.getProperties().get(Action.class) : null);
    }

    public void run() {
        if (!disabled.get()) {
            effect.run();
        }
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem();
        if (selected != null) {
            CheckMenuItem check = new CheckMenuItem();
            check.setOnAction(runAndShow(selected, check.selectedProperty()));
            item = check;
        } else {
            item.setOnAction(event -> run());
        }
        item.setMnemonicParsing(false);
        item.textProperty().bind(label);
        item.disableProperty().bind(disabled);
        item.setAccelerator(shortcut);
        return item;
    }

    /** A flat button that shows only the icon. */
    public ButtonBase iconButton() {
        ButtonBase button = button("");
        button.getStyleClass().addAll("tool", "flat");
        return button;
    }

    public ButtonBase button() {
        return button(label.get());
    }

    /** A button with its own short text. The label is its tooltip and its accessible text. */
    public ButtonBase button(String text) {
        ButtonBase button = new Button();
        if (selected != null) {
            ToggleButton toggle = new ToggleButton();
            toggle.setOnAction(runAndShow(selected, toggle.selectedProperty()));
            button = toggle;
        } else {
            button.setOnAction(event -> run());
        }
        button.setId(id);
        button.getProperties().put(Action.class, this);
        button.setText(text);
        button.setGraphic(icon == null ? null : icon.node());
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.disableProperty().bind(disabled);
        button.accessibleTextProperty().bind(label);
        Widgets.explain(
                button,
                () -> label.get()
                        + shortcut()
                                .map(keys -> "  (" + keys.getDisplayText() + ")")
                                .orElse(""));
        return button;
    }

    /** A control flips itself when it is used, so it is put back to the true state afterwards. */
    private EventHandler<ActionEvent> runAndShow(ObservableValue<Boolean> state, BooleanProperty shown) {
        Runnable show = () -> shown.set(state.getValue());
        Signal.follow(show, state);
        return event -> {
            run();
            show.run();
        };
    }
}
