package org.tintsmith.part;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.testing.Pictures;

class ShadesTest {
    @Test
    void countingPicturesEqualsAddingUpTheirMaps() {
        Random random = new Random(3);
        Shades.Builder direct = new Shades.Builder();
        Shades.Builder byMaps = new Shades.Builder();
        for (int round = 0; round < 20; round++) {
            PixelBuffer picture =
                    Pictures.noise(random, 1 + random.nextInt(30), 9).map(pixel -> pixel & 0x81030303);
            direct.addAll(picture);
            byMaps.addAll(ShadeMap.of(picture, Optional.empty()).shades());
        }
        assertThat(describe(direct.build())).isEqualTo(describe(byMaps.build()));
    }

    private static String[] describe(Shades shades) {
        return IntStream.range(0, shades.size())
                .mapToObj(shade -> shades.pixel(shade) + " " + shades.mark(shade) + " " + shades.visibleCount(shade))
                .toArray(String[]::new);
    }
}
