package org.tintsmith.ui.control;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.Project;
import org.tintsmith.ui.model.Document;

/** Says which sheets a part or a preset belongs to, and shares it with a tick. It is hidden while there is one sheet. */
public final class SheetsRow extends HBox {
    /** The part or the preset that is being edited. */
    public interface Owner {
        /** Empty if there is none. */
        Optional<SheetScope> sheets();

        void setOn(String sheet, boolean belongs);

        /** Gives it to every sheet, later ones too, or else to the current sheet alone. */
        void setEverywhere(boolean everywhere);
    }

    private final Document document;
    private final Owner owner;
    private final List<Action> more;
    private final MenuButton button;

    /** {@code more} stand at the end of the menu. */
    public SheetsRow(String id, Document document, Owner owner, List<Action> more) {
        this.document = document;
        this.owner = owner;
        this.more = more;
        button = Widgets.menu(id, "", "The sheets that have it. An edit changes them all", this::items);
        button.setGraphic(Icon.SHARE.node());
        button.getStyleClass().addAll("flat", "compact");
        button.setMinWidth(0);
        getStyleClass().add("row");
        getChildren().addAll(Widgets.heading("SHEETS"), button);
    }

    /** A submenu for each sheet, and one for no sheet, of the things that belong there. An empty one is left out. */
    public static <T> List<MenuItem> bySheet(
            Project project, List<T> things, BiPredicate<T, String> isOn, Function<T, Action> action) {
        Map<String, List<T>> lists = new LinkedHashMap<>();
        project.sheetNames()
                .forEach(sheet -> lists.put(
                        "From " + sheet,
                        things.stream().filter(thing -> isOn.test(thing, sheet)).toList()));
        lists.put(
                "On no sheet",
                things.stream()
                        .filter(thing -> project.sheetNames().stream().noneMatch(sheet -> isOn.test(thing, sheet)))
                        .toList());
        lists.values().removeIf(List::isEmpty);
        List<MenuItem> menus = new ArrayList<>();
        lists.forEach((title, list) -> {
            Menu menu = new Menu(
                    title, null, list.stream().map(action).map(Action::menuItem).toArray(MenuItem[]::new));
            menu.setMnemonicParsing(false);
            menus.add(menu);
        });
        return menus;
    }

    public void refresh() {
        List<String> all = document.project().sheetNames();
        Widgets.show(this, all.size() > 1 && owner.sheets().isPresent());
        owner.sheets()
                .ifPresent(
                        scope -> button.setText(scope.isAll() ? "Every sheet" : String.join(", ", scope.among(all))));
    }

    private List<MenuItem> items() {
        SheetScope scope = owner.sheets().orElse(SheetScope.ALL);
        List<MenuItem> items = new ArrayList<>();
        for (String sheet : document.project().sheetNames()) {
            items.add(new Action(sheet, () -> owner.setOn(sheet, !scope.includes(sheet)))
                    .selectedWhen(() -> scope.includes(sheet))
                    .menuItem());
        }
        items.add(new SeparatorMenuItem());
        items.add(new Action("Every sheet, and later ones", () -> owner.setEverywhere(!scope.isAll()))
                .selectedWhen(scope::isAll)
                .menuItem());
        more.forEach(action -> items.add(action.menuItem()));
        return items;
    }
}
