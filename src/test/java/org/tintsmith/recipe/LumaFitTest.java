package org.tintsmith.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rule's own examples, worked out from the manual. */
class LumaFitTest {
    @Test
    void theEndsSpanTheShadesAndTheMeanTakesTheMiddle() {
        LumaFit fit = fit(60, 10, 100, 10, 180, 10);
        assertThat(fit).isEqualTo(new LumaFit(60, 113, 180));
        assertThat(IntStream.of(60, 100, 113, 180).map(luma -> fit.colorAt(luma, position -> position)))
                .containsExactly(0, 97, 128, 255);
    }

    @Test
    void straysDoNotSetTheSpanAndGoPastTheEnds() {
        LumaFit fit = fit(0, 1, 60, 10, 100, 10, 180, 10, 255, 1);
        assertThat(fit).isEqualTo(fit(60, 10, 100, 10, 180, 10));
        assertThat(fit.colorAt(0, position -> 0x804020)).isEqualTo(0x70381c);
        assertThat(fit.colorAt(205, position -> 0x00c0ff)).isEqualTo(0x55d5ff);
        assertThat(fit.colorAt(255, position -> 0x804020)).isEqualTo(0xffffff);
    }

    @Test
    void everyFlatColourTakesTheMiddle() {
        assertThat(IntStream.range(0, 256).map(luma -> fit(luma, 5).colorAt(luma, position -> position)))
                .containsOnly(128);
    }

    @Test
    void flatArtStaysAboutTheMiddle() {
        assertThat(fit(100, 5, 110, 5, 120, 5)).as("close shades").isEqualTo(new LumaFit(62, 110, 158));
        assertThat(fit(150, 5, 200, 5)).as("two tones").isEqualTo(new LumaFit(127, 175, 223));
        assertThat(fit(100, 1, 160, 1, 200, 8)).as("a pale body").isEqualTo(new LumaFit(100, 186, 272));
    }

    @Test
    void theMiddleKeepsAwayFromTheEnds() {
        assertThat(fit(40, 5, 50, 10, 240, 1)).isEqualTo(new LumaFit(40, 90, 240));
    }

    @Test
    void withNoArtEachLumaIsItsPosition() {
        assertThat(IntStream.range(0, 256)).allMatch(luma -> fit().colorAt(luma, position -> position) == luma);
    }

    /** Takes pairs of a luma and its texels. */
    private static LumaFit fit(int... pairs) {
        long[] texels = new long[256];
        for (int i = 0; i < pairs.length; i += 2) {
            texels[pairs[i]] = pairs[i + 1];
        }
        return LumaFit.of(texels);
    }
}
