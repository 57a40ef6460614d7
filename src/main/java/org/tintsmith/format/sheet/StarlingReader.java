package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Xml;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.Progress;

/** Starling and Sparrow XML, which Kenney's packs use too. As in HaxeFlixel, a flip mirrors the upright, untrimmed frame. */
final class StarlingReader {
    private StarlingReader() {}

    static Artwork read(Path file, Progress progress) {
        ArtworkBuilder builder = new ArtworkBuilder(Artwork.Kind.ATLAS, file);
        Map<String, Point> pivots = new HashMap<>();
        Xml.forEachElement(file, element -> {
            if (element.path().equals("/TextureAtlas")) {
                builder.addNamedPage(file, element.find("imagePath").orElse(""), true, false);
            } else if (element.path().equals("/TextureAtlas/SubTexture")) {
                builder.addFrame(frame(element)
                        .withPivot(pivot(element, pivots))
                        .mirrored(isSet(element, "flipX"), isSet(element, "flipY")));
            }
        });
        return builder.build(progress);
    }

    private static boolean isSet(Xml texture, String flag) {
        return texture.find(flag)
                .map(String::strip)
                .filter(text -> text.equalsIgnoreCase("true") || text.equals("1"))
                .isPresent();
    }

    private static Frame frame(Xml texture) {
        String name = texture.get("name");
        Turn turn = isSet(texture, "rotated") ? Turn.CLOCKWISE : Turn.NONE;
        // The size here is as on the sheet, so no turn applies to it.
        Rect stored = ArtworkBuilder.stored(
                name,
                Turn.NONE,
                texture.rounded("x"),
                texture.rounded("y"),
                texture.rounded("width"),
                texture.rounded("height"));
        Frame frame = Frame.of(name, 0, stored, turn);
        int fullWidth = texture.rounded("frameWidth", 0);
        int fullHeight = texture.rounded("frameHeight", 0);
        if (fullWidth > 0 && fullHeight > 0) {
            frame = frame.trimmedFrom(
                    -texture.rounded("frameX", 0), -texture.rounded("frameY", 0), fullWidth, fullHeight);
        }
        return frame;
    }

    /** A pivot holds for the later frames whose names differ only in their closing digits, until one gives another. */
    private static @Nullable Point pivot(Xml texture, Map<String, Point> byAnimation) {
        String animation = texture.get("name").replaceFirst("(?<=\\D)\\d+$|^\\d+$", "");
        if (texture.find("pivotX").isPresent() && texture.find("pivotY").isPresent()) {
            byAnimation.put(animation, new Point(texture.number("pivotX"), texture.number("pivotY")));
        }
        return byAnimation.get(animation);
    }
}
