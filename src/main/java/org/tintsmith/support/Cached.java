package org.tintsmith.support;

import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A large value that is worked out when it is asked for, and may be dropped and worked out again. All of them share a
 * quarter of the heap, and the one that has gone unused for longest is dropped first. Threads may share it.
 */
public final class Cached<T> implements Supplier<T> {
    /** The bytes that all values may hold together. */
    public static final long BUDGET = Math.min(Runtime.getRuntime().maxMemory() / 4, 1L << 29);

    private static final int OVERHEAD = 256;
    private static final Map<Object, Slot> SLOTS = new LinkedHashMap<>(16, 0.75f, true);
    /** While a thread may not wait, the values that it has used. */
    private static final ThreadLocal<@Nullable Set<Slot>> USED = new ThreadLocal<>();

    private static long held;

    private static final class Slot {
        final long bytes;
        volatile @Nullable Object value;

        Slot(long bytes) {
            this.bytes = bytes;
        }
    }

    /** Ends work that may not wait. */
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
    private final long bytes;
    private final Supplier<T> source;

    /** Those with equal keys share one value. */
    public Cached(Object key, Class<T> type, long bytes, Supplier<T> source) {
        this.key = key;
        this.type = type;
        this.bytes = bytes + OVERHEAD;
        this.source = source;
    }

    /**
     * Runs {@code work} as far as the first value that is not held, and returns whether it ran to its end. That value
     * goes to {@code missing}, unless fetching it would drive out those that the work used before it.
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
        if (used.isEmpty() || used.stream().mapToLong(slot -> slot.bytes).sum() + wanted.bytes <= BUDGET * 3 / 4) {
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
        Set<Slot> used = USED.get();
        if (used != null && !isHeld()) {
            throw new MissingException(this);
        }
        Slot slot = reserve();
        if (used != null) {
            used.add(slot);
        }
        synchronized (slot) {
            Object value = slot.value;
            if (value == null) {
                value = source.get();
                slot.value = value;
            }
            return type.cast(value);
        }
    }

    /** The value, which takes no room if it had none. */
    public T getWithoutHolding() {
        Object known = peek();
        return known == null ? source.get() : type.cast(known);
    }

    private @Nullable Object peek() {
        synchronized (SLOTS) {
            Slot slot = SLOTS.get(key);
            return slot == null ? null : slot.value;
        }
    }

    /** Room is made before the memory is taken. A huge value counts as less than the budget, so that what is made from it does not drive it out. */
    private Slot reserve() {
        synchronized (SLOTS) {
            Slot slot = SLOTS.get(key);
            if (slot == null) {
                slot = new Slot(Math.min(bytes, BUDGET * 3 / 4));
                held += slot.bytes;
                for (Iterator<Slot> oldest = SLOTS.values().iterator(); held > BUDGET; oldest.remove()) {
                    held -= oldest.next().bytes;
                }
                SLOTS.put(key, slot);
            }
            return slot;
        }
    }
}
