package org.tintsmith.export.engine.godot;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.tintsmith.export.engine.godot.GodotSyntax.quotedInScript;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tintsmith.export.atlas.AtlasFrame;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.support.UniqueNames;

/** The constant SHEETS of a scene's script, which sorts an atlas's clips by sheet, item and preset. */
final class SceneCatalog {
    /** One animation or still sprite, with a clip for each of its sheet's presets. */
    private record Item(List<Clip> clips) {
        Clip clip() {
            return clips.get(0);
        }

        String name() {
            Animation source = clip().source();
            return source == null ? clip().first().sprite().label() : source.name();
        }

        /** Numbered sprites are an animation by a guess only, and may be separate items, such as sword_1 and sword_2. */
        boolean isGuessed() {
            Animation source = clip().source();
            return source != null && source.guessed();
        }
    }

    private final Map<String, List<Item>> itemsBySheet = new LinkedHashMap<>();

    SceneCatalog(List<Clip> clips) {
        clips.stream()
                .sorted(Comparator.comparingInt(clip -> clip.first().number()))
                .collect(groupingBy(SceneCatalog::itemKey, LinkedHashMap::new, toList()))
                .values()
                .forEach(item -> itemsBySheet
                        .computeIfAbsent(item.get(0).first().sprite().sheetName(), sheet -> new ArrayList<>())
                        .add(new Item(item)));
    }

    /** What a new instance of the scene shows. */
    String firstAnimation() {
        return itemsBySheet.values().iterator().next().get(0).clip().name();
    }

    void write(Consumer<String> out) {
        out.accept("const SHEETS = {\n");
        itemsBySheet.forEach((sheet, items) -> {
            out.accept("\t" + quotedInScript(sheet) + ": {\"presets\": "
                    + array(items.get(0).clips.stream()
                            .map(clip -> quotedInScript(clip.first().preset())))
                    + ", \"items\": {\n");
            UniqueNames unique = new UniqueNames("~");
            List<String> names =
                    items.stream().map(item -> unique.claim(item.name())).toList();
            for (int index = 0; index < items.size(); index++) {
                write(items.get(index), quotedInScript(names.get(index)), unique, out);
            }
            out.accept("\t}},\n");
        });
        out.accept("}\n");
    }

    private static void write(Item item, String quotedName, UniqueNames names, Consumer<String> out) {
        List<AtlasFrame> frames =
                item.clip().steps().stream().map(step -> step.frame()).toList();
        for (int step = 0; item.isGuessed() && step < frames.size(); step++) {
            out.accept("\t\t"
                    + quotedInScript(names.claim(frames.get(step).sprite().label())) + ": {\"of\": " + quotedName
                    + ", \"frame\": " + step + "},\n");
        }
        out.accept("\t\t" + quotedName + ": {\"animations\": "
                + array(item.clips.stream().map(clip -> quotedInScript(clip.name()))) + ", \"poses\": [\n");
        frames.forEach(frame -> out.accept("\t\t\t" + pose(frame) + ",\n"));
        out.accept("\t\t]},\n");
    }

    /** Equal for the clips that differ only in their preset. */
    private static List<Object> itemKey(Clip clip) {
        return List.of(
                clip.first().sprite().sheetName(),
                Objects.<Object>requireNonNullElse(
                        clip.source(), clip.first().sprite().sprite().index()));
    }

    /** A frame with no pivot is centred, as Godot centres any sprite. */
    private static String pose(AtlasFrame frame) {
        int width = frame.source().width();
        int height = frame.source().height();
        Point pivot = Objects.requireNonNullElse(frame.pivot(), new Point(0.5, 0.5));
        return "{\"size\": %s, \"pivot\": %s, \"angle\": %s, \"points\": %s}"
                .formatted(
                        GodotSyntax.value("Vector2", width, height),
                        GodotSyntax.value("Vector2", (float) (pivot.x() * width), (float) (pivot.y() * height)),
                        GodotSyntax.decimal(frame.sprite().angle()),
                        frame.sprite().points().entrySet().stream()
                                .map(point -> quotedInScript(point.getKey()) + ": " + point(point.getValue()))
                                .collect(joining(", ", "{", "}")));
    }

    private static String point(NamedPoint point) {
        Double angle = point.angle();
        return "{\"at\": %s, \"angle\": %s, \"mirror\": %s, \"behind\": %s}"
                .formatted(
                        GodotSyntax.value("Vector2", point.at().x(), point.at().y()),
                        angle == null ? "null" : GodotSyntax.decimal(angle),
                        point.mirror(),
                        point.behind());
    }

    private static String array(Stream<String> values) {
        return values.collect(joining(", ", "[", "]"));
    }
}
