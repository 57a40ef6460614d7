package org.tintsmith.format.painter;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.ZipException;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Frame;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** A Pixelorama project: JSON, raw RGBA for each cel and, if the artist asked for them, for each blended frame. */
final class PixeloramaPainting implements Painting {
    private static final String DATA = "data.json";
    private static final int GROUP = 1;
    private static final int AUDIO = 4;
    private static final int PASS_THROUGH = -2;

    private final Archive archive;
    private final Json data;
    private final Rect size;
    private final List<Json> layers;
    private final List<Json> moments;
    private final List<Frame> frames = new ArrayList<>();

    PixeloramaPainting(Archive archive) throws IOException {
        this.archive = archive;
        data = Json.parse(DATA, archive.text(DATA));
        layers = data.get("layers").items();
        moments = data.get("frames").items();
        Limits.checkSides(
                "the image", data.get("size_x").rounded(), data.get("size_y").rounded());
        size = new Rect(0, 0, data.get("size_x").rounded(), data.get("size_y").rounded());
        Limits.checkPixels(size.area() * Limits.checkSprites(moments.size()));
        Flattening.checkLayerPixels(size.area() * moments.size() * layers.size());
        if (moments.isEmpty()
                || layers.isEmpty()
                || moments.stream()
                        .anyMatch(moment -> moment.get("cels").items().size() != layers.size())) {
            throw new ZipException(DATA);
        }
        if (archive.names().stream().noneMatch(this::fillsCanvas)) {
            throw new Failure(
                    "none of its cels has the size of its canvas, so it is damaged or of a later version. Save it with \"Include blended images\".");
        }
        double perSecond = number(data, "fps", 6);
        for (Json moment : moments) {
            frames.add(Frame.of(String.valueOf(frames.size()), frames.size(), size)
                    .withMillis(
                            perSecond > 0
                                    ? (int) Math.min(
                                            Integer.MAX_VALUE,
                                            Math.round(1000 * number(moment, "duration", 1) / perSecond))
                                    : 0));
        }
    }

    @Override
    public PaintLayer layers(int frame) {
        List<Json> cels = moments.get(frame).get("cels").items();
        PaintLayer root = PaintLayer.group("");
        List<PaintLayer> made = IntStream.range(0, layers.size())
                .mapToObj(index -> layer(
                        layers.get(index),
                        cels.get(index),
                        "image_data/frames/" + (frame + 1) + "/layer_" + (index + 1)))
                .toList();
        int[] depths = new int[layers.size()];
        // A group follows its members.
        for (int index = layers.size() - 1; index >= 0; index--) {
            int parent = (int) number(layers.get(index), "parent", -1);
            boolean isMember = parent > index && parent < layers.size() && made.get(parent).isGroup;
            depths[index] = isMember ? depths[parent] + 1 : 0;
            if ((parent >= 0 && !isMember) || depths[index] > PaintLayer.MAX_DEPTH) {
                throw layers.get(index).get("parent").failure("must be a group that comes later, at most 64 deep");
            }
            (isMember ? made.get(parent) : root).members.add(0, made.get(index));
        }
        return root;
    }

    private PaintLayer layer(Json json, Json cel, String entry) {
        PaintLayer layer = new PaintLayer(json.find("name").map(Json::text).orElse("layer"));
        double kind = number(json, "type", 0);
        double blend = number(json, "blend_mode", 0);
        layer.visible = json.find("visible").map(Json::isTrue).orElse(true) && kind != AUDIO;
        layer.opacity = Math.max(0, Math.min(1, number(json, "opacity", 1) * number(cel, "opacity", 1)));
        layer.isGroup = kind == GROUP;
        layer.clip = json.find("clipping_mask").filter(Json::isTrue).isPresent()
                ? PaintLayer.Clip.LAYER_BELOW
                : PaintLayer.Clip.NONE;
        boolean isPlaced = cel.find("offset").map(Json::text).orElse("").matches("[^1-9]*") && fillsCanvas(entry);
        if (!layer.isGroup && isPlaced) {
            layer.pixels = () -> new LayerPixels(0, 0, rgba(entry), 0);
        }
        if (!layer.isGroup && !isPlaced) {
            layer.special = "a cel that is missing, moved, or not made of pixels";
        } else if (blend != 0 && blend != PASS_THROUGH) {
            layer.special = "a blend mode";
        } else if (json.itemsOf("effects").stream()
                .anyMatch(effect -> effect.find("enabled").map(Json::isTrue).orElse(true))) {
            layer.special = "an effect";
        } else if (number(cel, "z_index", 0) != 0) {
            layer.special = "a cel with a z-index";
        } else if (json.find("animated_params").map(Json::text).orElse("").matches("(?s).*\\d.*")) {
            layer.special = "an animated opacity";
        }
        return layer;
    }

    @Override
    public PixelBuffer picture(int frame, Flattening flattened, Progress progress) throws IOException {
        String blended = "image_data/final_images/" + (frame + 1);
        if (archive.has(blended)) {
            return rgba(blended);
        }
        layers(frame)
                .obstacle()
                .or(() -> Optional.of("its translucent layers overlap").filter(clause -> flattened.mixesTranslucent()))
                .ifPresent(obstacle -> {
                    throw new Failure(obstacle
                            + ", which only Pixelorama draws exactly. Save it with \"Include blended images\".");
                });
        return flattened.picture();
    }

    private boolean fillsCanvas(String entry) {
        return entry.startsWith("image_data/") && archive.sizeOf(entry) == Integer.BYTES * size.area();
    }

    private PixelBuffer rgba(String entry) throws IOException {
        return archive.read(entry, Integer.BYTES * size.area(), in -> {
            PixelBuffer image = new PixelBuffer(size.width(), size.height());
            byte[] bytes = new byte[Integer.BYTES * size.width()];
            ByteBuffer row = ByteBuffer.wrap(bytes);
            for (int y = 0; y < size.height(); y++) {
                ByteStreams.readFully(in, bytes);
                for (int x = 0; x < size.width(); x++) {
                    image.set(x, y, Integer.rotateRight(row.getInt(Integer.BYTES * x), 8));
                }
            }
            return image;
        });
    }

    private static double number(Json object, String key, double fallback) {
        return object.find(key).map(Json::number).orElse(fallback);
    }

    @Override
    public Rect size() {
        return size;
    }

    @Override
    public List<Frame> frames() {
        return frames;
    }

    /** Tags count frames from 1. */
    @Override
    public List<Animation> animations() {
        List<Json> tags = data.itemsOf("tags");
        if (tags.isEmpty() && frames.size() > 1) {
            return List.of(Animation.ofTag("all frames", 0, frames.size() - 1, Animation.Direction.FORWARD, frames));
        }
        return tags.stream()
                .map(tag -> Animation.ofTag(
                        tag.get("name").text(),
                        tag.get("from").rounded() - 1,
                        tag.get("to").rounded() - 1,
                        Animation.Direction.FORWARD,
                        frames))
                .toList();
    }
}
