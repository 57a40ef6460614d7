package org.tintsmith.format.sheet;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.format.aseprite.Slices;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Borders;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Polygon;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileSearch;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** TexturePacker JSON as a hash, an array, a multi-atlas or linked packs, and Aseprite's JSON, which extends it. */
final class TexturePackerReader {
    private final ArtworkBuilder builder;
    private final List<Json> namedAnimations = new ArrayList<>();

    private TexturePackerReader(Path file) {
        builder = new ArtworkBuilder(Artwork.Kind.ATLAS, file.normalize());
    }

    static Artwork read(Path file, Progress progress) {
        Json root = parse(file);
        if (TiledJsonReader.isTiled(root)) {
            return TiledJsonReader.read(file, root, progress);
        }
        TexturePackerReader reader = new TexturePackerReader(file);
        Deque<Path> linked = new ArrayDeque<>(reader.addPack(file, root));
        while (!linked.isEmpty()) {
            Path pack = linked.remove();
            linked.addAll(Failure.in(pack, () -> reader.addPack(pack, parse(pack))));
        }
        reader.addNamedAnimations();
        return reader.builder.build(progress);
    }

    private static Json parse(Path file) {
        Json.checkSpriteCount(file, "frames");
        return Json.readWithout(file, TiledJsonReader.MAP_CONTENT);
    }

    /** Returns the linked packs that are not yet known. */
    private List<Path> addPack(Path file, Json root) {
        Optional<Json> meta = root.find("meta");

        List<Json> textures = root.itemsOf("textures");
        for (Json texture : textures) {
            int page = builder.addNamedPage(file, texture.get("image").text(), textures.size() == 1, false);
            addScale(page, texture);
            addFrames(texture.get("frames"), page, Optional.empty());
        }
        if (textures.isEmpty()) {
            Json frames = root.find("frames")
                    .orElseThrow(
                            () -> new Failure("it has no \"frames\", so it is not a TexturePacker or Aseprite atlas."));
            String image =
                    meta.flatMap(json -> json.find("image")).map(Json::text).orElse("");
            int page = builder.addNamedPage(file, image, true, false);
            meta.ifPresent(json -> addScale(page, json));
            addFrames(frames, page, meta);
        }

        root.find("animations").filter(Json::isObject).ifPresent(all -> namedAnimations.addAll(all.members()));
        return listIn(meta, "related_multi_packs").stream()
                .map(name -> FileSearch.resolve(file, name.text()))
                .filter(builder::addFile)
                .toList();
    }

    /** The scale does not affect where frames lie, so a sheet opens even if it is not a number. */
    private void addScale(int page, Json holder) {
        try {
            holder.find("scale")
                    .map(Json::number)
                    .filter(scale -> scale > 0)
                    .ifPresent(scale -> builder.setScale(page, scale));
        } catch (Failure notANumber) {
            builder.warn("its \"scale\" is not a number, so 1 is used.");
        }
    }

    private static List<Json> listIn(Optional<Json> meta, String key) {
        return meta.map(json -> json.itemsOf(key)).orElse(List.of());
    }

    private void addFrames(Json frames, int page, Optional<Json> meta) {
        List<Json> entries = frames.isList() ? frames.items() : frames.members();
        List<String> names = entries.stream()
                .map(entry -> frames.isList() ? entry.get("filename").text() : entry.key())
                .toList();
        AsepriteTimelines timelines = new AsepriteTimelines(
                names,
                layerNames(meta),
                listIn(meta, "frameTags").stream().map(AsepriteTag::of).toList());
        Map<List<String>, Slices> marks = slicesByTitle(listIn(meta, "slices"), timelines.titles());
        int first = builder.frames().size();
        for (int index = 0; index < entries.size(); index++) {
            Slices slices = requireNonNull(marks.get(timelines.titleAt(index)));
            builder.addSlices(slices.on(timelines.frameAt(index), first + index));
            builder.addFrame(slices.mark(
                    withPolygon(frame(names.get(index), entries.get(index), page), entries.get(index)),
                    timelines.frameAt(index)));
        }
        timelines.animations(builder.frames(), first, builder::warn).forEach(builder::addAnimation);
    }

    /** Slices are listed file by file, with no word of which. A name that stands once for each file goes to them in order. */
    private Map<List<String>, Slices> slicesByTitle(List<Json> slices, List<List<String>> titles) {
        Map<List<String>, Slices> byTitle =
                titles.stream().collect(Collectors.toMap(title -> title, title -> new Slices()));
        Map<String, Long> counts =
                slices.stream().collect(Collectors.groupingBy(TexturePackerReader::sliceName, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        List<String> unowned = new ArrayList<>();
        for (Json slice : slices) {
            String name = sliceName(slice);
            if (titles.size() == 1 || counts.getOrDefault(name, 0L) == titles.size()) {
                int file = (seen.merge(name, 1, Integer::sum) - 1) % titles.size();
                requireNonNull(byTitle.get(titles.get(file))).add(name, sliceKeys(slice));
            } else {
                unowned.add(name);
            }
        }
        if (!unowned.isEmpty()) {
            builder.warn(
                    Words.count(unowned.size(), "slice") + ", such as \"" + unowned.get(0)
                            + "\", could belong to more than one of the files that this sheet joins, and cannot be used. Export each file by itself.");
        }
        return byTitle;
    }

    private static String sliceName(Json slice) {
        return slice.find("name").map(Json::text).orElse("");
    }

    private static List<String> layerNames(Optional<Json> meta) {
        return meta.flatMap(json -> json.find("layers")).filter(Json::isList).stream()
                .flatMap(layers -> layers.items().stream())
                .filter(Json::isObject)
                .flatMap(layer -> layer.find("name").stream())
                .map(Json::text)
                .toList();
    }

    /** {@code verticesUV} is in the page's pixels, so it needs no correction for a rotated frame. */
    private static Frame withPolygon(Frame frame, Json entry) {
        List<Point> corners = entry.itemsOf("verticesUV").stream()
                .map(corner -> {
                    if (corner.items().size() != 2) {
                        throw corner.failure("must hold pairs of numbers");
                    }
                    return new Point(
                            corner.items().get(0).number(),
                            corner.items().get(1).number());
                })
                .toList();
        if (corners.isEmpty()) {
            return frame;
        }
        List<Integer> triangles = entry.itemsOf("triangles").stream()
                .flatMap(triangle -> triangle.items().stream())
                .map(Json::rounded)
                .toList();
        return frame.withPolygon(
                Failure.about("the frame \"" + frame.name() + "\"", () -> Polygon.of(corners, triangles)));
    }

    private static Frame frame(String name, Json entry, int page) {
        Json box = entry.get("frame");
        Turn turn = entry.find("rotated").map(Json::isTrue).orElse(false) ? Turn.CLOCKWISE : Turn.NONE;
        int width = box.get("w").rounded();
        int height = box.get("h").rounded();
        Frame frame = Frame.of(
                name,
                page,
                ArtworkBuilder.stored(
                        name, turn, box.get("x").rounded(), box.get("y").rounded(), width, height),
                turn);
        Optional<Json> size = entry.find("sourceSize");
        if (size.isPresent()) {
            Optional<Json> trim = entry.find("spriteSourceSize");
            frame = frame.trimmedFrom(
                    trim.map(json -> offset(json, "x", "w", width)).orElse(0),
                    trim.map(json -> offset(json, "y", "h", height)).orElse(0),
                    size.get().get("w").rounded(),
                    size.get().get("h").rounded());
        }
        Optional<Json> pivot = entry.find("anchor").or(() -> entry.find("pivot"));
        if (pivot.isPresent()) {
            frame = frame.withPivot(new Point(
                    pivot.get().get("x").number() * frame.width(),
                    pivot.get().get("y").number() * frame.height()));
        }
        return withBorders(frame, entry)
                .withMillis(entry.find("duration").map(Json::rounded).orElse(0));
    }

    /** For Pixi, TexturePacker writes the four borders. For Phaser, it writes the middle. */
    private static Frame withBorders(Frame frame, Json entry) {
        return entry.find("borders")
                .filter(Json::isObject)
                .map(json -> new Borders(
                        whole(json, "left"), whole(json, "top"), whole(json, "right"), whole(json, "bottom")))
                .or(() -> entry.find("scale9Borders")
                        .filter(Json::isObject)
                        .map(TexturePackerReader::middle)
                        .map(middle -> Borders.around(middle.x(), middle.y(), middle.width(), middle.height(), frame)))
                .map(frame::withBorders)
                .orElse(frame);
    }

    private static Slices.Middle middle(Json json) {
        return new Slices.Middle(whole(json, "x"), whole(json, "y"), whole(json, "w"), whole(json, "h"));
    }

    private static int whole(Json json, String key) {
        return json.find(key).map(Json::rounded).orElse(0);
    }

    /** Aseprite's inner padding makes a frame larger than its trimmed size, evenly on both sides. */
    private static int offset(Json trim, String position, String length, int storedLength) {
        int padding =
                Math.max(0, storedLength - trim.find(length).map(Json::rounded).orElse(storedLength)) / 2;
        return trim.get(position).rounded() - padding;
    }

    private static List<Slices.Key> sliceKeys(Json slice) {
        List<Slices.Key> keys = new ArrayList<>();
        for (Json key : slice.itemsOf("keys")) {
            key.find("bounds")
                    .ifPresent(bounds -> keys.add(new Slices.Key(
                            key.find("frame").map(Json::rounded).orElse(0),
                            point(bounds),
                            bounds.find("w").map(Json::number).orElse(1.0),
                            bounds.find("h").map(Json::number).orElse(1.0),
                            key.find("pivot").map(TexturePackerReader::point).orElse(null),
                            key.find("center").map(TexturePackerReader::middle).orElse(null))));
        }
        return keys;
    }

    private static Point point(Json json) {
        return new Point(json.get("x").number(), json.get("y").number());
    }

    private void addNamedAnimations() {
        List<Frame> frames = builder.frames();
        Map<String, Integer> places = IntStream.range(0, frames.size())
                .boxed()
                .collect(Collectors.toMap(place -> frames.get(place).name(), place -> place));
        for (Json animation : namedAnimations) {
            List<Integer> steps = animation.items().stream()
                    .map(Json::text)
                    .filter(places::containsKey)
                    .map(places::get)
                    .toList();
            builder.addAnimation(Animation.of(animation.key(), steps, frames));
        }
    }
}
