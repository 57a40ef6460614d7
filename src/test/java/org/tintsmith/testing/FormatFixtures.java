package org.tintsmith.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import org.tintsmith.image.PixelBuffer;

/** Cocos atlases, Tiled maps, polygon atlases, moving pictures and binary palettes, as their own programs write them. */
public final class FormatFixtures {
    public static final int RED = 0xffff0000;
    public static final int BLUE = 0xff0000ff;

    /** Every texel is opaque, and tells where it is. */
    public static final PixelBuffer PAGE = Pictures.drawn(8, 8, (x, y) -> 0xff000000 | x << 8 | y);

    /** Two slices of the {@link #PAGE}: one with a custom pivot and borders, and one that is held at its bottom. */
    public static final String UNITY_META = """
            fileFormatVersion: 2
            guid: 0123456789abcdef0123456789abcdef
            TextureImporter:
              spriteMode: 2
              textureType: 8
              spriteSheet:
                sprites:
                - serializedVersion: 2
                  name: 007
                  rect:
                    serializedVersion: 2
                    x: 1
                    y: 2
                    width: 3
                    height: 4
                  alignment: 9
                  pivot: {x: 0.33333334, y: 0.25}
                  border: {x: 1, y: 2, z: 0, w: 0}
                  indices:
                - name: "\\xE9p\\xE9e: 2"
                  rect: {x: 4, y: 0, width: 4, height: 2}
                  alignment: 7
                  pivot: {x: 0, y: 0}
            """;

    public static final Map<String, String> TEXTS = Map.ofEntries(
            Map.entry(
                    "cocos0.plist",
                    plist(
                            0,
                            "<key>x</key><integer>1</integer><key>y</key><integer>2</integer><key>width</key><integer>3</integer><key>height</key><integer>2</integer>"
                                    + "<key>offsetX</key><real>0.5</real><key>offsetY</key><real>1</real><key>originalWidth</key><integer>-6</integer><key>originalHeight</key><integer>6</integer>")),
            Map.entry(
                    "cocos1.plist",
                    plist(1, strings("frame", "{{1, 2}, {3, 2}}", "offset", "{0.5, 1}", "sourceSize", "{6, 6}"))),
            Map.entry(
                    "cocos2.plist",
                    plist(
                            2,
                            strings(
                                            "frame",
                                            "{{1,2},{3,2}}",
                                            "offset",
                                            "{0,1}",
                                            "sourceColorRect",
                                            "{{2,1},{3,2}}",
                                            "sourceSize",
                                            "{6,6}")
                                    + "<key>rotated</key><true/>")),
            Map.entry(
                    "cocos3.plist",
                    plist(
                            3,
                            strings(
                                            "textureRect",
                                            "{{1,2},{3,2}}",
                                            "spriteSize",
                                            "{3,2}",
                                            "spriteOffset",
                                            "{0.5,1}",
                                            "spriteSourceSize",
                                            "{6,6}",
                                            "anchor",
                                            "{0.5,0}")
                                    + "<key>textureRotated</key><false/><key>aliases</key><array><string>hatchet</string></array>")),
            Map.entry(
                    "polygon.plist",
                    plist(
                            3,
                            strings(
                                    "textureRect",
                                    "{{0,0},{4,4}}",
                                    "verticesUV",
                                    "0 0 4 0 0 4",
                                    "triangles",
                                    "0 1 2"))),
            Map.entry("polygon.json", """
    {"meta": {"image": "page.png"}, "frames": {
      "upper": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "verticesUV": [[0, 0], [4, 0], [0, 4]], "triangles": [[0, 1, 2]]},
      "lower": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "rotated": true,
        "verticesUV": [[4, 0], [4, 4], [0, 4], [4, 1]], "triangles": [[0, 3, 2], [3, 1, 2]]}}}
    """),
            Map.entry("sets/props.xml", """
    <tileset name="props"><tile id="7"><image source="../page.png"/></tile></tileset>
    """),
            Map.entry("sets/old.json", """
    {"name": "props", "tilewidth": 8, "tileheight": 8, "tiles": {"7": {"image": "../page.png"}}}
    """),
            Map.entry("level.tmx", """
    <map tilewidth="4" tileheight="4">
     <tileset firstgid="1" name="ground" tilewidth="4" tileheight="4">
      <image source="ground.png" trans="000001"/>
      <tile id="1"><animation><frame tileid="1" duration="50"/><frame tileid="3" duration="70"/></animation></tile>
     </tileset>
     <tileset firstgid="5" source="sets/old.json"/>
     <tileset firstgid="20" source=":/automap-tiles.tsx"/>
     <imagelayer><image source="sky.png"/></imagelayer>
     <layer><data><tile gid="1"/></data></layer>
    </map>
    """),
            Map.entry("level.tmj", """
    {"tilewidth": 4, "layers": [{"data": [1, 2]}], "tilesets": [
      {"name": "ground", "tilewidth": 4, "tileheight": 4, "image": "ground.png", "transparentcolor": "#000001",
       "tiles": {"1": {"animation": [{"tileid": 1, "duration": 50}, {"tileid": 3, "duration": 70}]}}},
      {"firstgid": 5, "source": "SETS/props.xml"}]}
    """));

    public static final List<String> BINARIES = List.of("moving.gif", "moving.png", "riff.pal");

    private FormatFixtures() {}

    public static void writeAll(Path folder) throws IOException {
        Pictures.write(folder.resolve("page.png"), PAGE);
        Pictures.write(folder.resolve("ground.png"), PAGE);
        Pictures.write(folder.resolve("unity.png"), PAGE);
        Folders.write(folder.resolve("unity.png.meta"), UNITY_META);
        TEXTS.forEach((name, text) -> Folders.write(folder.resolve(name), text));
        writeGif(folder.resolve("moving.gif"));
        Files.write(folder.resolve("moving.png"), apng());
        Files.write(
                folder.resolve("riff.pal"),
                AsepriteFixture.fields(
                        "rdrdb.rdwwdd",
                        "RIFF".getBytes(UTF_8),
                        34,
                        "PAL note".getBytes(UTF_8),
                        1,
                        0,
                        "data".getBytes(UTF_8),
                        12,
                        0x300,
                        2,
                        0x0000ff,
                        0x04ff0000));
    }

    private static String strings(String... pairs) {
        return "<key>%s</key><string>%s</string>\n".repeat(pairs.length / 2).formatted((Object[]) pairs);
    }

    private static String plist(int format, String frame) {
        return """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE plist PUBLIC "-//Apple Computer//DTD PLIST 1.0//EN" "absent.dtd">
    <plist version="1.0"><dict>
    <key>frames</key><dict><key>axe &amp; co</key><dict>%s</dict></dict>
    <key>metadata</key><dict><key>format</key><integer>%d</integer><key>textureFileName</key><string>page.png</string></dict>
    </dict></plist>
    """.formatted(frame, format);
    }

    /** Two red pixels; a blue one on the right that is undone; a clear one on the left that is wiped; a clear one. */
    private static void writeGif(Path file) throws IOException {
        IndexColorModel colors = new IndexColorModel(2, 3, new int[] {0, RED, BLUE}, 0, true, 0, 0);
        List<String> disposals = List.of("doNotDispose", "restoreToPrevious", "restoreToBackgroundColor", "none");
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < 4; i++) {
                int[] row = List.of(new int[] {1, 1}, new int[] {2}, new int[] {0}, new int[] {0})
                        .get(i);
                BufferedImage image = new BufferedImage(row.length, 1, BufferedImage.TYPE_BYTE_INDEXED, colors);
                image.getRaster().setPixels(0, 0, row.length, 1, row);
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
                IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
                set(root, "GraphicControlExtension", "disposalMethod", disposals.get(i));
                set(root, "GraphicControlExtension", "delayTime", 5 * i);
                set(root, "ImageDescriptor", "imageLeftPosition", i % 2);
                set(root, "ImageDescriptor", "interlaceFlag", "FALSE");
                metadata.setFromTree(metadata.getNativeMetadataFormatName(), root);
                writer.writeToSequence(new IIOImage(image, null, metadata), null);
            }
            writer.endWriteSequence();
        }
    }

    private static void set(IIOMetadataNode root, String node, String attribute, Object value) {
        ((IIOMetadataNode) root.getElementsByTagName(node).item(0)).setAttribute(attribute, value.toString());
    }

    /** The GIF's frames, after a picture that is not one of them. A fifth blends half a blue in, and a sixth puts it in. */
    private static byte[] apng() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(ByteBuffer.allocate(8).putLong(0x89504e470d0a1a0aL).array());
        chunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13).putInt(2).putInt(1).put((byte) 8).put((byte) 6));
        chunk(out, "acTL", ByteBuffer.allocate(8).putInt(6));
        chunk(out, "IDAT", ByteBuffer.wrap(row(BLUE, BLUE)));
        List<int[]> rows = List.of(
                new int[] {RED, RED},
                new int[] {BLUE},
                new int[] {0},
                new int[] {0},
                new int[] {0x800000ff},
                new int[] {0x800000ff});
        for (int i = 0; i < rows.size(); i++) {
            chunk(
                    out,
                    "fcTL",
                    ByteBuffer.allocate(26)
                            .putInt(2 * i)
                            .putInt(rows.get(i).length)
                            .putInt(1)
                            .putInt(i == 0 || i == 2 ? 0 : 1)
                            .putInt(0)
                            .putShort((short) i)
                            .putShort((short) 20)
                            .put((byte) (i == 1 ? 2 : i == 2 ? 1 : 0))
                            .put((byte) (i == 5 ? 0 : 1)));
            byte[] packed = row(rows.get(i));
            chunk(
                    out,
                    "fdAT",
                    ByteBuffer.allocate(4 + packed.length).putInt(2 * i + 1).put(packed));
        }
        chunk(out, "IEND", ByteBuffer.allocate(0));
        return out.toByteArray();
    }

    private static byte[] row(int... pixels) {
        return AsepriteFixture.zlib(IntStream.concat(
                        IntStream.of(0),
                        Arrays.stream(pixels)
                                .flatMap(pixel -> IntStream.of(pixel >> 16, pixel >> 8, pixel, pixel >> 24)))
                .toArray());
    }

    private static void chunk(ByteArrayOutputStream out, String type, ByteBuffer body) {
        ByteBuffer whole = ByteBuffer.allocate(body.capacity() + 12)
                .putInt(body.capacity())
                .put(type.getBytes(UTF_8))
                .put(body.rewind());
        CRC32 check = new CRC32();
        check.update(whole.array(), 4, body.capacity() + 4);
        out.writeBytes(whole.putInt((int) check.getValue()).array());
    }
}
