package org.tintsmith.detect.follow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;

class MoveRefinerTest {
    @Test
    void artThatMovedAsOnePieceCorrectsAMatchThatIsATexelOff() {
        PixelBuffer head = Pictures.noise(new Random(1), 20, 20).map(pixel -> pixel | Argb.ALPHA_MASK);
        PixelBuffer page = new PixelBuffer(64, 32);
        page.paste(head, 4, 4);
        page.paste(head, 32 + 7, 6);
        List<Sprite> frames = Pictures.artwork(page)
                .cut(new Slicing.Grid(32, 32, 0, 0), null, 0)
                .sprites();
        SearchScale scale = SearchScale.of(frames, frames);
        Point at = new Point(14.5, 14.5);
        TrackedPoint placed = TrackedPoint.placedAt(PreparedFrame.of(frames.get(0), 1), at.texel(), scale);
        TrackedPoint slightlyOff = new TrackedPoint(
                PreparedFrame.of(frames.get(1), 1), new Texel(18, 16), placed.patch(), placed, 0, true);

        assertThat(new MoveRefiner(placed, at, scale).move(slightlyOff)).isEqualTo(new Texel(3, 2));
    }
}
