package org.tintsmith.ui.feature.help;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.ui.control.Keys;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Menus;
import org.tintsmith.ui.model.Signal;

/** Every shortcut and gesture, in groups, with a search. */
final class ShortcutList extends VBox {
    private static final int COLUMNS = 3;

    private record Line(String group, String what, String keys) {}

    /** What no menu item can show. */
    private static final List<Line> GESTURES = List.of(
            new Line("Canvas", "See the original", "Hold O"),
            new Line("Canvas", "Zoom at the pointer", "Wheel"),
            new Line("Canvas", "Pan", "Space+drag"),
            new Line("Canvas", "Move a grip or a point freely", "Shift+drag"),
            new Line("Canvas", "Nudge the grip", "Arrows"),
            new Line("Canvas", "Nudge it finely", "Shift+arrows"),
            new Line("Canvas", "Pick a colour", Keys.SHORTCUT + "+click"),
            new Line("Canvas", "Take away from a part", Keys.ALT + "+click"),
            new Line("Canvas", "Move a held item's grip", Keys.SHORTCUT + "+drag"),
            new Line("Lists", "Select several sprites", "Shift+click"),
            new Line("Lists", "Delete a preset, step, stop or part", "Delete"),
            new Line("Lists", "Clear the filter", "Escape"));

    private final List<Line> lines;
    private final HBox columns = new HBox(28);

    ShortcutList(Menus menus) {
        lines = Stream.concat(
                        MenuGroup.MenuName.inMenuBar().stream()
                                .flatMap(menu -> shortcuts(menu.title().replace("_", ""), menus.actions(menu))),
                        GESTURES.stream())
                .toList();
        TextField search = Widgets.named(new TextField(), "shortcut-search", "Search the shortcuts");
        search.setPromptText("Search");
        ScrollPane scroller = Widgets.scrolling(columns);
        scroller.setPrefViewportWidth(COLUMNS * 318);
        scroller.setMinHeight(500);
        scroller.setPrefHeight(500);
        getStyleClass().add("column");
        getChildren().addAll(search, scroller);
        Signal.follow(() -> show(search.getText().strip().toLowerCase(Locale.ROOT)), search.textProperty());
        Platform.runLater(search::requestFocus);
    }

    /** Each group goes to the column that is shortest so far. */
    private void show(String wanted) {
        List<VBox> boxes = Stream.generate(() -> Widgets.styled(new VBox(), "shortcut-group"))
                .limit(COLUMNS)
                .toList();
        lines.stream()
                .filter(line -> (line.group + " " + line.what + " " + line.keys)
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .collect(Collectors.groupingBy(Line::group, LinkedHashMap::new, Collectors.toList()))
                .forEach((group, found) -> {
                    List<Node> column = Collections.min(
                                    boxes,
                                    Comparator.comparingInt(
                                            box -> box.getChildren().size()))
                            .getChildren();
                    column.add(Widgets.heading(group.toUpperCase(Locale.ROOT)));
                    found.forEach(line -> column.add(
                            Widgets.row(new Label(line.what), Widgets.spacer(), Widgets.caption(line.keys))));
                    column.add(new Label());
                });
        columns.getChildren().setAll(boxes);
    }

    private static Stream<Line> shortcuts(String group, List<Menus.Listed> actions) {
        return actions.stream()
                .map(Menus.Listed::action)
                .flatMap(action -> action.shortcut().stream()
                        .map(keys ->
                                new Line(group, action.label().get().replaceAll("…|:.*", ""), keys.getDisplayText())));
    }
}
