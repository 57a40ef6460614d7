package org.tintsmith.format.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tintsmith.testing.Folders.PICTURES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Argb;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/** The fixtures are seeded noise, as Pillow, cwebp and ImageMagick saved it. dwebp made lossy.png. */
class ImageKindsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "lossless.webp,noise",
        "lossy.webp,lossy",
        "noise.tga,noise",
        "noise.bmp,noise",
        "noise.tif,noise",
        "palette.tif,palette"
    })
    void anImageHasExactlyItsStoredPixels(String name, String png) {
        Pictures.assertSame(Pictures.read(PICTURES.resolve(name)), Pictures.read(PICTURES.resolve(png + ".png")));
    }

    @ParameterizedTest
    @CsvSource({"moving.webp,animated WebP", "cmyk.tif,CMYK"})
    void aKindThatCannotBeExactIsRefusedByName(String name, String kind) {
        assertThatThrownBy(() -> Pictures.open(PICTURES.resolve(name))).hasMessageContainingAll(name, kind);
    }

    @ParameterizedTest
    @CsvSource({
        // The kind, the depth, the last byte of the header, the palette's first index and depth, the data, and the
        // pixels.
        "2, 32, 0, 0, 0, 0102030004050663, 00030201 63060504",
        "2, 32, 0, 0, 0, 0102030004050600, ff030201 ff060504",
        "2, 32, 8, 0, 0, 0102030004050600, 00030201 00060504",
        "10, 24, 0, 0, 0, 81010203, ff030201 ff030201",
        "2, 24, 16, 0, 0, 010203040506, ff060504 ff030201",
        "2, 16, 1, 0, 0, 00fc1f00, ffff0000 000000ff",
        "2, 15, 0, 0, 0, 007c1f00, ffff0000 ff0000ff",
        "3, 16, 8, 0, 0, 10ff2080, ff101010 80202020",
        "1, 8, 0, 5, 24, 0102030405060605, ff060504 ff030201",
        "1, 8, 8, 0, 32, 01020300040506630001, 00030201 63060504",
        "1, 8, 0, 0, 16, 007c1f000001, ffff0000 ff0000ff",
        "2, 24, 0, 0, 24, 000000000000010203040506, ff030201 ff060504"
    })
    void everyKindOfTgaOpens(int kind, int depth, int last, int first, int entryDepth, String data, String pixels)
            throws IOException {
        byte[] file = AsepriteFixture.fields(
                ".bbwwb....wwbbr",
                entryDepth == 0 ? 0 : 1,
                kind,
                first,
                entryDepth == 0 ? 0 : 2,
                entryDepth,
                2,
                1,
                depth,
                last,
                HexFormat.of().parseHex(data));
        assertThat(hex(Files.write(folder.resolve("a.tga"), file))).isEqualTo(pixels);
    }

    @ParameterizedTest
    @CsvSource({
        // The header's length, the depth, the compression, the masks, the data, and the pixels.
        "40, 32, 0, '', 0102030004050663, 00030201 63060504",
        "40, 32, 0, '', 0102030004050600, ff030201 ff060504",
        "124, 32, 0, '', 0102030004050663, 00030201 63060504",
        "56, 32, 3, 000000ff0000ff0000ff0000ff000000, 0001020363040506, 00030201 63060504",
        "40, 32, 6, 0000ff0000ff0000ff000000000000ff, 0102030004050663, 00030201 63060504",
        "40, 32, 3, 0000ff0000ff0000ff000000, 0102030004050663, ff030201 ff060504",
        "56, 16, 3, 000f0000f00000000f00000000f00000, 23015684, 00112233 88445566"
    })
    void aBmpKeepsItsAlphaUnderEveryHeader(
            int header, int depth, int compression, String masks, String data, String pixels) throws IOException {
        byte[] rest = Arrays.copyOf(HexFormat.of().parseHex(masks), Math.max(header - 40, masks.length() / 2));
        byte[] file = AsepriteFixture.fields(
                "wd....ddddwwd" + ".".repeat(20) + "rr",
                0x4d42,
                54 + rest.length + data.length() / 2,
                54 + rest.length,
                header,
                2,
                -1,
                1,
                depth,
                compression,
                rest,
                HexFormat.of().parseHex(data));
        assertThat(hex(Files.write(folder.resolve("a.bmp"), file))).isEqualTo(pixels);
    }

    @Test
    void theCoinHasThreeClearTexels() {
        int[] pixels = Pictures.read(Path.of("src/test/resources/faults/bmp-alpha/coin.bmp"))
                .toArray();
        assertThat(Arrays.stream(pixels).filter(pixel -> Argb.alpha(pixel) == 0))
                .hasSize(3);
    }

    @Test
    void aHeaderThatPromisesMoreThanTheFileHoldsIsRefusedWhenItIsMeasured() throws IOException {
        Path file = Files.write(
                folder.resolve("a.tga"), AsepriteFixture.fields("..b.........wwbbd", 10, 16000, 8000, 32, 8, 0));
        assertThatThrownBy(() -> ImageFiles.measure(file)).hasMessageContainingAll("a.tga", "damaged");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 8, 32773})
    void aTiffTooShortForItsSizeIsRefusedWhenItIsMeasured(int compression) throws IOException {
        byte[] tags = AsepriteFixture.fields(
                "wwdd".repeat(7),
                256,
                4,
                1,
                16000,
                257,
                4,
                1,
                8000,
                258,
                3,
                1,
                8,
                259,
                3,
                1,
                compression,
                262,
                3,
                1,
                1,
                273,
                4,
                1,
                8,
                279,
                4,
                1,
                4);
        Path file = Files.write(folder.resolve("a.tif"), AsepriteFixture.fields("wwdwrd", 0x4949, 42, 8, 7, tags, 0));
        assertThatThrownBy(() -> ImageFiles.measure(file)).hasMessageContainingAll("a.tif", "damaged");
    }

    @Test
    void anAtlasMayHaveAWebpPage() throws IOException {
        Files.copy(PICTURES.resolve("lossless.webp"), folder.resolve("page.webp"));
        Path atlas = Folders.write(folder.resolve("a.atlas"), "page.webp\nsize: 9,7\nall\nbounds: 0,0,9,7\n");
        Pictures.assertSame(
                Pictures.open(atlas).sprites().get(0).pixels(), Pictures.read(PICTURES.resolve("noise.png")));
    }

    private static String hex(Path file) {
        return Arrays.stream(Pictures.read(file).toArray())
                .mapToObj(HexFormat.of()::toHexDigits)
                .collect(Collectors.joining(" "));
    }
}
