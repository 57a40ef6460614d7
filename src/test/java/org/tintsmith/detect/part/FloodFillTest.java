package org.tintsmith.detect.part;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tintsmith.image.Texel;

class FloodFillTest {
    @Test
    void fillsEveryShadeOfTheMaterial() {
        assertThat(FloodFill.from(Drawings.SWORD, new Texel(10, 2), 1))
                .containsExactlyInAnyOrderElementsOf(Drawings.texels(Drawings.SWORD, Drawings.STEEL));
    }

    @Test
    void crossesCornersButNotGaps() {
        assertThat(FloodFill.from(Drawings.draw("b...b", ".b..b", "..b.."), new Texel(0, 0), 1))
                .containsExactly(new Texel(0, 0), new Texel(1, 1), new Texel(2, 2));
    }

    @Test
    void aShortReachKeepsToOneShade() {
        assertThat(FloodFill.from(Drawings.SWORD, new Texel(10, 2), 0.25))
                .containsExactlyInAnyOrderElementsOf(Drawings.texels(Drawings.SWORD, "c"));
    }

    @Test
    void fillsNothingFromTheClear() {
        assertThat(FloodFill.from(Drawings.SWORD, new Texel(0, 0), 1)).isEmpty();
    }
}
