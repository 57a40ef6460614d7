package org.tintsmith.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;

/** A PNG as its chunks, written and read with none of the product's code. Pixels are decoded by the JDK. */
public final class RawPng {
    public static final int GREY = 0;
    public static final int RGB = 2;
    public static final int INDEXED = 3;
    public static final int GREY_ALPHA = 4;
    public static final int RGBA = 6;

    /** Each is a type, a space and the data in hex. */
    private final List<String> chunks = new ArrayList<>();

    /** {@code samples} gives one from its place in the row, and the row. {@code before} are chunks as {@link #chunks} has them. */
    public static RawPng of(int width, int height, int type, int bits, IntBinaryOperator samples, String... before) {
        int count = width * new int[] {1, 0, 3, 1, 2, 0, 4}[type];
        int line = 1 + (count * bits + 7) / 8;
        byte[] rows = new byte[line * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < count; x++) {
                int sample = samples.applyAsInt(x, y);
                for (int bit = 0; bit < bits; bit++) {
                    int at = x * bits + bit;
                    rows[y * line + 1 + at / 8] |= (byte) ((sample >> (bits - 1 - bit) & 1) << (7 - at % 8));
                }
            }
        }
        RawPng png = new RawPng();
        png.chunks.add("IHDR %08x%08x%02x%02x000000".formatted(width, height, bits, type));
        png.chunks.addAll(List.of(before));
        png.chunks.addAll(List.of("IDAT " + packed(rows), "IEND "));
        return png;
    }

    public static RawPng read(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).position(8);
        RawPng png = new RawPng();
        while (!png.chunks.contains("IEND ")) {
            byte[] data = new byte[bytes.getInt()];
            byte[] type = new byte[4];
            bytes.get(type).get(data).getInt();
            png.chunks.add(new String(type, US_ASCII) + " " + HexFormat.of().formatHex(data));
        }
        return png;
    }

    public static String iccChunk(byte[] icc) {
        return "iCCP 610000" + packed(icc);
    }

    public RawPng after(String chunk) {
        chunks.add(chunks.size() - 1, chunk);
        return this;
    }

    public Path write(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes());
    }

    public int bits() {
        return data("IHDR")[8];
    }

    public int type() {
        return data("IHDR")[9];
    }

    /** In order, with the pixels as one "IDAT". */
    public List<String> chunks() {
        return chunks.stream()
                .map(chunk -> chunk.startsWith("IDAT") ? "IDAT" : chunk)
                .distinct()
                .toList();
    }

    /** Null if there is no such chunk. */
    public byte[] data(String type) {
        return chunks.stream()
                .filter(chunk -> chunk.startsWith(type))
                .map(chunk -> HexFormat.of().parseHex(chunk.substring(5)))
                .findFirst()
                .orElse(null);
    }

    public byte[] icc() throws IOException {
        byte[] data = data("iCCP");
        int start = new String(data, US_ASCII).indexOf(0) + 2;
        return new InflaterInputStream(new ByteArrayInputStream(data, start, data.length)).readAllBytes();
    }

    /** Row by row, with 16 bits rounded to 8. A key adds a sample of alpha. */
    public int[] samples() throws IOException {
        int[] samples = samplesOf(image());
        return bits() == 16 ? Arrays.stream(samples).map(v -> (v + 128) / 257).toArray() : samples;
    }

    public static int[] samplesOf(BufferedImage image) {
        return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    }

    /** As ARGB. */
    public int[] palette() throws IOException {
        return Arrays.copyOf(paletteOf(image()), data("PLTE").length / 3);
    }

    public static int[] paletteOf(BufferedImage image) {
        IndexColorModel model = (IndexColorModel) image.getColorModel();
        int[] palette = new int[model.getMapSize()];
        model.getRGBs(palette);
        return palette;
    }

    private BufferedImage image() throws IOException {
        return ImageIO.read(new ByteArrayInputStream(bytes()));
    }

    private byte[] bytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        for (String chunk : chunks) {
            byte[] data = HexFormat.of().parseHex(chunk.substring(5));
            ByteBuffer whole = ByteBuffer.allocate(data.length + 12);
            whole.putInt(data.length)
                    .put(chunk.substring(0, 4).getBytes(US_ASCII))
                    .put(data);
            CRC32 check = new CRC32();
            check.update(whole.array(), 4, data.length + 4);
            out.writeBytes(whole.putInt((int) check.getValue()).array());
        }
        return out.toByteArray();
    }

    private static String packed(byte[] plain) {
        try {
            return HexFormat.of().formatHex(new DeflaterInputStream(new ByteArrayInputStream(plain)).readAllBytes());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
