package org.tintsmith.support;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out once, when it is first asked for. Threads may share it. */
public final class Remembered<T> implements Supplier<T> {
    private final Supplier<T> source;
    private @Nullable T value;

    public Remembered(Supplier<T> source) {
        this.source = source;
    }

    @Override
    public synchronized T get() {
        if (value == null) {
            value = source.get();
        }
        return value;
    }
}
