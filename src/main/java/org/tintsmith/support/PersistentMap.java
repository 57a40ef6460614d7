package org.tintsmith.support;

import java.lang.ref.WeakReference;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.IntTreePMap;
import org.pcollections.PMap;

/**
 * Adds a cheap {@code equals} and {@code hashCode} to the immutable maps of PCollections, which visit every entry for
 * both. The entries are spread over buckets, and two versions of a map are compared only in the buckets that they do
 * not share. Keys and values must be immutable.
 */
public final class PersistentMap<K, V> extends AbstractMap<K, V> {
    private static final int BUCKETS = 509;

    /** The owner is held weakly, since an undo history keeps old maps for a long time. */
    private record MissingKeys<K>(WeakReference<Object> owner, List<K> keys) {}

    /** No bucket is empty, so equal maps have equal buckets. */
    private final PMap<Integer, PMap<K, V>> buckets;

    private final int size;
    private final int hash;

    /** The last answer of {@link #keysMissingFrom}, which all versions with the same keys share. */
    private final AtomicReference<@Nullable MissingKeys<K>> missing;

    private PersistentMap(
            PMap<Integer, PMap<K, V>> buckets, int size, int hash, AtomicReference<@Nullable MissingKeys<K>> missing) {
        this.buckets = buckets;
        this.size = size;
        this.hash = hash;
        this.missing = missing;
    }

    /** A map that is already persistent is returned as it is. */
    public static <K, V> PersistentMap<K, V> copyOf(Map<K, V> map) {
        if (map instanceof PersistentMap<K, V> persistent) {
            return persistent;
        }
        PersistentMap<K, V> copy = new PersistentMap<>(IntTreePMap.empty(), 0, 0, new AtomicReference<>());
        for (Map.Entry<K, V> entry : map.entrySet()) {
            copy = copy.with(entry.getKey(), entry.getValue());
        }
        return copy;
    }

    /** A copy in which the key has this value. Null removes the key. */
    public PersistentMap<K, V> with(K key, @Nullable V value) {
        int index = indexOf(key);
        PMap<K, V> before = buckets.getOrDefault(index, HashTreePMap.empty());
        V old = before.get(key);
        if (Objects.equals(old, value)) {
            return this;
        }
        PMap<K, V> after = value == null ? before.minus(key) : before.plus(key, value);
        return new PersistentMap<>(
                after.isEmpty() ? buckets.minus(index) : buckets.plus(index, after),
                size + after.size() - before.size(),
                hash - entryHash(key, old) + entryHash(key, value),
                after.size() == before.size() ? missing : new AtomicReference<>());
    }

    /** The keys that have another value, or none, in the other map. */
    public Set<K> keysDifferingFrom(PersistentMap<K, V> other) {
        Set<K> differing = new HashSet<>();
        Set<Integer> used = new HashSet<>(buckets.keySet());
        used.addAll(other.buckets.keySet());
        for (Integer index : used) {
            PMap<K, V> own = buckets.getOrDefault(index, HashTreePMap.empty());
            PMap<K, V> theirs = other.buckets.getOrDefault(index, HashTreePMap.empty());
            if (!own.equals(theirs)) {
                Stream.concat(own.keySet().stream(), theirs.keySet().stream())
                        .filter(key -> !Objects.equals(own.get(key), theirs.get(key)))
                        .forEach(differing::add);
            }
        }
        return differing;
    }

    /** The keys that an immutable owner does not have. The answer is reused until the owner or the keys change. */
    public <T> List<K> keysMissingFrom(T owner, BiPredicate<T, K> has) {
        MissingKeys<K> known = missing.get();
        if (known == null || !known.owner.refersTo(owner)) {
            known = new MissingKeys<>(
                    new WeakReference<>(owner),
                    keySet().stream().filter(key -> !has.test(owner, key)).toList());
            missing.set(known);
        }
        return known.keys;
    }

    @Override
    public @Nullable V get(Object key) {
        PMap<K, V> bucket = buckets.get(indexOf(key));
        return bucket == null ? null : bucket.get(key);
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
                return buckets.values().stream()
                        .flatMap(bucket -> bucket.entrySet().stream())
                        .iterator();
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PersistentMap<?, ?> map
                ? hash == map.hash && buckets.equals(map.buckets)
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static int indexOf(Object key) {
        return Math.floorMod(key.hashCode(), BUCKETS);
    }

    private static int entryHash(Object key, @Nullable Object value) {
        return value == null ? 0 : key.hashCode() ^ value.hashCode();
    }
}
