package org.tintsmith.export.engine.minecraft;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.render.solid.DisplayTransform;
import org.tintsmith.render.solid.HandView;
import org.tintsmith.render.solid.ItemModel;
import org.tintsmith.render.solid.Vector;
import org.tintsmith.sheet.Animation;

/** The text of a pack's JSON files. */
final class PackJson {
    /** The pack formats of Java 1.21.4, which brought item definitions, and of 26.3. */
    private static final int OLDEST_FORMAT = 46;

    private static final int NEWEST_FORMAT = 97;
    private static final int TICK_MILLIS = 50;
    private static final Vector HALF_TURN = new Vector(0, 180, 0);

    /** A place outside the hand, with the transform that vanilla items have there. */
    private record Place(String key, Vector rotation, Vector translation, double scale) {}

    private static final List<Place> PLACES = List.of(
            new Place("gui", Vector.ZERO, Vector.ZERO, 1),
            new Place("ground", Vector.ZERO, new Vector(0, 2, 0), 0.5),
            new Place("fixed", HALF_TURN, Vector.ZERO, 1),
            new Place("head", HALF_TURN, new Vector(0, 13, 7), 1));

    private PackJson() {}

    /** Games before 1.21.9 read the first two keys for the formats, and later ones the other two. */
    static String pack(String namespace) {
        return JsonWriter.text(new JsonObject()
                .put(
                        "pack",
                        new JsonObject()
                                .put("description", "Items of " + namespace)
                                .put("pack_format", OLDEST_FORMAT)
                                .put("supported_formats", List.of(OLDEST_FORMAT, NEWEST_FORMAT))
                                .put("min_format", OLDEST_FORMAT)
                                .put("max_format", NEWEST_FORMAT)));
    }

    static String definition(String modelId) {
        return JsonWriter.text(new JsonObject()
                .put("model", new JsonObject().put("type", "minecraft:model").put("model", modelId)));
    }

    /** An entry replaces its parent's whole, so each is complete. */
    static String model(String textureId, ItemModel model) {
        JsonObject display = new JsonObject();
        for (HandView view : HandView.values()) {
            DisplayTransform right = model.inHand(view);
            display.put(view.rightHandKey(), json(right)).put(view.leftHandKey(), json(right.forLeftHand()));
        }
        if (model.iconZoom() != 1) {
            PLACES.forEach(place -> display.put(
                    place.key,
                    json(model.asIcon(
                            new DisplayTransform(place.rotation, place.translation, Vector.ONE.times(place.scale))))));
        }
        return JsonWriter.text(new JsonObject()
                .put("parent", "minecraft:item/handheld")
                .put("textures", new JsonObject().put("layer0", textureId))
                .put("display", display));
    }

    /** Each step's sprite is its place in the strip. */
    static String animation(List<Animation.Step> steps) {
        List<Long> ticks = ticks(steps);
        long frametime = ticks.get(0);
        List<Object> frames = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            int index = steps.get(i).sprite();
            frames.add(
                    ticks.get(i) == frametime
                            ? index
                            : new JsonObject().put("index", index).put("time", ticks.get(i)));
        }
        boolean isPlain = frames.equals(IntStream.range(0, steps.size()).boxed().toList());
        return JsonWriter.text(new JsonObject()
                .put("animation", new JsonObject().put("frametime", frametime).put("frames", isPlain ? null : frames)));
    }

    /** Whether the loop is longer than rounding it to ticks explains. */
    static boolean playsSlower(List<Animation.Step> steps) {
        long drawn = steps.stream().mapToLong(Animation.Step::millis).sum();
        return ticks(steps).stream().mapToLong(Long::longValue).sum() * TICK_MILLIS - drawn > TICK_MILLIS / 2;
    }

    /** Each step ends on the tick nearest its true end, so that the loop keeps its length. */
    private static List<Long> ticks(List<Animation.Step> steps) {
        List<Long> ticks = new ArrayList<>();
        long millis = 0;
        long spent = 0;
        for (Animation.Step step : steps) {
            millis += step.millis();
            long length = Math.max(1, Math.round((double) millis / TICK_MILLIS) - spent);
            ticks.add(length);
            spent += length;
        }
        return ticks;
    }

    private static JsonObject json(DisplayTransform transform) {
        return new JsonObject()
                .put("rotation", json(transform.rotation()))
                .put("translation", json(transform.translation()))
                .put("scale", json(transform.scale()));
    }

    private static List<Double> json(Vector vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }
}
