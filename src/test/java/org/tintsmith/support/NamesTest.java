package org.tintsmith.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource({
        "sword*, sword_gold, true",
        "*/axe, tools/axe, true",
        "?, 12, false",
        "1[0-2], 12, true",
        "1[!0-2], 12, false",
        "a.b, axb, false",
        "[z-a], [z-a], true",
        "(, (, true"
    })
    void aGlobMatchesWholeNames(String glob, String name, boolean matches) {
        assertThat(new Glob(glob).matches(name)).isEqualTo(matches);
    }

    @Test
    void aCopyOfACopyTakesTheNextNumber() {
        assertThat(UniqueNames.beside(Stream.of("gold", "gold 2"), "gold 2")).isEqualTo("gold 3");
        assertThat(UniqueNames.beside(Stream.of("tier 1"), "tier 1")).isEqualTo("tier 1 2");
    }

    @Test
    void aNumberedNameNeverTakesOneThatIsInUse() {
        UniqueNames names = new UniqueNames("~");
        assertThat(Stream.of("a", "a~2", "a", "a~3").map(names::claim)).containsExactly("a", "a~2", "a~3", "a~3~2");
    }
}
