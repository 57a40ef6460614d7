package org.tintsmith.detect.hand;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;

class HandFinderTest {
    private static final int SKIN = 0xffe8b890;
    private static final int INK = 0xff302020;
    private static final int CLOTH = 0xff70b0f0;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 6})
    void aFistIsTakenWithItsOutlineAndWithoutTheSleeveOrTheBody(int zoom) {
        Sprite frame = Sprite.of(Pictures.drawn(40 * zoom, 40 * zoom, (x, y) -> character(x / zoom, y / zoom)));
        for (Point at : List.of(new Point(6, 22), new Point(6.5, 23.5), new Point(5, 21.5))) {
            Fingers fingers = HandFinder.find(frame, new Point(at.x() * zoom, at.y() * zoom));
            List<Texel> texels = fingers.texelsIn(frame.bounds());

            assertThat(texels).allMatch(texel -> texel.x() < 9 * zoom && frame.pixelAt(texel) != CLOTH);
            assertThat(texels.stream().filter(texel -> frame.pixelAt(texel) == SKIN))
                    .hasSize(16 * zoom * zoom);
            assertThat(fingers.contains(new Texel(6 * zoom, 24 * zoom))).isTrue();
        }
    }

    @Test
    void aPointOffTheArtHasNoFingers() {
        Sprite frame = Sprite.of(Pictures.drawn(40, 40, HandFinderTest::character));

        assertThat(HandFinder.find(frame, new Point(1, 35))).isEqualTo(Fingers.NONE);
        assertThat(HandFinder.find(frame, new Point(-1e9, 1e9))).isEqualTo(Fingers.NONE);
    }

    /** A bare body, and beside it a sleeve that ends in a fist of four texels a side. */
    private static int character(int x, int y) {
        if (x >= 9) {
            return x < 34 && y < 36 ? SKIN : 0;
        }
        if (x < 3 || y > 24) {
            return 0;
        }
        return x == 3 || x == 8 || y == 24 ? INK : y < 20 ? CLOTH : SKIN;
    }
}
