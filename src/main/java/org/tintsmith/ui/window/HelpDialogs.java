package org.tintsmith.ui.window;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import org.tintsmith.support.Resources;
import org.tintsmith.ui.control.DialogPrompts;
import org.tintsmith.ui.control.Widgets;

/** The list of shortcuts, and the About box. */
final class HelpDialogs {

    private HelpDialogs() {}

    static void showShortcuts(Window owner, List<Menu> menus) {
        show(owner, "Shortcuts", new ShortcutList(menus));
    }

    static void showAbout(Window owner) {
        Label about = Widgets.paragraph("Tint variants, shapes and grips for sprite sheets.\n\nJava "
                + Runtime.version().feature() + " and JavaFX " + System.getProperty("javafx.version")
                + ", with AtlantaFX, ControlsFX, Ikonli, Material Design Icons, PNGJ, libdeflate, Jackson,"
                + " Woodstox, dd-plist, Guava, PCollections and picocli.");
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

    private static void show(Window owner, String title, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        DialogPrompts.adopt(dialog, owner, title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }
}
