package org.tintsmith.support;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Changed copies of immutable lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> replaced(List<T> list, int index, T item) {
        return changed(list, copy -> copy.set(index, item));
    }

    public static <T> List<T> inserted(List<T> list, int index, T item) {
        return changed(list, copy -> copy.add(index, item));
    }

    public static <T> List<T> appended(List<T> list, T item) {
        return inserted(list, list.size(), item);
    }

    public static <T> List<T> removed(List<T> list, int index) {
        return changed(list, copy -> copy.remove(index));
    }

    public static <T> List<T> moved(List<T> list, int from, int to) {
        return changed(list, copy -> copy.add(to, copy.remove(from)));
    }

    /** The item that follows this one. The first follows the last. */
    public static <T> T after(List<T> list, T item) {
        return list.get((list.indexOf(item) + 1) % list.size());
    }

    private static <T> List<T> changed(List<T> list, Consumer<List<T>> change) {
        List<T> copy = new ArrayList<>(list);
        change.accept(copy);
        return List.copyOf(copy);
    }
}
