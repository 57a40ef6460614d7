package org.tintsmith.export.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.AsepriteFixture.cel;
import static org.tintsmith.testing.AsepriteFixture.chunk;
import static org.tintsmith.testing.AsepriteFixture.layer;
import static org.tintsmith.testing.Folders.FAULTS;
import static org.tintsmith.testing.Folders.PICTURES;
import static org.tintsmith.testing.FormatFixtures.BLUE;
import static org.tintsmith.testing.FormatFixtures.RED;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.FormatFixtures;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.PaintingFixtures;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.RawPng;

/** Under a preset with no steps, a result means to the JDK's readers what its source does. */
class RoundTripTest extends Baking {
    private static final byte[] LINEAR =
            ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();

    private static final int[][] DEPTHS_BY_TYPE = {{1, 2, 4, 8, 16}, {}, {8, 16}, {1, 2, 4, 8}, {8, 16}, {}, {8, 16}};

    @ParameterizedTest
    @ValueSource(strings = {"same", "split"})
    void everyKindOfPngComesBack(String layout) throws IOException {
        Random random = new Random(23);
        List<RawPng> sources = new ArrayList<>();
        for (int round = 0; round < 8; round++) {
            for (int type = 0; type < DEPTHS_BY_TYPE.length; type++) {
                for (int bits : DEPTHS_BY_TYPE[type]) {
                    RawPng png = randomPng(random, type, bits);
                    png.write(folder.resolve("art/n%03dx.png".formatted(sources.size())));
                    sources.add(png);
                }
            }
        }
        List<Path> results = bakeAll(folder.resolve("art"), "", "--layout", layout);
        assertThat(results).hasSameSizeAs(sources);
        for (int i = 0; i < results.size(); i++) {
            assertMeansTheSame(
                    RawPng.read(results.get(i)), sources.get(i), sources.get(i).chunks());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png-offsets/imp.png", "colour-profile/gem.png", "indexed-bits/beast.png"})
    void theReportedFilesComeBack(String file) throws IOException {
        for (String layout : List.of("same", "split")) {
            assertMeansTheSame(
                    bake(FAULTS.resolve(file), "", "--layout", layout), RawPng.read(FAULTS.resolve(file)), file);
        }
    }

    @ParameterizedTest
    @CsvSource({"gif, 1", "gif, 2", "gif, 4", "gif, 8", "bmp, 1", "bmp, 4", "bmp, 8", "tif, 4", "tif, 8", "tga, 8"})
    void otherPalettesKeepTheirDepthAndTheirTwins(String format, int bits) throws IOException {
        Path file = folder.resolve("a." + format);
        ImageIO.write(indexed(bits, new Random(bits)), format, file.toFile());
        BufferedImage source = ImageIO.read(file.toFile());
        RawPng result = bake(file, "");
        assertThat(result.bits()).isEqualTo(bits);
        assertThat(result.samples()).isEqualTo(RawPng.samplesOf(source));
        assertThat(result.palette()).isEqualTo(RawPng.paletteOf(source));
    }

    @Test
    void theFramesOfAGifKeepTheirIndices() throws IOException {
        Path file = folder.resolve("a.gif");
        BufferedImage first = indexed(4, new Random(1));
        BufferedImage second = new BufferedImage(9, 5, first.getType(), (IndexColorModel) first.getColorModel());
        second.setData(indexed(4, new Random(2)).getRaster());
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            writer.writeToSequence(new IIOImage(first, null, null), null);
            writer.writeToSequence(new IIOImage(second, null, null), null);
            writer.endWriteSequence();
        }
        List<Path> frames = bakeAll(file, "", "--frames");
        assertThat(RawPng.read(frames.get(0)).samples()).isEqualTo(RawPng.samplesOf(first));
        assertThat(RawPng.read(frames.get(1)).samples()).isEqualTo(RawPng.samplesOf(second));
    }

    @ParameterizedTest
    @CsvSource({"bmp, 5, 2", "jpg, 5, 2", "jpg, 10, 0", "tif, 5, 2", "tif, 10, 0", "tga, 5, 2", "tga, 10, 0"})
    void picturesWithNoAlphaGainNone(String format, int imageType, int pngType) throws IOException {
        Path file = folder.resolve("a." + format);
        ImageIO.write(noise(imageType), format, file.toFile());
        RawPng result = bake(file, "");
        assertThat(result.type()).isEqualTo(pngType);
        assertThat(result.samples()).isEqualTo(RawPng.samplesOf(ImageIO.read(file.toFile())));
    }

    @ParameterizedTest
    @CsvSource({"lossless.webp, noise.png", "lossy.webp, lossy.png", "noise.tga, noise.png", "noise.tif, noise.png"})
    void otherProgramsImagesComeBack(String file, String png) throws IOException {
        for (String layout : List.of("same", "split")) {
            Pictures.assertSame(
                    Pictures.read(bakeAll(PICTURES.resolve(file), "", "--layout", layout)
                            .get(0)),
                    Pictures.read(PICTURES.resolve(png)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sword.kra", "sword.ora", "sword.psd"})
    void aPaintingComesBackAsItsProgramExportsIt(String file) throws IOException {
        IntUnaryOperator visible = pixel -> pixel >>> 24 == 0 ? 0 : pixel;
        for (String layout : List.of("same", "split")) {
            Pictures.assertSame(
                    Pictures.read(bakeAll(PICTURES.resolve(file), "", "--layout", layout)
                                    .get(0))
                            .map(visible),
                    Pictures.read(PICTURES.resolve("sword.png")).map(visible));
        }
    }

    @Test
    void theFramesOfAPixeloramaFileComeBack() throws IOException {
        Path file = PaintingFixtures.zip(folder.resolve("a.pxo"), PaintingFixtures.pixelorama(""));
        assertThat(bakeAll(file, "", "--frames"))
                .map(frame -> Pictures.read(frame).toArray())
                .containsExactly(new int[] {0xffff0000, 0x80405060}, new int[] {0xff808080, 0xff00ff00});
    }

    @Test
    void theFramesOfAnAnimatedPngComeBack() throws IOException {
        FormatFixtures.writeAll(Files.createDirectories(folder.resolve("art")));
        assertThat(bakeAll(folder.resolve("art/moving.png"), "", "--frames"))
                .map(frame -> Pictures.read(frame).get(1, 0))
                .containsExactly(RED, BLUE, RED, RED, 0xff7f0080, 0x800000ff);
    }

    @Test
    void aJpegKeepsItsStoredValuesAndItsProfile() throws IOException {
        RawPng result = bake(jpegWithProfile(), "");
        assertThat(result.icc()).isEqualTo(LINEAR);
        assertThat(result.samples())
                .isEqualTo(RawPng.samplesOf(
                        ImageIO.read(folder.resolve("plain.jpg").toFile())));
    }

    @Test
    void ofAJpegsExifOnlyTheOrientationIsKept() throws IOException {
        String artist = "3b01020004000000416e6e00";
        String turned = "4d4d002a000000080001011200030000000100060000" + "00000000";
        assertThat(exifAfterBaking("49492a00080000000200" + "120103000100000006000000" + artist + "00000000"))
                .isEqualTo(HexFormat.of().parseHex(turned));
        assertThat(exifAfterBaking(turned)).isEqualTo(HexFormat.of().parseHex(turned));
        assertThat(exifAfterBaking("49492a00080000000100" + artist + "00000000"))
                .isNull();
        assertThat(exifAfterBaking("49492a00ffffff7f")).isNull();
    }

    @Test
    void anOlderProjectStillTakesAJpegAsSrgb() throws IOException {
        BufferedImage converted = ImageIO.read(jpegWithProfile().toFile());
        Path project = json(
                "a.tintsmith",
                "{'format': 'tintsmith-project', 'version': 2, 'sheets': [{'name': 'a', 'path': 'a.jpg'}],"
                        + " 'presets': [{'name': 'p', 'steps': []}], 'outputs': [{'name': 'o', 'target': 'same', 'folder': 'built'}]}");
        Outcome.ofTintsmith("build", project).succeeded();
        assertThat(Pictures.read(folder.resolve("built/a_p.png")).toArray())
                .isEqualTo(converted.getRGB(0, 0, 9, 5, null, 0, 9));
    }

    @Test
    void twinEntriesOfAnAsepriteFileStayApart() throws IOException {
        Path flag = FAULTS.resolve("twin-palette-entries/flag.aseprite");
        for (RawPng result :
                List.of(bake(flag, ""), bake(flag, "", "--indexed"), bake(flag, "", "--layout", "split"))) {
            assertThat(result.samples()).contains(2, 5);
            assertThat(result.palette()[2]).isEqualTo(result.palette()[5]);
        }
    }

    @Test
    void anAsepriteFileKeepsItsModeAndItsProfile() throws IOException {
        byte[] srgb = chunk(0x2007, "wwd........", 1, 0, 0);
        RawPng grey = bake(aseprite(16, srgb, 90, 200), "");
        assertThat(grey.samples()).containsExactly(90, 200);
        assertThat(grey.chunks()).contains("sRGB 00");

        RawPng color =
                bake(aseprite(32, chunk(0x2007, "wwd........dr", 2, 0, 0, LINEAR.length, LINEAR), 1, 2, 3, 4), "");
        assertThat(color.samples()).containsExactly(1, 2, 3, 4);
        assertThat(color.icc()).isEqualTo(LINEAR);

        assertThat(bake(aseprite(32, chunk(0x2007, "wwd........", 1, 1, 0x10000), 1, 2, 3, 4), "")
                        .chunks())
                .contains("gAMA 000186a0");
    }

    @Test
    @Tag("samples")
    void everySamplePngComesBack() throws IOException {
        Path root = Folders.sample("");
        List<Path> sources;
        try (Stream<Path> files = Files.walk(root)) {
            // The names of PngSuite's damaged files start with x.
            sources = files.filter(file -> file.toString().endsWith(".png"))
                    .filter(file -> !root.relativize(file).toString().matches("pngsuite.(.*[/\\\\])?x.*"))
                    .sorted()
                    .toList();
        }
        Files.createDirectories(folder.resolve("art"));
        for (int i = 0; i < sources.size(); i++) {
            Files.copy(sources.get(i), folder.resolve("art/n%05dx.png".formatted(i)));
        }
        List<Path> results = bakeAll(folder.resolve("art"), "");
        assertThat(results).hasSameSizeAs(sources).isNotEmpty();
        for (int i = 0; i < sources.size(); i++) {
            assertMeansTheSame(RawPng.read(results.get(i)), RawPng.read(sources.get(i)), sources.get(i));
        }
    }

    private Path aseprite(int depth, byte[] profile, int... pixel) {
        return new AsepriteFixture(1, depth, 1)
                .frame(100, profile, layer(1, 0, 0, 0, 255), cel(0, 0, 0, pixel))
                .write(folder.resolve("a.aseprite"));
    }

    private byte[] exifAfterBaking(String exif) throws IOException {
        Path jpeg = jpegWithProfile();
        String segment = "ffe1%04x457869660000%s".formatted(exif.length() / 2 + 8, exif);
        String plain = HexFormat.of().formatHex(Files.readAllBytes(jpeg));
        return bake(Files.write(jpeg, HexFormat.of().parseHex(plain.replaceFirst("ffe2", segment + "ffe2"))), "")
                .data("eXIf");
    }

    /** The profile is in two segments, the last one first. */
    private Path jpegWithProfile() throws IOException {
        ImageIO.write(
                noise(BufferedImage.TYPE_3BYTE_BGR),
                "jpg",
                folder.resolve("plain.jpg").toFile());
        byte[] plain = Files.readAllBytes(folder.resolve("plain.jpg"));
        int afterJfif = 20;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(plain, 0, afterJfif);
        for (int number : new int[] {2, 1}) {
            byte[] piece = number == 1 ? Arrays.copyOf(LINEAR, 100) : Arrays.copyOfRange(LINEAR, 100, LINEAR.length);
            out.writeBytes(HexFormat.of()
                    .parseHex("ffe2%04x4943435f50524f46494c4500%02x02".formatted(piece.length + 16, number)));
            out.writeBytes(piece);
        }
        out.write(plain, afterJfif, plain.length - afterJfif);
        return Files.write(folder.resolve("a.jpg"), out.toByteArray());
    }

    private static BufferedImage noise(int type) {
        BufferedImage image = new BufferedImage(9, 5, type);
        image.setRGB(0, 0, 9, 5, new Random(1).ints(45).toArray(), 0, 9);
        return image;
    }

    /** Above one bit, the last entry is a twin of the first. */
    private static BufferedImage indexed(int bits, Random random) {
        int[] palette = random.ints(1 << bits).toArray();
        palette[palette.length - 1] = bits == 1 ? palette[1] : palette[0];
        IndexColorModel model = new IndexColorModel(bits, palette.length, palette, 0, false, -1, 0);
        BufferedImage image = new BufferedImage(
                9, 5, bits == 8 ? BufferedImage.TYPE_BYTE_INDEXED : BufferedImage.TYPE_BYTE_BINARY, model);
        image.getRaster()
                .setPixels(
                        0,
                        0,
                        9,
                        5,
                        IntStream.range(0, 45)
                                .map(i -> i < 2 ? i * (palette.length - 1) : random.nextInt(palette.length))
                                .toArray());
        return image;
    }

    private static RawPng randomPng(Random random, int type, int bits) {
        List<String> chunks = new ArrayList<>();
        boolean isGrey = type == RawPng.GREY || type == RawPng.GREY_ALPHA;
        Stream.of(
                        "gAMA 0000c350",
                        "sRGB 01",
                        "cICP 0c0d0001",
                        RawPng.iccChunk(
                                isGrey
                                        ? ICC_Profile.getInstance(ColorSpace.CS_GRAY)
                                                .getData()
                                        : LINEAR))
                .filter(any -> random.nextInt(3) == 0)
                .forEach(chunks::add);
        // So few samples make twins in a palette, and pixels that have the key.
        int count = type == RawPng.INDEXED ? 1 + random.nextInt(1 << bits) : 2;
        int[] samples = type == RawPng.INDEXED
                ? IntStream.range(0, count).toArray()
                : new int[] {random.nextInt(1 << bits) & ~(1 << (bits - 1)), (1 << bits) - 1};
        if (type == RawPng.INDEXED) {
            chunks.add("PLTE " + pieces(random, count, "102030", "ff00ff", "000000"));
        }
        if (type <= RawPng.INDEXED && random.nextBoolean()) {
            chunks.add("tRNS "
                    + (type == RawPng.INDEXED
                            ? pieces(random, 1 + random.nextInt(count), "00", "80", "ff")
                            : "%04x".formatted(samples[0]).repeat(type + 1)));
        }
        String background = type == RawPng.INDEXED ? "00" : "0001".repeat(isGrey ? 1 : 3);
        Stream.of(
                        "bKGD " + background,
                        "pHYs 000000010000000200",
                        "grAb fffffffe00000009",
                        "tEXt 610062",
                        "prIv 01",
                        "unSF 02")
                .filter(any -> random.nextBoolean())
                .forEach(chunks::add);
        RawPng png = RawPng.of(
                1 + random.nextInt(12),
                1 + random.nextInt(5),
                type,
                bits,
                (x, y) -> samples[random.nextInt(count)],
                chunks.toArray(String[]::new));
        return random.nextBoolean() ? png.after("tEXt 630064") : png;
    }

    private static String pieces(Random random, int count, String... choices) {
        return String.join(
                "",
                random.ints(count, 0, choices.length).mapToObj(i -> choices[i]).toList());
    }
}
