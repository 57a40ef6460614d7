package org.tintsmith.format.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngEncoderTest {
    /** Prints a PNG, for the tests that need a JVM of their own. */
    public static void main(String[] args) throws IOException {
        System.out.write(encode(300, 200));
        System.out.flush();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "32, 32", "300, 200"})
    void anotherDecoderReadsTheSamePixels(int width, int height) throws IOException {
        assertPixels(encode(width, height), width, height);
    }

    @Test
    void aPictureTooLargeToHoldIsStreamed() throws IOException {
        int height = Zlib.MAX_WHOLE_BYTES / (4 * 4096) + 1;
        assertPixels(encode(4096, height), 4096, height);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Djava.io.tmpdir=no-such-folder", "-Dos.arch=unknown"})
    void needsNoNativeCode(String flag) throws Exception {
        assertPixels(encodeInJvm(flag), 300, 200);
    }

    @Test
    void theBytesDoNotDependOnTheCoresOrTheHeap() throws Exception {
        assertThat(encodeInJvm("-XX:ActiveProcessorCount=1", "-Xmx32m")).isEqualTo(encode(300, 200));
    }

    private static byte[] encodeInJvm(String... flags) throws Exception {
        List<String> command = new ArrayList<>(List.of(flags));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), PngEncoderTest.class.getName()));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        byte[] png = process.getInputStream().readAllBytes();
        assertThat(process.waitFor()).isZero();
        return png;
    }

    private static byte[] encode(int width, int height) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngEncoder.of(width, height, PngEncoderTest::fill).writeTo(png);
        return png.toByteArray();
    }

    /** Noise at the left, which fills several chunks, and one colour after it. */
    private static void fill(int y, int[] row) {
        Random random = new Random(y);
        Arrays.setAll(row, x -> x < 200 ? random.nextInt() : y);
    }

    private static void assertPixels(byte[] png, int width, int height) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            fill(y, row);
            assertThat(image.getRGB(0, y, width, 1, null, 0, width)).isEqualTo(row);
        }
    }
}
