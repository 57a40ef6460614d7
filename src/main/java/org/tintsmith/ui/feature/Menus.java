package org.tintsmith.ui.feature;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.model.Signal;

/** The actions that features have registered, by their place in the menus. A shortcut works once its action is here. */
public final class Menus {
    /** An action, with the title of the submenu that holds it, or none. */
    public record Listed(String submenu, Action action) {}

    private record Entry(String submenu, Supplier<List<Action>> actions, Supplier<MenuItem> item) {}

    private final Map<MenuGroup, List<Entry>> groups = new EnumMap<>(MenuGroup.class);

    public void add(MenuGroup group, Action... actions) {
        add(group, List.of(actions));
    }

    public void add(MenuGroup group, List<Action> actions) {
        actions.forEach(action -> entries(group).add(new Entry("", () -> List.of(action), action::menuItem)));
    }

    /** A line stands between two of the submenu's sections. */
    public void addSubmenu(MenuGroup group, String title, List<List<Action>> sections) {
        entries(group)
                .add(new Entry(
                        title,
                        () -> sections.stream().flatMap(List::stream).toList(),
                        () -> new Menu(
                                title,
                                null,
                                separated(sections.stream().map(Menus::items).toList()))));
    }

    /** Adds a submenu whose actions are asked for each time that its menu opens. */
    public void addChangingSubmenu(MenuGroup group, String title, Supplier<List<Action>> actions) {
        entries(group).add(new Entry(title, actions, () -> {
            Menu submenu = new Menu(title);
            Signal.onChange(
                    () -> submenu.getParentMenu().addEventHandler(Menu.ON_SHOWING, event -> {
                        submenu.getItems().setAll(items(actions.get()));
                        submenu.setDisable(submenu.getItems().isEmpty());
                    }),
                    submenu.parentMenuProperty());
            return submenu;
        }));
    }

    /** Every action of a menu and of its submenus, in order. */
    public List<Listed> actions(MenuGroup.MenuName menu) {
        return groupsOf(menu)
                .flatMap(List::stream)
                .flatMap(entry -> entry.actions.get().stream().map(action -> new Listed(entry.submenu, action)))
                .toList();
    }

    /** Builds the items of a menu. */
    public MenuItem[] build(MenuGroup.MenuName menu) {
        return separated(groupsOf(menu)
                .map(group -> group.stream().map(entry -> entry.item.get()).toList())
                .toList());
    }

    private List<Entry> entries(MenuGroup group) {
        return groups.computeIfAbsent(group, absent -> new ArrayList<>());
    }

    private Stream<List<Entry>> groupsOf(MenuGroup.MenuName menu) {
        return groups.entrySet().stream()
                .filter(group -> group.getKey().menu() == menu)
                .map(Map.Entry::getValue);
    }

    private static List<MenuItem> items(List<Action> actions) {
        return actions.stream().map(Action::menuItem).toList();
    }

    private static MenuItem[] separated(List<List<MenuItem>> sections) {
        return sections.stream()
                .flatMap(section -> Stream.concat(Stream.of(new SeparatorMenuItem()), section.stream()))
                .skip(1)
                .toArray(MenuItem[]::new);
    }
}
