package org.tintsmith.ui.window;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import org.tintsmith.support.Resources;
import org.tintsmith.ui.control.DialogPrompts;
import org.tintsmith.ui.control.Widgets;

/** The list of shortcuts, and the About box. */
final class HelpDialogs {
    /** What no menu item can show. */
    private static final List<List<String>> GESTURES = List.of(
            List.of("See the original", "Hold O"),
            List.of("Zoom at the pointer", "Wheel"),
            List.of("Pan", "Drag, or Space+drag"),
            List.of("Move the grip freely", "Shift+drag"),
            List.of("Nudge the grip, on the canvas", "Arrows"),
            List.of("Nudge it finely", "Shift+arrows"),
            List.of("Pick a colour on the sprite", "Ctrl/Cmd+click"),
            List.of("Select several sprites", "Shift or Ctrl/Cmd+click"));

    private static final int COLUMNS = 3;

    private HelpDialogs() {}

    static void showShortcuts(Window owner, List<Menu> menus) {
        List<List<String>> lines = Stream.concat(menus.stream().flatMap(HelpDialogs::shortcuts), GESTURES.stream())
                .toList();
        int rows = (lines.size() + COLUMNS - 1) / COLUMNS;
        GridPane table = Widgets.styled(new GridPane(), "shortcuts");
        for (int i = 0; i < lines.size(); i++) {
            table.add(new Label(lines.get(i).get(0)), i / rows * 2, i % rows);
            table.add(Widgets.styled(Widgets.caption(lines.get(i).get(1)), "keys"), i / rows * 2 + 1, i % rows);
        }
        show(owner, "Shortcuts", table);
    }

    static void showAbout(Window owner) {
        Label about = Widgets.paragraph(
                "Tint variants, shapes and grips for sprite sheets.\n\nJava "
                        + Runtime.version().feature() + " and JavaFX " + System.getProperty("javafx.version")
                        + ", with AtlantaFX, ControlsFX, Ikonli, Material Design Icons, PNGJ, Jackson, Woodstox, picocli and directories-jvm.");
        about.setPrefWidth(320);
        show(
                owner,
                "About Tintsmith",
                new HBox(
                        16,
                        new ImageView(Resources.url("ui/icons/tintsmith-128.png")),
                        Widgets.column(
                                Widgets.styled(new Label("Tintsmith " + Resources.version()), Styles.TITLE_3), about)));
    }

    private static Stream<List<String>> shortcuts(MenuItem item) {
        if (item instanceof Menu menu) {
            return menu.getItems().stream().flatMap(HelpDialogs::shortcuts);
        }
        return Stream.ofNullable(item.getAccelerator())
                .map(keys -> List.of(item.getText().replaceAll("…|:.*", ""), keys.getDisplayText()));
    }

    private static void show(Window owner, String title, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        DialogPrompts.adopt(dialog, owner, title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }
}
