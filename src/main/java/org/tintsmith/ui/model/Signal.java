package org.tintsmith.ui.model;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;

/** An observable with no value: it only says that something changed. */
public final class Signal implements Observable {
    private final List<InvalidationListener> listeners = new CopyOnWriteArrayList<>();

    /** Runs {@code reaction} now, and whenever one of the sources changes. */
    public static void follow(Runnable reaction, Observable... sources) {
        onChange(reaction, sources);
        reaction.run();
    }

    public static void onChange(Runnable reaction, Observable... sources) {
        for (Observable source : sources) {
            if (source instanceof ObservableValue<?> value) {
                // Unlike an invalidation listener, this hears every change, whether or not the value was read.
                value.addListener((property, before, after) -> reaction.run());
            } else {
                source.addListener(changed -> reaction.run());
            }
        }
    }

    public void fire() {
        listeners.forEach(listener -> listener.invalidated(this));
    }

    @Override
    public void addListener(InvalidationListener listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(InvalidationListener listener) {
        listeners.remove(listener);
    }
}
