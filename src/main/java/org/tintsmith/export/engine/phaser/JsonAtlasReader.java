package org.tintsmith.export.engine.phaser;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.tintsmith.export.atlas.AtlasListing;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.support.FileNames;

/** Reads back the pages that {@code JsonAtlas} writes, and their {@link PhaserAnimations}. */
final class JsonAtlasReader {
    private JsonAtlasReader() {}

    static void read(Path file, Supplier<String> text, AtlasListing listing) {
        if (!FileNames.endsWith(file, ".json")) {
            return;
        }
        Json root = Json.parse(text.get());
        root.find("frames").ifPresent(frames -> {
            Path image = file.resolveSibling(root.get("meta").get("image").text());
            frames.members().forEach(frame -> listing.add(frame.key(), entry(image, frame)));
        });
        for (Json animation : root.itemsOf("anims")) {
            double tick = 1000 / animation.get("frameRate").number();
            listing.setPlays(
                    animation.get("key").text(), animation.get("repeat").text());
            listing.addAnimation(
                    animation.get("key").text(),
                    animation.itemsOf("frames").stream()
                            .map(step -> Map.entry(
                                    step.get("frame").text(),
                                    Math.round(step.find("duration")
                                            .map(Json::number)
                                            .orElse(tick))))
                            .toList());
        }
    }

    private static AtlasListing.Entry entry(Path image, Json frame) {
        Json place = frame.get("frame");
        Json kept = frame.get("spriteSourceSize");
        Rect bounds = sizeOf(frame.get("sourceSize"));
        Map<String, String> facts = new HashMap<>();
        Map.of("angle", "angle", "points", "points", "borders", "borders", "duration", "timing")
                .forEach((key, fact) -> frame.find(key).ifPresent(value -> facts.put(fact, JsonWriter.text(value))));
        return new AtlasListing.Entry(
                image,
                sizeOf(place).moved(place.get("x").rounded(), place.get("y").rounded()),
                new Texel(kept.get("x").rounded(), kept.get("y").rounded()),
                bounds,
                frame.find("pivot")
                        .map(pivot -> new Point(
                                pivot.get("x").number() * bounds.width(),
                                pivot.get("y").number() * bounds.height()))
                        .orElse(null),
                frame.find("points").stream()
                        .flatMap(points -> points.members().stream())
                        .map(point -> point.get("at").items())
                        .map(at -> new Point(at.get(0).number(), at.get(1).number()))
                        .toList(),
                facts);
    }

    private static Rect sizeOf(Json size) {
        return new Rect(0, 0, size.get("w").rounded(), size.get("h").rounded());
    }
}
