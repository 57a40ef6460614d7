package org.tintsmith.format.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.PixelBuffer;

class RepeatsTest {

    /** The widths lie on both sides of the furthest that a repeat can reach, and the tallest fill several blocks. */
    @ParameterizedTest
    @CsvSource({
        "1, 1, 1",
        "1, 9000, 3",
        "7, 3000, 900",
        "64, 64, 1",
        "65, 9, 1",
        "700, 800, 5000",
        "2047, 9, 40",
        "8191, 3, 9",
        "8192, 3, 9",
        "16384, 40, 2",
        "600, 500, 2000000000"
    })
    void anotherDecoderReadsTheRecolouredPixels(int width, int height, int colors) throws IOException {
        assertReadsBack(patchwork(new Random(width), width, height, colors));
    }

    @Test
    void soItDoesForAnySmallPicture() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            assertReadsBack(patchwork(random, 1 + random.nextInt(90), 1 + random.nextInt(20), 1 + random.nextInt(50)));
        }
    }

    @Test
    void theFileIsAboutAsSmallAsOneThatIsSearchedByItself() throws IOException {
        PixelBuffer art = patchwork(new Random(2), 600, 600, 300);
        PixelBuffer variant = art.map(RepeatsTest::scramble);
        assertThat(bytes(PngEncoder.of(repeatsIn(art), rowsOf(variant))))
                .hasSizeLessThan(bytes(PngEncoder.of(variant)).length * 11 / 10);
    }

    @Test
    void theyDoNotSuitAFlatFlash() {
        Repeats repeats = repeatsIn(patchwork(new Random(3), 200, 200, 300));
        assertThat(repeats.suit(colors -> colors.map(RepeatsTest::scramble))).isTrue();
        assertThat(repeats.suit(colors -> colors.map(pixel -> -1))).isFalse();
    }

    @Test
    void noCodeIsLongerThanDeflateAllowsAndNoneIsWasted() {
        int[] fibonacci = new int[30];
        Arrays.setAll(fibonacci, i -> i < 2 ? 1 : fibonacci[i - 1] + fibonacci[i - 2]);
        int[] lengths = new HuffmanCode(fibonacci).lengths;
        assertThat(Arrays.stream(lengths)).allMatch(length -> length >= 1 && length <= 15);
        assertThat(Arrays.stream(lengths).map(length -> 1 << (15 - length)).sum())
                .isEqualTo(1 << 15);
    }

    private static void assertReadsBack(PixelBuffer art) throws IOException {
        PixelBuffer variant = art.map(RepeatsTest::scramble);
        byte[] png = bytes(PngEncoder.of(repeatsIn(art), rowsOf(variant)));
        BufferedImage read = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(read.getRGB(0, 0, art.width(), art.height(), null, 0, art.width()))
                .isEqualTo(variant.toArray());
        // ImageIO stops at the last row, so it never looks at the checksum.
        assertThat(new InflaterInputStream(new ByteArrayInputStream(pixelData(png))).readAllBytes())
                .hasSize(art.height() * (1 + 4 * art.width()));
    }

    private static byte[] pixelData(byte[] png) {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        ByteBuffer chunks = ByteBuffer.wrap(png);
        for (int at = 33; at < png.length - 12; at += 12 + chunks.getInt(at)) {
            data.write(png, at + 8, chunks.getInt(at));
        }
        return data.toByteArray();
    }

    /** Single colours, runs, and copies from near and far, some of which cross the ends of rows. */
    private static PixelBuffer patchwork(Random random, int width, int height, int colors) {
        int[] pixels = new int[width * height];
        for (int at = 0; at < pixels.length; ) {
            pixels[at++] = random.nextInt(colors) * 0x01234567;
            int back = Math.min(at, new int[] {1, width, 1 + random.nextInt(9000)}[random.nextInt(3)]);
            int end = Math.min(pixels.length, at + random.nextInt(random.nextInt(20) == 0 ? 200 : 3));
            for (; at < end; at++) {
                pixels[at] = pixels[at - back];
            }
        }
        return PixelBuffer.wrap(width, height, pixels);
    }

    private static int scramble(int pixel) {
        return pixel * 0x2c1b3c6d + 77;
    }

    private static Repeats repeatsIn(PixelBuffer art) {
        return Repeats.in(art.width(), art.height(), rowsOf(art));
    }

    private static PngEncoder.Rows rowsOf(PixelBuffer art) {
        return (y, row) -> art.readRow(0, y, row, row.length);
    }

    private static byte[] bytes(AtomicFile.Content content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        content.writeTo(out);
        return out.toByteArray();
    }
}
