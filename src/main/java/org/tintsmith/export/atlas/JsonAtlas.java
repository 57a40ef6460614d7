package org.tintsmith.export.atlas;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.table.SpriteTables;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.ExportOption;
import org.tintsmith.sheet.Borders;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;

/** A TexturePacker hash for each page, as Pixi and Phaser read it. */
public final class JsonAtlas {
    private final Atlas atlas;
    private final List<Path> packs;
    private final double scale;

    public JsonAtlas(Atlas atlas, Consumer<String> warnings) {
        this.atlas = atlas;
        packs = atlas.claimPageFiles(".json");
        List<Double> scales = atlas.frames().stream()
                .map(frame -> frame.sprite()
                        .owner()
                        .sheet()
                        .pages()
                        .get(frame.source().page())
                        .scale())
                .distinct()
                .toList();
        scale = scales.size() == 1 ? scales.get(0) : 1;
        if (scales.size() > 1) {
            warnings.accept(
                    "the sheets differ in scale, and an atlas has only one, so it says 1. Export each scale by itself.");
        }
        List<AtlasAnimation> cut = atlas.animations().stream()
                .filter(animation -> animation.frames().stream()
                                .map(atlas::pageOf)
                                .distinct()
                                .count()
                        > 1)
                .toList();
        if (!cut.isEmpty()) {
            warnings.accept(Words.count(cut.size(), "animation") + " did not fit on one page, such as \""
                    + cut.get(0).name()
                    + "\". Pixi looks for an animation's frames on one page only, so allow larger pages for it.");
        }
    }

    public List<PlannedFile> files() {
        Map<Integer, List<AtlasAnimation>> starting = atlas.animations().stream()
                .collect(Collectors.groupingBy(
                        animation -> atlas.pageOf(animation.steps().get(0).frame())));
        return IntStream.range(0, packs.size())
                .mapToObj(page ->
                        Atlas.text(packs.get(page), out -> write(page, starting.getOrDefault(page, List.of()), out)))
                .toList();
    }

    /** The outer object is joined by hand, so that only one frame's tree is in memory at a time. */
    private void write(int index, List<AtlasAnimation> animations, Consumer<String> out) {
        AtlasPage page = atlas.pages().get(index);
        String before = "{\n  \"frames\": {\n";
        for (AtlasFrame frame : page.frames()) {
            out.accept(before + member("    ", frame.name(), frame(frame, page.placeOf(frame))));
            before = ",\n";
        }
        out.accept("\n  },\n");
        if (!animations.isEmpty()) {
            JsonObject byName = new JsonObject();
            animations.forEach(animation -> byName.put(
                    animation.name(),
                    animation.frames().stream().map(AtlasFrame::name).toList()));
            out.accept(member("  ", "animations", byName) + ",\n");
        }
        out.accept(member("  ", "meta", meta(index)) + "\n}\n");
    }

    private static String member(String indent, String key, JsonObject value) {
        return indent + JsonWriter.text(key).strip() + ": "
                + JsonWriter.text(value).strip().replace("\n", "\n" + indent);
    }

    private JsonObject meta(int page) {
        List<String> others = packs.stream()
                .filter(pack -> !pack.equals(packs.get(page)))
                .map(FileNames::of)
                .toList();
        return new JsonObject()
                .put("app", "Tintsmith")
                .put("version", "1.0")
                .put("image", FileNames.of(atlas.image(page)))
                .put("format", "RGBA8888")
                .put("size", size(atlas.pages().get(page).bounds()))
                .put("scale", ExportOption.plain(scale))
                .put("related_multi_packs", others.isEmpty() ? null : others);
    }

    private static JsonObject frame(AtlasFrame frame, Rect place) {
        Point fraction = frame.pivot();
        JsonObject pivot = fraction == null
                ? null
                : new JsonObject().put("x", fraction.x()).put("y", fraction.y());
        JsonObject json = new JsonObject()
                .put("frame", rect(place))
                .put("rotated", false)
                .put("trimmed", frame.isTrimmed())
                .put("spriteSourceSize", rect(frame.kept()))
                .put("sourceSize", size(frame.sprite().sprite().bounds()))
                .put("pivot", pivot)
                .put("anchor", pivot)
                .put("duration", frame.millis())
                .put("angle", frame.sprite().angle())
                .put("points", SpriteTables.points(frame.sprite(), frame.fingers()));
        Borders borders = frame.source().borders();
        // Pixi reads the first key, and Phaser the second.
        return borders == null
                ? json
                : json.put(
                                "borders",
                                new JsonObject()
                                        .put("left", borders.left())
                                        .put("top", borders.top())
                                        .put("right", borders.right())
                                        .put("bottom", borders.bottom()))
                        .put("scale9Borders", rect(borders.middle(frame.source())));
    }

    private static JsonObject size(Rect area) {
        return new JsonObject().put("w", area.width()).put("h", area.height());
    }

    private static JsonObject rect(Rect area) {
        return new JsonObject()
                .put("x", area.x())
                .put("y", area.y())
                .put("w", area.width())
                .put("h", area.height());
    }
}
