package org.tintsmith.export.engine.phaser;

import java.util.List;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.atlas.Atlas;
import org.tintsmith.export.atlas.AtlasAnimation;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.support.FileNames;

/** The animations as Phaser's {@code load.animation} reads them. A page's texture key is its file's base name. */
final class PhaserAnimations {
    private PhaserAnimations() {}

    static PlannedFile file(Atlas atlas) {
        return Atlas.text(
                atlas.claimFile(".anims.json"),
                out -> out.accept(JsonWriter.text(new JsonObject()
                        .put(
                                "anims",
                                atlas.animations().stream()
                                        .map(animation -> json(atlas, animation))
                                        .toList())
                        .put("globalTimeScale", 1))));
    }

    private static JsonObject json(Atlas atlas, AtlasAnimation animation) {
        List<JsonObject> frames = animation.steps().stream()
                .map(step -> new JsonObject()
                        .put("key", FileNames.stem(atlas.image(atlas.pageOf(step.frame()))))
                        .put("frame", step.frame().name())
                        .put("duration", step.millis()))
                .toList();
        long millis = animation.steps().stream()
                .mapToLong(AtlasAnimation.Step::millis)
                .sum();
        return new JsonObject()
                .put("key", animation.name())
                .put("type", "frame")
                .put("frames", frames)
                .put("frameRate", 1000.0 * frames.size() / Math.max(1, millis))
                .put("repeat", -1);
    }
}
