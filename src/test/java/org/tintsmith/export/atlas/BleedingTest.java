package org.tintsmith.export.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.Picture;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.WithHero;

class BleedingTest extends WithHero {
    private static final Path ORB = Path.of("src/test/resources/faults/dark-fringe/orb.png");

    private Outcome bake(Path source, Object... flags) {
        Outcome outcome = hero.bake(
                source,
                "atlas",
                Stream.concat(Stream.of("--presets", hero.project("", "hero")), Stream.of(flags))
                        .toArray());
        outcome.succeeded();
        return outcome;
    }

    private PixelBuffer page() {
        return Pictures.read(hero.out().resolve("atlas.png"));
    }

    /** Only clear texels beside the art change, and each takes the colour of a texel that it touches. */
    private static void assertBled(PixelBuffer bled, PixelBuffer plain) {
        assertThat(bled.bounds()).isEqualTo(plain.bounds());
        for (int y = 0; y < plain.height(); y++) {
            for (int x = 0; x < plain.width(); x++) {
                List<Integer> colors = new ArrayList<>();
                for (int i = 0; i < 9 && Argb.alpha(plain.get(x, y)) == 0; i++) {
                    int nearX = x + i % 3 - 1;
                    int nearY = y + i / 3 - 1;
                    if (plain.bounds().contains(nearX, nearY) && Argb.alpha(plain.get(nearX, nearY)) > 0) {
                        colors.add(plain.get(nearX, nearY) & Argb.RGB_MASK);
                    }
                }
                assertThat(bled.get(x, y)).isIn(colors.isEmpty() ? List.of(plain.get(x, y)) : colors);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--padding=2", "--no-trim", "--extrude=1", "--indexed"})
    void theOrbHasNoDarkRimInItsFrameOrItsPadding(String flag) {
        bake(ORB, flag, "--no-bleed");
        PixelBuffer plain = page();
        bake(ORB, flag);
        assertThat(page().toArray()).isNotEqualTo(plain.toArray());
        assertBled(page(), plain);
    }

    @Test
    void withNoPaddingAFrameTakesNoColourFromItsNeighbours() {
        Pictures.write(
                folder.resolve("set/faint.png"), Pictures.drawn(3, 3, (x, y) -> x == 1 && y == 1 ? 0x40808080 : 0));
        Pictures.write(folder.resolve("set/solid.png"), Pictures.drawn(3, 3, (x, y) -> Pictures.STEEL));
        bake(folder.resolve("set"), "--preset", "plain", "--no-trim", "--padding=0");
        assertThat(Pictures.open(hero.out().resolve("atlas.json"))
                        .sprite("faint_plain")
                        .orElseThrow()
                        .untrimmed()
                        .toArray())
                .containsOnly(0x40808080, 0x808080);
    }

    @Test
    void anyPictureBleedsByTheRule() {
        Random random = new Random(3);
        for (int round = 0; round < 40; round++) {
            PixelBuffer plain = Pictures.drawn(
                    1 + random.nextInt(9),
                    1 + random.nextInt(9),
                    (x, y) -> random.nextInt() & (random.nextInt(5) == 0 ? -1 : Argb.RGB_MASK));
            assertBled(Bleeding.of(Picture.of(plain)).draw(), plain);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 255})
    void artThatFitsAPaletteStillDoes(int colors) {
        PixelBuffer art = Pictures.drawn(colors, 2, (x, y) -> y == 0 ? 0xff8000c0 | x << 8 : 0);
        Path source = Pictures.write(folder.resolve("many.png"), art);
        assertThat(bake(source, "--preset", "plain", "--no-trim", "--indexed").err())
                .contains("palette is too full");
        PixelBuffer page = page();
        Pictures.assertSame(page.map(pixel -> Argb.alpha(pixel) == 0 ? 0 : pixel), art);
        for (int x = 0; x < colors && colors < 255; x++) {
            assertThat(Pictures.distance(page.get(x, 1) | Argb.ALPHA_MASK, art.get(x, 0)))
                    .isLessThan(8);
        }
    }
}
