package org.tintsmith.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    @ParameterizedTest
    @ValueSource(
            longs = {0, 999, 1000, 1005, 32_000, 1_002_030, -999, -1000, -1_234_005, Long.MAX_VALUE, Long.MIN_VALUE})
    void aCountIsGroupedAsTheFormatterGroupsIt(long count) {
        assertThat(Words.count(count)).isEqualTo(String.format(Locale.ROOT, "%,d", count));
    }
}
