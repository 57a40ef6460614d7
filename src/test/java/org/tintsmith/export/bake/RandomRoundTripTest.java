package org.tintsmith.export.bake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.luciad.imageio.webp.CompressionType;
import com.luciad.imageio.webp.WebPWriteParam;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.PaintingFixtures;
import org.tintsmith.testing.PaintingFixtures.PsdLayer;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.RawPng;

/** Random pictures come back under a preset with no steps, from each format that is not PNG. */
class RandomRoundTripTest extends Baking {
    private static final int ROUNDS = 12;

    enum Format {
        BMP,
        GIF,
        JPG,
        TIF,
        TGA,
        WEBP,
        ASEPRITE,
        PSD,
        KRA,
        ORA,
        PXO
    }

    private final Random random = new Random(23);

    @ParameterizedTest
    @EnumSource
    void randomPicturesComeBack(Format format) throws IOException {
        Path art = Files.createDirectories(folder.resolve("art"));
        List<PixelBuffer> sources = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            sources.add(writeRandom(
                    format,
                    art.resolve("n%02dx.%s".formatted(round, format.name().toLowerCase(Locale.ROOT)))));
        }
        for (String layout : List.of("same", "split")) {
            List<Path> results = bakeAll(art, "", "--layout", layout);
            assertThat(results).hasSize(ROUNDS);
            for (int i = 0; i < ROUNDS; i++) {
                Pictures.assertSame(Pictures.read(results.get(i)), sources.get(i));
            }
        }
    }

    @Test
    void randomPremultipliedPagesComeBackWithTheirLight() throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            PixelBuffer page = Pictures.noise(random, 1 + random.nextInt(20), 1 + random.nextInt(20));
            Pictures.write(folder.resolve("a.png"), page);
            Path atlas = Folders.write(
                    folder.resolve("a.atlas"),
                    "a.png\nsize: %1$d, %2$d\npma: true\nb\nbounds: 0, 0, %1$d, %2$d\n"
                            .formatted(page.width(), page.height()));
            for (String layout : List.of("same", "split")) {
                assertMeansTheSame(bake(atlas, "", "--layout", layout), RawPng.read(folder.resolve("a.png")), layout);
            }
        }
    }

    /** Returns the pixels that the file stands for. */
    private PixelBuffer writeRandom(Format format, Path file) throws IOException {
        int width = 1 + random.nextInt(20);
        // The fixtures of these two formats have one shape each.
        int height = format == Format.PSD ? 1 : format == Format.ASEPRITE ? width : 1 + random.nextInt(20);
        PixelBuffer picture = Pictures.noise(random, width, height).map(pixel -> Argb.alpha(pixel) == 0 ? 0 : pixel);
        byte[] rgba = Pictures.rgba(picture);
        switch (format) {
            case BMP, GIF, JPG -> {
                ImageIO.write(
                        format == Format.GIF ? indexed(picture) : image(picture, BufferedImage.TYPE_INT_RGB),
                        format.name(),
                        file.toFile());
                return PixelBuffer.wrap(
                        width, height, ImageIO.read(file.toFile()).getRGB(0, 0, width, height, null, 0, width));
            }
            case TIF, TGA -> ImageIO.write(image(picture, BufferedImage.TYPE_4BYTE_ABGR), format.name(), file.toFile());
            case WEBP -> writeLosslessWebp(image(picture, BufferedImage.TYPE_INT_ARGB), file);
            case ASEPRITE ->
                new AsepriteFixture(width, 32, 1)
                        .frame(
                                100,
                                AsepriteFixture.layer(1, 0, 0, 0, 255),
                                AsepriteFixture.chunk(
                                        0x2005, "wwwbww.....wwr", 0, 0, 0, 255, 0, 0, width, height, rgba))
                        .write(file);
            case PSD ->
                Files.write(
                        file,
                        PaintingFixtures.psd(
                                3, random.nextInt(4), picture.toArray(), PsdLayer.of("a", 0, picture.toArray())));
            case KRA ->
                PaintingFixtures.zip(
                        file,
                        Map.of(
                                "maindoc.xml",
                                text("<DOC><IMAGE width='%d' height='%d'/></DOC>", picture),
                                "mergedimage.png",
                                png(picture)));
            case ORA ->
                PaintingFixtures.zip(
                        file,
                        Map.of(
                                "stack.xml",
                                text(
                                        "<image w='%d' h='%d'><stack><layer name='a' src='a.png'/></stack></image>",
                                        picture),
                                "a.png",
                                png(picture),
                                "mergedimage.png",
                                png(picture)));
            case PXO ->
                PaintingFixtures.zip(
                        file,
                        Map.of(
                                "data.json",
                                text(
                                        "{'size_x': %d, 'size_y': %d, 'layers': [{'name': 'a', 'type': 0}], 'frames': [{'cels': [{}]}]}",
                                        picture),
                                "image_data/frames/1/layer_1",
                                rgba));
        }
        return picture;
    }

    private static byte[] text(String template, PixelBuffer picture) {
        return template.formatted(picture.width(), picture.height())
                .replace('\'', '"')
                .getBytes(UTF_8);
    }

    private byte[] png(PixelBuffer picture) throws IOException {
        return Files.readAllBytes(Pictures.write(folder.resolve("merged.png"), picture));
    }

    private static BufferedImage image(PixelBuffer picture, int type) {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), type);
        image.setRGB(0, 0, picture.width(), picture.height(), picture.toArray(), 0, picture.width());
        return image;
    }

    private BufferedImage indexed(PixelBuffer picture) {
        IndexColorModel palette =
                new IndexColorModel(8, 256, random.ints(256).toArray(), 0, false, random.nextInt(256), 0);
        BufferedImage image =
                new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_BYTE_INDEXED, palette);
        image.getRaster()
                .setPixels(
                        0,
                        0,
                        picture.width(),
                        picture.height(),
                        IntStream.of(picture.toArray()).map(Argb::blue).toArray());
        return image;
    }

    private static void writeLosslessWebp(BufferedImage image, Path file) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByMIMEType("image/webp").next();
        WebPWriteParam lossless = (WebPWriteParam) writer.getDefaultWriteParam();
        lossless.setCompressionType(CompressionType.Lossless);
        lossless.setExact(true);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), lossless);
        }
    }
}
