package org.tintsmith.ui.feature.export;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;

/** Counts the last build's notes in the status line, and shows them on a click. With none, it takes no room. */
final class BuildNotes extends Button {
    private static final int WIDTH = 480;
    private static final int MAX_HEIGHT = 360;

    private final ObservableValue<List<String>> notes;

    BuildNotes(ObservableValue<List<String>> notes) {
        this.notes = notes;
        Widgets.named(this, "build-notes", "Read what the last build had to say");
        getStyleClass().addAll("flat", "compact");
        setGraphic(Widgets.styled(Icon.WARNING.node(), "doubt"));
        setMinWidth(USE_PREF_SIZE);
        setOnAction(event -> Widgets.popUp(this, list()));
        Signal.follow(
                () -> {
                    setText(Words.count(notes.getValue().size(), "build note"));
                    Widgets.show(this, !notes.getValue().isEmpty());
                },
                notes);
    }

    private Node list() {
        VBox lines = Widgets.column(
                notes.getValue().stream().map(BuildNotes::paragraph).toArray(Node[]::new));
        lines.setId("build-note-list");

        ScrollPane scroller = Widgets.scrolling(lines);
        scroller.setMaxHeight(MAX_HEIGHT);
        return Widgets.column(Widgets.heading("NOTES FROM THE LAST BUILD"), scroller);
    }

    /** Unlike a label, a text knows its wrapped height before it is laid out, which the scroll pane needs. */
    private static Text paragraph(String note) {
        Text text = Widgets.styled(new Text(note), Styles.TEXT);
        text.setWrappingWidth(WIDTH);
        return text;
    }
}
