package org.tintsmith.support;

import static java.util.Objects.requireNonNullElse;

import com.google.common.cache.CacheBuilder;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A handle on a large value in the shared cache. The value is computed when it is asked for, and again if it has been
 * evicted since. Threads may share a handle.
 */
public final class Cached<T> implements Supplier<T> {
    /** The bytes that all values may hold together. */
    public static final long BUDGET = Math.min(Runtime.getRuntime().maxMemory() / 4, 1L << 29);

    /** No value weighs more than this, so that a huge one is not evicted by the small ones that are made from it. */
    private static final long MAX_WEIGHT = BUDGET * 3 / 4;

    private static final int OVERHEAD = 256;

    /** Holds the cache, so that a start that needs none does not load Guava's classes. */
    private static final class Store {
        /**
         * With one segment, Guava evicts strictly the least recently used. A cache that admits by frequency, as
         * Caffeine does, could evict a page between its loading and the repaint that asked for it.
         */
        static final Map<Object, Slot> SLOTS = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumWeight(BUDGET)
                .<Object, Slot>weigher((key, slot) -> slot.weight)
                .build()
                .asMap();
    }

    /** The values that this thread has used within {@link #withoutWaiting}, or null outside it. */
    private static final ThreadLocal<@Nullable Set<Slot>> USED = new ThreadLocal<>();

    /** A slot enters the cache empty, so that room is made before its value takes the memory. */
    private static final class Slot {
        final int weight;
        volatile @Nullable Object value;

        Slot(int weight) {
            this.weight = weight;
        }
    }

    /** Ends the work of {@link #withoutWaiting} at a value that is not in the cache. */
    private static final class MissingException extends RuntimeException {
        private static final long serialVersionUID = 1;
        final transient Cached<?> missing;

        MissingException(Cached<?> missing) {
            super(null, null, false, false);
            this.missing = missing;
        }
    }

    private final Object key;
    private final Class<T> type;
    private final int weight;
    private final Supplier<T> source;

    /** Handles with equal keys share one value. */
    public Cached(Object key, Class<T> type, long bytes, Supplier<T> source) {
        this.key = key;
        this.type = type;
        this.weight = (int) Math.min(bytes + OVERHEAD, MAX_WEIGHT);
        this.source = source;
    }

    /**
     * Runs {@code work} as far as the first value that is not in the cache, and returns whether it ran to its end. That
     * value goes to {@code missing}, unless loading it would evict the ones that the work used before it.
     */
    public static boolean withoutWaiting(Runnable work, Consumer<Cached<?>> missing) {
        Set<Slot> outer = USED.get();
        Set<Slot> used = outer == null ? new HashSet<>() : outer;
        Cached<?> wanted;
        USED.set(used);
        try {
            work.run();
            return true;
        } catch (MissingException stopped) {
            wanted = stopped.missing;
        } finally {
            USED.set(outer);
        }
        if (used.stream().mapToLong(slot -> slot.weight).sum() + wanted.weight <= MAX_WEIGHT) {
            missing.accept(wanted);
        }
        return false;
    }

    public Object key() {
        return key;
    }

    public boolean isHeld() {
        return peek() != null;
    }

    @Override
    public T get() {
        Slot slot = Store.SLOTS.get(key);
        Set<Slot> used = USED.get();
        if (used != null) {
            if (slot == null || slot.value == null) {
                throw new MissingException(this);
            }
            used.add(slot);
        }
        if (slot == null) {
            Slot empty = new Slot(weight);
            slot = requireNonNullElse(Store.SLOTS.putIfAbsent(key, empty), empty);
        }
        return valueIn(slot);
    }

    /** Returns the value without adding it to the cache. */
    public T getWithoutHolding() {
        Object known = peek();
        return known == null ? source.get() : type.cast(known);
    }

    private T valueIn(Slot slot) {
        synchronized (slot) {
            Object value = slot.value;
            if (value == null) {
                value = source.get();
                slot.value = value;
            }
            return type.cast(value);
        }
    }

    private @Nullable Object peek() {
        Slot slot = Store.SLOTS.get(key);
        return slot == null ? null : slot.value;
    }
}
