package org.tintsmith.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.testing.Pictures;

class VisionTest {
    @ParameterizedTest
    @EnumSource(Vision.class)
    void greysStayAsTheyAre(Vision vision) {
        PixelBuffer greys = Pictures.drawn(256, 1, (x, y) -> Argb.pack(255, x, x, x));
        PixelBuffer seen = greys.map(pixel -> pixel);
        vision.simulate(seen);
        Pictures.assertSame(seen, greys);
    }

    /** Red in linear light is (1, 0, 0), so each result is its matrix's first column, clipped and encoded. */
    @ParameterizedTest
    @CsvSource({
        "NORMAL, ff0000",
        "PROTANOPIA, 6d5f00",
        "DEUTERANOPIA, a39000",
        "TRITANOPIA, ff000f",
        "GREYSCALE, 7f7f7f"
    })
    void redIsSeenAsThePublishedMatricesSay(Vision vision, String expected) {
        PixelBuffer red = Pictures.drawn(1, 1, (x, y) -> 0xffff0000);
        vision.simulate(red);
        assertThat(Rgb.of(red.get(0, 0))).isEqualTo(Rgb.parse(expected));
    }
}
