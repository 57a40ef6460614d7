package org.tintsmith.support;

import java.lang.ref.WeakReference;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map whose changed copies share all but one path with it. An edit is cheap in time and in memory, and
 * {@link #equals} skips what two versions share. Keys and values must be immutable.
 *
 * <p>It is a trie of fixed depth over the keys' hashes, with small maps as its leaves and null for an empty branch, so
 * equal maps have one shape. Its 32,768 leaves suit up to a few hundred thousand entries.
 */
public final class PersistentMap<K, V> extends AbstractMap<K, V> {
    private static final int BITS = 5;
    private static final int DEPTH = 3;

    /** The owner is held weakly, since an undo history keeps old maps for long. */
    private record Missing<K>(WeakReference<Object> owner, List<K> keys) {}

    private final @Nullable Object root;
    private final int size;
    private final int hash;

    /** Shared by the versions that differ only in their values. */
    private final AtomicReference<@Nullable Missing<K>> missing;

    private PersistentMap(@Nullable Object root, int size, int hash, AtomicReference<@Nullable Missing<K>> missing) {
        this.root = root;
        this.size = size;
        this.hash = hash;
        this.missing = missing;
    }

    /** Gives back a map that already is one. */
    public static <K, V> PersistentMap<K, V> copyOf(Map<K, V> map) {
        if (map instanceof PersistentMap<K, V> persistent) {
            return persistent;
        }
        PersistentMap<K, V> copy = new PersistentMap<>(null, 0, 0, new AtomicReference<>());
        for (Map.Entry<K, V> entry : map.entrySet()) {
            copy = copy.with(entry.getKey(), entry.getValue());
        }
        return copy;
    }

    /** A copy in which the key has this value. Null removes the key. */
    public PersistentMap<K, V> with(K key, @Nullable V value) {
        V old = get(key);
        if (Objects.equals(old, value)) {
            return this;
        }
        Map<K, V> leaf = new HashMap<>(leafOf(key));
        leaf.compute(key, (same, replaced) -> value);
        int growth = (value == null ? 0 : 1) - (old == null ? 0 : 1);
        return new PersistentMap<>(
                replaced(root, 0, key, leaf.isEmpty() ? null : Map.copyOf(leaf)),
                size + growth,
                hash - entryHash(key, old) + entryHash(key, value),
                growth == 0 ? missing : new AtomicReference<>());
    }

    /** The keys that an immutable owner does not have. The last owner's answer is reused until a key comes or goes. */
    public <T> List<K> keysMissingFrom(T owner, BiPredicate<T, K> has) {
        Missing<K> known = missing.get();
        if (known == null || !known.owner.refersTo(owner)) {
            known = new Missing<>(
                    new WeakReference<>(owner),
                    entries().stream()
                            .map(Map.Entry::getKey)
                            .filter(key -> !has.test(owner, key))
                            .toList());
            missing.set(known);
        }
        return known.keys;
    }

    @Override
    public @Nullable V get(Object key) {
        return leafOf(key).get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return entries().iterator();
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        // deepEquals does not descend into a branch that is the same object on both sides.
        return other instanceof PersistentMap<?, ?> map
                ? hash == map.hash && Objects.deepEquals(root, map.root)
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private Map<K, V> leafOf(Object key) {
        Object node = root;
        for (int level = 0; node instanceof Object[] branches; level++) {
            node = branches[branch(key, level)];
        }
        return asLeaf(node);
    }

    private List<Map.Entry<K, V>> entries() {
        List<Map.Entry<K, V>> entries = new ArrayList<>(size);
        collect(root, entries);
        return Collections.unmodifiableList(entries);
    }

    private void collect(@Nullable Object node, List<Map.Entry<K, V>> entries) {
        if (node instanceof Object[] branches) {
            for (Object branch : branches) {
                collect(branch, entries);
            }
        } else {
            asLeaf(node).entrySet().forEach(entries::add);
        }
    }

    @SuppressWarnings("unchecked") // Only with() makes leaves.
    private Map<K, V> asLeaf(@Nullable Object node) {
        return node == null ? Map.of() : (Map<K, V>) node;
    }

    private static @Nullable Object replaced(@Nullable Object node, int level, Object key, @Nullable Object leaf) {
        if (level == DEPTH) {
            return leaf;
        }
        @Nullable Object[] branches = node == null ? new Object[1 << BITS] : ((Object[]) node).clone();
        int branch = branch(key, level);
        branches[branch] = replaced(branches[branch], level + 1, key, leaf);
        return leaf == null && Arrays.stream(branches).allMatch(Objects::isNull) ? null : branches;
    }

    private static int branch(Object key, int level) {
        return ((key.hashCode() * 0x9e3779b1) << (BITS * level)) >>> (Integer.SIZE - BITS);
    }

    private static int entryHash(Object key, @Nullable Object value) {
        return value == null ? 0 : key.hashCode() ^ value.hashCode();
    }
}
