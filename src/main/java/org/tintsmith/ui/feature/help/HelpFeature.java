package org.tintsmith.ui.feature.help;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import org.tintsmith.support.Resources;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Dialogs;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;

/** The command search, the list of shortcuts, and the About box. */
public final class HelpFeature implements Feature {

    @Override
    public void install(Workbench window) {
        CommandSearch search = new CommandSearch(window.menus);
        Action find =
                new Action("Find a command…", search::open).icon(Icon.SEARCH).key("Shortcut+Shift+P");
        window.add(Workbench.Area.OVER_ALL, search);
        window.add(Workbench.Area.TOOL_BAR_START, find.iconButton());
        window.menus.add(
                MenuGroup.HELP,
                find,
                new Action("Shortcuts", () -> show(window.stage, "Shortcuts", new ShortcutList(window.menus)))
                        .key("F1"),
                new Action("About Tintsmith", () -> showAbout(window.stage)));
    }

    private static void showAbout(Window owner) {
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
        Dialogs.setUpModal(dialog, owner, title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }
}
