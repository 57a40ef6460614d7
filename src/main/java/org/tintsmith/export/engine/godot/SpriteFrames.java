package org.tintsmith.export.engine.godot;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.atlas.Atlas;
import org.tintsmith.export.atlas.AtlasAnimation;
import org.tintsmith.export.atlas.AtlasFrame;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Borders;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.support.FileNames;

/** A Godot {@code SpriteFrames} resource. Its animations are the atlas's {@link Clip}s. */
final class SpriteFrames {
    /** Godot 3 has one speed for an animation, so a longer frame is listed again, up to about this many times. */
    private static final int MOST_REPEATS = 100;

    private final Atlas atlas;
    private final GodotSyntax syntax;
    private final List<AtlasFrame> frames;
    private final Map<String, Integer> numbers = new HashMap<>();

    SpriteFrames(Atlas atlas, GodotSyntax syntax) {
        this.atlas = atlas;
        this.syntax = syntax;
        frames = atlas.frames();
        frames.forEach(frame -> numbers.put(frame.name(), numbers.size() + 1));
    }

    PlannedFile file() {
        return Atlas.text(atlas.claimFile(".tres"), out -> {
            out.accept(syntax.header(atlas.pages().size() + frames.size()));
            write("[resource]", out);
        });
    }

    /** Writes the pages and the textures, and then the animations under this heading. */
    void write(String heading, Consumer<String> out) {
        for (int page = 0; page < atlas.pages().size(); page++) {
            out.accept(syntax.image(FileNames.of(atlas.image(page)), page + 1));
        }
        frames.forEach(frame -> out.accept(texture(frame)));
        String before = "\n" + heading + "\nanimations = [";
        for (Clip clip : Clip.allOf(atlas)) {
            out.accept(before + animation(clip));
            before = ", ";
        }
        out.accept("]\n");
    }

    private String idOf(AtlasFrame frame) {
        return syntax.id(requireNonNull(numbers.get(frame.name())));
    }

    private String texture(AtlasFrame frame) {
        int page = atlas.pageOf(frame);
        Rect place = atlas.pages().get(page).placeOf(frame);
        Rect kept = frame.kept();
        Frame source = frame.source();
        return "\n[sub_resource type=\"AtlasTexture\" id=" + idOf(frame) + "]\n"
                + "resource_name = " + GodotSyntax.quoted(frame.name()) + "\n"
                + "atlas = ExtResource(" + syntax.id(page + 1) + ")\n"
                + "region = " + GodotSyntax.value("Rect2", place.x(), place.y(), place.width(), place.height()) + "\n"
                + "margin = "
                + GodotSyntax.value(
                        "Rect2", kept.x(), kept.y(), source.width() - kept.width(), source.height() - kept.height())
                + "\n"
                + syntax.metadata(metadata(frame));
    }

    private static Map<String, String> metadata(AtlasFrame frame) {
        Map<String, String> values = new LinkedHashMap<>();
        Frame source = frame.source();
        Point pivot = frame.pivot();
        if (pivot != null) {
            values.put("pivot", GodotSyntax.value("Vector2", (float) (pivot.x() * source.width()), (float)
                    (pivot.y() * source.height())));
        }
        values.put("angle", GodotSyntax.decimal(frame.sprite().angle()));
        Map<String, String> points = new LinkedHashMap<>();
        frame.sprite().points().forEach((name, point) -> points.put(name, point(point)));
        values.put("points", GodotSyntax.dictionary(points));
        Borders borders = source.borders();
        if (borders != null) {
            values.put(
                    "borders",
                    List.of(borders.left(), borders.top(), borders.right(), borders.bottom())
                            .toString());
            Borders.Padding padding = borders.padding();
            if (padding != null) {
                values.put(
                        "padding",
                        List.of(padding.left(), padding.top(), padding.right(), padding.bottom())
                                .toString());
            }
        }
        return values;
    }

    private static String point(NamedPoint point) {
        Double angle = point.angle();
        return "{\"at\": "
                + GodotSyntax.value("Vector2", point.at().x(), point.at().y())
                + (angle == null ? "" : ", \"angle\": " + GodotSyntax.decimal(angle)) + "}";
    }

    private String animation(Clip clip) {
        List<AtlasAnimation.Step> steps = clip.steps();
        int tick = Math.max(
                1,
                syntax == GodotSyntax.VERSION_3
                        ? commonTick(steps)
                        : steps.get(0).millis());
        String listed = steps.stream()
                .map(step -> {
                    String texture = "SubResource(" + idOf(step.frame()) + ")";
                    double ticks = (double) step.millis() / tick;
                    return syntax == GodotSyntax.VERSION_3
                            ? String.join(", ", Collections.nCopies((int) Math.max(1, Math.round(ticks)), texture))
                            : "{\"duration\": " + GodotSyntax.decimal(ticks) + ", \"texture\": " + texture + "}";
                })
                .collect(Collectors.joining(", "));
        return "{\n\"frames\": [" + listed + "],\n\"loop\": " + clip.loops() + ",\n\"name\": "
                + syntax.name(clip.name()) + ",\n\"speed\": " + GodotSyntax.decimal(1000.0 / tick) + "\n}";
    }

    private static int commonTick(List<AtlasAnimation.Step> steps) {
        int divisor = steps.stream()
                .map(step -> BigInteger.valueOf(step.millis()))
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .intValue();
        return Math.max(
                divisor,
                steps.stream().mapToInt(AtlasAnimation.Step::millis).max().orElse(0) / MOST_REPEATS);
    }
}
