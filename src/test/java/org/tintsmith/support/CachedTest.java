package org.tintsmith.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CachedTest {
    private static Cached<String> taking(double shareOfBudget) {
        return new Cached<>(new Object(), String.class, (long) (shareOfBudget * Cached.BUDGET), () -> "value");
    }

    @Test
    void theLeastRecentlyUsedValueGoesHoweverOftenItWasUsed() {
        Cached<String> popular = taking(0.4);
        Cached<String> recent = taking(0.4);
        Cached<String> newest = taking(0.4);
        recent.get();
        for (int use = 0; use < 100; use++) {
            popular.get();
        }
        recent.get();
        newest.get();
        assertThat(List.of(popular, recent, newest)).map(Cached::isHeld).containsExactly(false, true, true);
    }

    @Test
    void aValueLargerThanTheBudgetIsAskedForAndThenHeld() {
        Cached<String> huge = taking(10);
        List<Cached<?>> missing = new ArrayList<>();
        assertThat(Cached.withoutWaiting(huge::get, missing::add)).isFalse();
        assertThat(missing).containsExactly(huge);
        assertThat(huge.isHeld()).isFalse();
        huge.get();
        taking(0.1).get();
        assertThat(Cached.withoutWaiting(huge::get, missing::add)).isTrue();
    }
}
