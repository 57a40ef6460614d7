package org.tintsmith.format.sheet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.format.unity.MetaFiles;
import org.tintsmith.format.unity.Yaml;
import org.tintsmith.format.unity.YamlReader;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Borders;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sampling;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** An image with the slices, pivots and borders that Unity keeps in the {@code .meta} file beside it. */
final class UnityMetaReader {
    private static final String IMPORTER = "TextureImporter";

    /** The texture types that may hold sprites: Sprite, and Advanced, which Unity had until 5.4. */
    private static final Set<Double> SPRITE_TYPES = Set.of(8.0, 5.0);

    private static final int SINGLE = 1;
    private static final int MULTIPLE = 2;

    /** The pivots that an alignment below 9 stands for, as fractions from the bottom left. */
    private static final List<Point> ALIGNMENTS = List.of(
            new Point(0.5, 0.5),
            new Point(0, 1),
            new Point(0.5, 1),
            new Point(1, 1),
            new Point(0, 0.5),
            new Point(1, 0.5),
            new Point(0, 0),
            new Point(0.5, 0),
            new Point(1, 0));

    private UnityMetaReader() {}

    /** Empty if there is no such file, if another program wrote it, or if it adds nothing to the image. */
    static Optional<Artwork> read(Path image, Progress progress) {
        Path meta = MetaFiles.of(image);
        String text = Files.isRegularFile(meta) ? YamlReader.textOf(meta) : "";
        if (!text.contains(IMPORTER + ":")) {
            return Optional.empty();
        }
        ArtworkBuilder builder = new ArtworkBuilder(Artwork.Kind.ATLAS, image);
        builder.addFile(meta);
        Rect page = Failure.in(image, () -> builder.pageBounds(builder.addPage(image, FileNames.stem(image), false)));
        boolean hasFrames = Failure.in(meta, () -> {
            Yaml importer = YamlReader.parse(text).get(IMPORTER);
            Sampling sampling = sampling(importer);
            frames(importer, FileNames.stem(image), page)
                    .forEach(frame -> builder.addFrame(frame.withSampling(sampling)));
            return !builder.frames().isEmpty();
        });
        return hasFrames ? Optional.of(Failure.in(image, () -> builder.build(progress))) : Optional.empty();
    }

    /** Unity counts Point, Bilinear and Trilinear, and its wrap 0 is Repeat. Older versions write -1 where nobody has chosen. */
    private static Sampling sampling(Yaml importer) {
        Yaml settings = importer.get("textureSettings");
        double mode = settings.number("filterMode", 0);
        Sampling.Filter magnify = mode > 0 ? Sampling.Filter.LINEAR : Sampling.Filter.NEAREST;
        Sampling.Filter mipmapped = mode > 1
                ? Sampling.Filter.MIPMAP_LINEAR_LINEAR
                : mode > 0 ? Sampling.Filter.MIPMAP_LINEAR_NEAREST : Sampling.Filter.MIPMAP_NEAREST_NEAREST;
        return new Sampling(
                importer.get("mipmaps").number("enableMipMap", 0) == 1 ? mipmapped : magnify,
                magnify,
                settings.number("wrapU", 1) == 0,
                settings.number("wrapV", 1) == 0);
    }

    private static List<Frame> frames(Yaml importer, String name, Rect page) {
        double mode = SPRITE_TYPES.contains(importer.number("textureType", 8)) ? importer.number("spriteMode", 0) : 0;
        if (mode == MULTIPLE) {
            return importer.get("spriteSheet").get("sprites").items().stream()
                    .map(sprite -> slice(sprite, name, page))
                    .toList();
        }
        if (mode != SINGLE) {
            return List.of();
        }
        Frame whole = withSettings(Frame.of(name, 0, page), importer, "spritePivot", "spriteBorder");
        // Unity gives every picture in a project a pivot at its centre, so that alone is nobody's choice.
        return importer.number("alignment", 0) == 0 && whole.borders() == null ? List.of() : List.of(whole);
    }

    private static Frame slice(Yaml sprite, String imageName, Rect page) {
        String name = sprite.get("name").text();
        Yaml rect = sprite.get("rect");
        int left = (int) Math.round(rect.number("x"));
        int right = (int) Math.round(rect.number("x") + rect.number("width"));
        int bottom = (int) Math.round(rect.number("y"));
        int top = (int) Math.round(rect.number("y") + rect.number("height"));
        Rect stored = ArtworkBuilder.stored(name, Turn.NONE, left, page.height() - top, right - left, top - bottom);
        Limits.checkSides("the slice \"" + name + "\"", Math.max(1, stored.width()), Math.max(1, stored.height()));
        if (2 * stored.intersection(page).area() < stored.area()) {
            throw new Failure("the slice \"" + name + "\" lies outside the " + page.width() + "x" + page.height()
                    + " image. Slice it again in Unity's Sprite Editor, or cut it by a grid.");
        }
        return withSettings(Frame.of(name.isEmpty() ? imageName : name, 0, stored), sprite, "pivot", "border");
    }

    private static Frame withSettings(Frame frame, Yaml sprite, String pivotKey, String borderKey) {
        int alignment = (int) sprite.number("alignment", 0);
        Point pivot = alignment >= 0 && alignment < ALIGNMENTS.size()
                ? ALIGNMENTS.get(alignment)
                : new Point(
                        sprite.get(pivotKey).number("x"), sprite.get(pivotKey).number("y"));
        Yaml border = sprite.get(borderKey);
        Borders borders = new Borders(side(border, "x"), side(border, "w"), side(border, "z"), side(border, "y"));
        Frame pivoted =
                frame.withPivot(new Point(texels(pivot.x(), frame.width()), texels(1 - pivot.y(), frame.height())));
        return borders.equals(new Borders(0, 0, 0, 0)) ? pivoted : pivoted.withBorders(borders);
    }

    private static int side(Yaml border, String key) {
        return (int) Math.round(border.number(key, 0));
    }

    /** A float's error is rounded away, so that a pivot on a texel's edge stays there. */
    private static double texels(double fraction, int length) {
        return Math.round(fraction * length * 1000) / 1000.0;
    }
}
