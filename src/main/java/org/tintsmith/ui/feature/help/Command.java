package org.tintsmith.ui.feature.help;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Menus;

/** An action as the command search lists it. {@code place} says where else it is found, such as "View". */
record Command(String name, String place, Action action) {
    /** Every action of the menus, and then those that are only a button of the window as it is now. */
    static List<Command> allOf(Menus menus, Node window) {
        Set<String> names = new HashSet<>();
        return Stream.concat(
                        Stream.of(MenuGroup.MenuName.values()).flatMap(menu -> inMenu(menus, menu)),
                        buttonsIn(window)
                                .map(action -> new Command(action.label().get(), "", action)))
                .filter(command -> names.add(command.name))
                .toList();
    }

    /** The commands that have every typed word. Those that can run come first, and then the closest names. */
    static List<Command> matching(List<Command> commands, String typed) {
        String wanted = plain(typed);
        List<String> words = List.of(wanted.split(" "));
        return commands.stream()
                .filter(command -> words.stream().allMatch(plain(command.name + " " + command.place)::contains))
                .sorted(Comparator.comparing((Command command) -> !command.action.isEnabled())
                        .thenComparingInt(command -> command.distanceTo(wanted)))
                .toList();
    }

    private int distanceTo(String wanted) {
        String own = plain(name);
        return own.equals(wanted) ? 0 : own.startsWith(wanted) ? 1 : own.contains(" " + wanted) ? 2 : 3;
    }

    /** Case, punctuation and the two spellings of "colour" make no difference. */
    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replace("colou", "colo")
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
    }

    private static Stream<Command> inMenu(Menus menus, MenuGroup.MenuName menu) {
        return menus.actions(menu).stream()
                .map(listed -> new Command(
                        (listed.submenu().isEmpty() ? "" : listed.submenu() + ": ")
                                + listed.action().label().get(),
                        menu.title().replace("_", ""),
                        listed.action()));
    }

    private static Stream<Action> buttonsIn(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        return Stream.concat(
                Action.behind(node).stream(),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(Command::buttonsIn)
                        : Stream.empty());
    }
}
