package org.tintsmith.testing;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** One sprite, stored trimmed and turned in each atlas format, and the other text formats that name images. */
public final class AtlasFixtures {
    /** Five by four, with six colours at (1, 0). */
    public static final PixelBuffer SPRITE =
            Pictures.drawn(5, 4, (x, y) -> x >= 1 && x <= 3 && y <= 1 ? Argb.pack(255, 60 * x, 200 * y, 99) : 0);

    /** The sprite's name is "axé", and where the format has pivots, its pivot is (1, 3). */
    public static final Map<String, String> ATLASES = new TreeMap<>(Map.of(
            "hash.json", """
            {"frames": {"axé": {"frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": true,
              "spriteSourceSize": {"x": 1, "y": 0, "w": 3, "h": 2}, "sourceSize": {"w": 5, "h": 4},
              "pivot": {"x": 0.2, "y": 0.75}}},
             "meta": {"image": "my art/pagé.png", "scale": "2"}}
            """,
            "multi.json", """
            {"textures": [{"image": "my art/pagé.png", "frames": [{"filename": "axé", "rotated": "true",
              "frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "spriteSourceSize": {"x": 1, "y": 0, "w": 3, "h": 2},
              "sourceSize": {"w": 5, "h": 4}, "anchor": {"x": 0.2, "y": 0.75}}]}]}
            """,
            "starling.xml", """
            <TextureAtlas imagePath="my art/pagé.png">
              <SubTexture name="axé" x="0" y="0.0" width="2" height="3" rotated="true"
                frameX="-1" frameY="0" frameWidth="5" frameHeight="4" pivotX="1" pivotY="3"/>
            </TextureAtlas>
            """,
            "old.atlas.txt", """

            my art/pagé.png
            size: 4,3
            axé
              rotate: true
              xy: 2, 0
              size: 3, 2
              orig: 5, 4
              offset: 1, 2
              index: -1
            """,
            "new.atlas", """
            my art/pagé.png
            axé
            bounds:2,0,3,2
            offsets:1,2,5,4
            rotate:90
            """));

    public static final Map<String, String> TILESETS = new TreeMap<>(Map.of(
            "grid.tsx", """
            <tileset tilewidth="1" tileheight="1" margin="0" spacing="1" tilecount="99">
              <image source="my art/pagé.png" trans="3cc863"/>
              <tile id="0"><animation><frame tileid="1" duration="40"/><frame tileid="3" duration="60"/></animation></tile>
            </tileset>
            """,
            "collection.tsj", """
            {"tilewidth": 4, "tiles": [{"id": 2, "image": "my art/../my art/pagé.png"},
              {"id": 7, "image": "my art/pagé.png", "x": 1, "y": 1, "width": 2, "height": 1}]}
            """));

    private AtlasFixtures() {}

    /** Writes every fixture, and their page: the sprite turned clockwise, and then counter-clockwise. */
    public static void writeAll(Path folder) {
        Pictures.write(
                folder.resolve("my art/pagé.png"),
                Pictures.drawn(4, 3, (x, y) -> x < 2 ? SPRITE.get(1 + y, 1 - x) : SPRITE.get(3 - y, x - 2)));
        Stream.of(ATLASES, TILESETS)
                .forEach(files -> files.forEach((name, text) -> Folders.write(folder.resolve(name), text)));
    }
}
