package org.tintsmith.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.tintsmith.image.PixelBuffer;

/** Writes small Photoshop and Pixelorama files, and the ZIPs of other paint programs. */
public final class PaintingFixtures {
    /** One record of a PSD, from the bottom. {@code extra} is a tagged block's key, whose value is {@code value}. */
    @SuppressWarnings("ArrayRecordComponent") // Layers are never compared.
    public record PsdLayer(String name, String blend, int x, int[] pixels, String extra, int value) {
        public static PsdLayer of(String name, int x, int... pixels) {
            return new PsdLayer(name, "norm", x, pixels, "lyid", 0);
        }
    }

    private PaintingFixtures() {}

    /** A picture of one row. The layers' planes are packed in the given way, and {@code merged} is stored raw. */
    public static byte[] psd(int mode, int packing, int[] merged, PsdLayer... layers) {
        ByteBuffer records = ByteBuffer.allocate(1 << 12).putShort((short) -layers.length);
        ByteArrayOutputStream planes = new ByteArrayOutputStream();
        for (PsdLayer layer : layers) {
            records.putInt(0)
                    .putInt(layer.x)
                    .putInt(1)
                    .putInt(layer.x + layer.pixels.length)
                    .putShort((short) 4);
            for (int id = -1; id < 3; id++) {
                byte[] plane = packed(packing, plane(layer.pixels, 16 - 8 * id));
                records.putShort((short) id).putInt(2 + plane.length);
                planes.writeBytes(AsepriteFixture.fields(".br", packing, plane));
            }
            byte[] name = Arrays.copyOf(
                    ((char) layer.name.length() + layer.name).getBytes(UTF_8), layer.name.length() / 4 * 4 + 4);
            records.put(("8BIM" + layer.blend).getBytes(UTF_8))
                    .putInt(0xff000000)
                    .putInt(24 + name.length)
                    .putLong(0)
                    .put(name)
                    .put(("8BIM" + layer.extra).getBytes(UTF_8))
                    .putInt(4)
                    .putInt(layer.value);
        }
        records.put(planes.toByteArray()).flip();
        ByteBuffer file = ByteBuffer.allocate(1 << 13)
                .put("8BPS".getBytes(UTF_8))
                .putLong(1L << 48)
                .putShort((short) 4)
                .putInt(1)
                .putInt(merged.length)
                .putShort((short) 8)
                .putShort((short) mode)
                .putLong(0)
                .putInt(records.limit() + 8)
                .putInt(records.limit())
                .put(records)
                .putInt(0)
                .putShort((short) 0);
        IntStream.of(16, 8, 0, 24).forEach(shift -> file.put(plane(merged, shift)));
        return Arrays.copyOf(file.array(), file.position());
    }

    /** Two frames of two texels, with "gem" in the group "head" over "blade". The members go into gem's JSON. */
    public static Map<String, byte[]> pixelorama(String gemMembers) {
        String cels = "\"cels\": [{\"opacity\": 1.0}, {\"opacity\": 1.0, \"offset\": \"(0, 0)\"}, {}]";
        Map<String, byte[]> entries = new TreeMap<>();
        entries.put("data.json", """
                {"size_x": 2, "size_y": 1, "fps": 10.0, "tags": [{"name": "shine", "from": 2, "to": 2}],
                 "layers": [{"name": "blade", "type": 0, "parent": -1, "visible": true, "effects": []},
                            {%s "name": "gem", "type": 0, "parent": 2}, {"name": "head", "type": 1}],
                 "frames": [{"duration": 1.0, %s}, {"duration": 2.5, %s}]}
                """.formatted(gemMembers, cels, cels).getBytes(UTF_8));
        entries.put("image_data/frames/1/layer_1", rgba(0xff102030, 0x80405060));
        entries.put("image_data/frames/1/layer_2", rgba(0xffff0000, 0));
        entries.put("image_data/frames/2/layer_1", rgba(0xff000000, 0));
        entries.put("image_data/frames/2/layer_2", rgba(0x80ffffff, 0xff00ff00));
        return entries;
    }

    public static byte[] rgba(int... pixels) {
        return Pictures.rgba(PixelBuffer.wrap(pixels.length, 1, pixels));
    }

    public static Map<String, byte[]> unzip(Path file) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return entries;
    }

    public static Path zip(Path file, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(1);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }

    private static byte[] plane(int[] pixels, int shift) {
        byte[] plane = new byte[pixels.length];
        for (int x = 0; x < plane.length; x++) {
            plane[x] = (byte) (pixels[x] >> shift);
        }
        return plane;
    }

    private static byte[] packed(int packing, byte[] plane) {
        return switch (packing) {
            case 0 -> plane;
            case 1 -> AsepriteFixture.fields(".bbr", plane.length + 1, plane.length - 1, plane);
            default ->
                AsepriteFixture.zlib(IntStream.range(0, plane.length)
                        .map(x -> plane[x] - (packing == 3 && x > 0 ? plane[x - 1] : 0))
                        .toArray());
        };
    }
}
