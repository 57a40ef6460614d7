package org.tintsmith.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PersistentMapTest {
    @Test
    void everyVersionEqualsAHashMapWithTheSameEdits() {
        Random random = new Random(5);
        Map<String, Integer> plain = new HashMap<>();
        PersistentMap<String, Integer> map = PersistentMap.copyOf(plain);
        List<Map.Entry<Map<String, Integer>, Map<String, Integer>>> versions = new ArrayList<>();
        for (int edit = 0; edit < 2000; edit++) {
            // "Aa" and "BB" have one hash.
            String key = (random.nextBoolean() ? "Aa" : "BB") + random.nextInt(40);
            Integer value = random.nextBoolean() ? null : random.nextInt(3);
            plain.compute(key, (same, old) -> value);
            PersistentMap<String, Integer> next = map.with(key, value);
            assertThat(next.equals(map)).isEqualTo(plain.equals(map));
            map = next;
            versions.add(Map.entry(map, Map.copyOf(plain)));
        }
        for (var version : versions) {
            assertThat(version.getKey())
                    .isEqualTo(version.getValue())
                    .isEqualTo(PersistentMap.copyOf(version.getValue()))
                    .hasSameHashCodeAs(version.getValue());
            assertThat(new HashMap<>(version.getKey())).isEqualTo(version.getValue());
        }
    }

    @Test
    void comparingVersionsSkipsWhatTheyShare() {
        AtomicInteger visits = new AtomicInteger();
        record Key(int number, AtomicInteger visits) {
            @Override
            public boolean equals(Object other) {
                visits.incrementAndGet();
                return other instanceof Key key && key.number == number;
            }

            @Override
            public int hashCode() {
                return number;
            }
        }
        PersistentMap<Key, Integer> map = PersistentMap.copyOf(
                IntStream.range(0, 10_000).boxed().collect(Collectors.toMap(i -> new Key(i, visits), i -> i)));
        visits.set(0);
        assertThat(map.with(new Key(7, visits), -1).with(new Key(7, visits), 7).equals(map))
                .isTrue();
        assertThat(visits).hasValueLessThan(100);
    }

    @Test
    void missingKeysFollowTheKeysAndTheOwner() {
        Set<String> owner = Set.of("a");
        PersistentMap<String, Integer> map = PersistentMap.copyOf(Map.of("a", 1, "b", 2));
        List<String> missing = map.keysMissingFrom(owner, Set::contains);
        assertThat(map.with("a", 3).keysMissingFrom(owner, Set::contains))
                .containsExactly("b")
                .isSameAs(missing);
        assertThat(map.with("b", null).keysMissingFrom(owner, Set::contains)).isEmpty();
        assertThat(map.with("c", 1).keysMissingFrom(owner, Set::contains)).containsExactlyInAnyOrder("b", "c");
        assertThat(map.keysMissingFrom(Set.of("b"), Set::contains)).containsExactly("a");
    }
}
