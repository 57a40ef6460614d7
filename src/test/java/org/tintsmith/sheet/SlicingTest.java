package org.tintsmith.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.testing.Pictures;

class SlicingTest {
    @Test
    void cellsStartAtTheMarginAndStepBySizePlusSpacing() {
        Sheet sheet = Pictures.artwork(new PixelBuffer(12, 7)).cut(new Slicing.Grid(3, 2, 1, 1), null, 0);
        assertThat(Pictures.names(sheet)).containsExactly("0", "1", "2", "3", "4", "5");
        assertThat(sheet.sprite("2,1").orElseThrow().frame().stored()).isEqualTo(new Rect(9, 4, 3, 2));
        assertThat(sheet.warnings()).isEmpty();
    }

    @Test
    void leftoverPixelsRaiseAWarningUnlessTheyAreKeyedOut() {
        Artwork artwork = Pictures.artwork(Pictures.ofRows(List.of("....#", ".....")));
        Slicing grid = new Slicing.Grid(2, 2, 0, 0);
        assertThat(artwork.cut(grid, null, 0).warnings())
                .singleElement()
                .asString()
                .contains("left over");
        assertThat(artwork.cut(grid, Rgb.of(Pictures.STEEL), 0).warnings()).isEmpty();
        assertThat(artwork.cut(grid, Rgb.of(Pictures.STEEL), 0)
                        .pages()
                        .get(0)
                        .pixels()
                        .toArray())
                .containsOnly(0);
    }

    @Test
    void islandsJoinAtCornersAndSwallowWhatTheyEnclose() {
        Sheet sheet = Pictures.artwork(Pictures.ofRows(List.of("#....#####", ".#...#...#", ".....#.#.#", "#....#...#")))
                .cut(Slicing.By.ISLANDS, null, 0);
        assertThat(sheet.sprites())
                .extracting(sprite -> sprite.frame().stored())
                .containsExactly(new Rect(0, 0, 2, 2), new Rect(5, 0, 5, 4), new Rect(0, 3, 1, 1));
    }

    @Test
    void aPingPongPlaysEachEndOnceAndKeepsDurations() {
        List<Frame> frames = IntStream.range(0, 3)
                .mapToObj(i -> Frame.of("f", 0, Rect.EMPTY).withMillis(10 * (i + 1)))
                .toList();
        Animation loop = Animation.ofTag("t", 0, 2, Animation.Direction.PINGPONG, frames);
        assertThat(LongStream.of(0, 9, 10, 30, 59, 60, 80)
                        .mapToObj(time -> loop.steps().get(loop.placeAt(time)).sprite()))
                .containsExactly(0, 0, 1, 2, 2, 1, 0);
    }
}
