package org.tintsmith.ui.feature.help;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Menus;
import org.tintsmith.ui.model.Signal;

/** A box over the window that finds a command by its name, and runs it. A click beside it, or Escape, closes it. */
final class CommandSearch extends StackPane {
    private static final int ROW_HEIGHT = 28;
    private static final int MAX_ROWS = 12;

    private final Menus menus;
    private final TextField typed = Widgets.named(new TextField(), "command", "The name of a command");
    private final ListView<Command> found = new ListView<>();
    private final VBox box = Widgets.styled(Widgets.column(typed, found), "popover", "command-search");
    private List<Command> all = List.of();
    private @Nullable Node cameFrom;

    private final class Row extends ListCell<Command> {
        Row() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(CommandSearch.this::run));
        }

        @Override
        protected void updateItem(@Nullable Command command, boolean empty) {
            super.updateItem(command, empty);
            setGraphic(command == null ? null : line(command));
            setAccessibleText(command == null ? "" : command.name());
        }
    }

    CommandSearch(Menus menus) {
        this.menus = menus;
        typed.setPromptText("Type a command");
        found.setId("commands");
        found.setFixedCellSize(ROW_HEIGHT);
        found.setPlaceholder(Widgets.caption("No command has these words."));
        found.setCellFactory(list -> new Row());
        box.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getStyleClass().add("command-layer");
        setVisible(false);
        setOnMousePressed(event -> {
            if (!box.getBoundsInParent().contains(event.getX(), event.getY())) {
                close();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        Signal.onChange(this::search, typed.textProperty());
    }

    /** Lists the commands as they are now. */
    void open() {
        if (isVisible()) {
            return;
        }
        all = Command.allOf(menus, getScene().getRoot());
        cameFrom = getScene().getFocusOwner();
        typed.clear();
        search();
        getChildren().setAll(box);
        setVisible(true);
        applyCss();
        typed.requestFocus();
    }

    private void close() {
        Optional.ofNullable(cameFrom).ifPresent(Node::requestFocus);
        setVisible(false);
    }

    private void search() {
        found.getItems().setAll(Command.matching(all, typed.getText()));
        found.setPrefHeight(
                ROW_HEIGHT * Math.max(1, Math.min(MAX_ROWS, found.getItems().size())) + 2);
        found.getSelectionModel().selectFirst();
        found.scrollTo(0);
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case ESCAPE -> close();
            case ENTER ->
                Optional.ofNullable(found.getSelectionModel().getSelectedItem()).ifPresent(this::run);
            case UP -> step(-1);
            case DOWN, TAB -> step(1);
            default -> {
                typed.requestFocus();
                return;
            }
        }
        event.consume();
    }

    private void step(int by) {
        if (!found.getItems().isEmpty()) {
            int place = Math.floorMod(
                    found.getSelectionModel().getSelectedIndex() + by,
                    found.getItems().size());
            found.getSelectionModel().select(place);
            found.scrollTo(Math.max(0, place - MAX_ROWS / 2));
        }
    }

    private void run(Command command) {
        if (command.action().isEnabled()) {
            close();
            command.action().run();
        }
    }

    private static Node line(Command command) {
        Action action = command.action();
        Label name = new Label(command.name(), action.isOn() ? Icon.CHECK.node() : null);
        name.setContentDisplay(ContentDisplay.RIGHT);
        HBox line = Widgets.row(
                name,
                Widgets.styled(Widgets.caption(command.place()), "purpose"),
                Widgets.spacer(),
                Widgets.caption(
                        action.shortcut().map(KeyCombination::getDisplayText).orElse("")));
        line.setOpacity(action.isEnabled() ? 1 : 0.45);
        return line;
    }
}
