package org.tintsmith.export.engine.godot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.tintsmith.export.engine.godot.GodotSyntax.quotedInScript;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    private final Map<String, String> fingerClipByFrame = new HashMap<>();

    SceneCatalog(List<Clip> clips) {
        Set<String> fingers = clips.stream()
                .flatMap(clip -> clip.steps().stream())
                .flatMap(step -> step.frame().fingers().values().stream())
                .collect(Collectors.toSet());
        clips.stream()
                .filter(clip -> fingers.contains(clip.first().name()))
                .forEach(clip -> fingerClipByFrame.put(clip.first().name(), clip.name()));
        clips.stream()
                .filter(clip -> !fingers.contains(clip.first().name()))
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

    private void write(Item item, String quotedName, UniqueNames names, Consumer<String> out) {
        List<AtlasFrame> frames =
                item.clip().steps().stream().map(step -> step.frame()).toList();
        for (int step = 0; item.isGuessed() && step < frames.size(); step++) {
            out.accept("\t\t"
                    + quotedInScript(names.claim(frames.get(step).sprite().label())) + ": {\"of\": " + quotedName
                    + ", \"frame\": " + step + "},\n");
        }
        out.accept("\t\t" + quotedName + ": {\"animations\": "
                + array(item.clips.stream().map(clip -> quotedInScript(clip.name()))) + ", \"poses\": [\n");
        for (int step = 0; step < frames.size(); step++) {
            out.accept("\t\t\t" + pose(frames.get(step), fingers(item, step)) + ",\n");
        }
        out.accept("\t\t]},\n");
    }

    /** Equal for the clips that differ only in their preset. */
    private static List<Object> itemKey(Clip clip) {
        return List.of(
                clip.first().sprite().sheetName(),
                Objects.<Object>requireNonNullElse(
                        clip.source(), clip.first().sprite().sprite().index()));
    }

    /** For each point of a step that has fingers, their still animation in each preset. */
    private Map<String, String> fingers(Item item, int step) {
        List<AtlasFrame> frames =
                item.clips.stream().map(clip -> clip.steps().get(step).frame()).toList();
        return Maps.toMap(
                frames.get(0).fingers().keySet(),
                point -> array(frames.stream()
                        .map(frame -> quotedInScript(requireNonNull(
                                fingerClipByFrame.get(frame.fingers().get(point)))))));
    }

    /** A frame with no pivot is centred, as Godot centres any sprite. */
    private static String pose(AtlasFrame frame, Map<String, String> fingers) {
        int width = frame.source().width();
        int height = frame.source().height();
        Point pivot = Objects.requireNonNullElse(frame.pivot(), new Point(0.5, 0.5));
        return "{\"size\": %s, \"pivot\": %s, \"angle\": %s, \"points\": %s}"
                .formatted(
                        GodotSyntax.value("Vector2", width, height),
                        GodotSyntax.value("Vector2", (float) (pivot.x() * width), (float) (pivot.y() * height)),
                        GodotSyntax.decimal(frame.sprite().angle()),
                        frame.sprite().points().entrySet().stream()
                                .map(point -> quotedInScript(point.getKey()) + ": "
                                        + point(point.getValue(), fingers.get(point.getKey())))
                                .collect(joining(", ", "{", "}")));
    }

    private static String point(NamedPoint point, @Nullable String fingers) {
        Double angle = point.angle();
        return "{\"at\": %s, \"angle\": %s, \"mirror\": %s, \"behind\": %s%s}"
                .formatted(
                        GodotSyntax.value("Vector2", point.at().x(), point.at().y()),
                        angle == null ? "null" : GodotSyntax.decimal(angle),
                        point.mirror(),
                        point.behind(),
                        fingers == null ? "" : ", \"fingers\": " + fingers);
    }

    private static String array(Stream<String> values) {
        return values.collect(joining(", ", "[", "]"));
    }
}
