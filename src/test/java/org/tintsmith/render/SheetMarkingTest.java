package org.tintsmith.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Turn;
import org.tintsmith.testing.Pictures;

class SheetMarkingTest {
    @Test
    void aStampLooksLikeItsMarkerEvenAtTheFramesEdge() {
        for (Pen.Marker marker : Pen.Marker.values()) {
            PixelBuffer stamped = Pictures.drawn(20, 20, (x, y) -> Argb.pack(255, 12 * x, 12 * y, 64));
            PixelBuffer drawn = stamped.map(pixel -> pixel);
            new Stamp(marker, 5, 0xffe3b341, 1.25, true).draw(stamped, 3, 17);
            new Pen(drawn, 1.25).marker(marker, new Point(3.5, 17.5), 5, 0xffe3b341);
            for (int at = 0; at < 400; at++) {
                assertThat(Pictures.distance(stamped.get(at % 20, at / 20), drawn.get(at % 20, at / 20)))
                        .isLessThanOrEqualTo(3);
            }
        }
    }

    @Test
    void aPointTurnsWithItsTexel() {
        for (Turn turn : Turn.values()) {
            Rect stored = turn.stored(10, 20, 3, 5);
            Texel texel = new Texel(2, 1);
            Point at = turn.storedAt(stored, texel.center());
            assertThat(at)
                    .isEqualTo(Frame.of("a", 0, stored, turn).storedAt(texel).center());
            assertThat(turn.uprightAt(stored, at)).isEqualTo(texel.center());
        }
    }
}
