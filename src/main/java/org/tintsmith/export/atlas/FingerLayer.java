package org.tintsmith.export.atlas;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Picture;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.Figure;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;

/**
 * The fingers at one point of a sprite, which a game draws over the item that it attaches there.
 *
 * @param area the smallest rectangle around the texels
 */
record FingerLayer(String point, Set<Texel> texels, Rect area) {
    /** Between a frame's name and a point's, in the name of its fingers' frame. */
    static final String MARK = "#";

    /** The points of a sheet whose fingers the job packs. A figure has no need of those at which it holds an item itself. */
    static List<String> pointsOf(ExportJob job, OpenSheet sheet) {
        String wanted = job.options().get(AtlasOptions.FINGERS).strip();
        if (!wanted.equalsIgnoreCase("auto")) {
            return namedIn(job);
        }
        List<Figure.Layer> layers = job.selection()
                .figure()
                .map(art -> art.figure().layers())
                .orElse(List.of(Figure.Layer.ofFrames(sheet.entry().name())));
        return Figure.pointsWithFingers(job.figures(), layers.get(0).sheet()).stream()
                .filter(point -> layers.stream()
                        .noneMatch(layer -> layer.isItem() && layer.point().equals(point)))
                .toList();
    }

    /** A warning if the job names a point that none of these sprites has. */
    static Optional<String> warning(ExportJob job, List<OpenSprite> sprites) {
        return namedIn(job).stream()
                .filter(point ->
                        sprites.stream().noneMatch(sprite -> sprite.points().containsKey(point)))
                .findFirst()
                .map(point -> "no sprite has the point \"" + point + "\", so it gives no fingers.");
    }

    /** Empty if no drawn texel goes over the item. */
    static Optional<FingerLayer> of(OpenSprite sprite, String point) {
        List<Texel> texels = sprite.fingers(point).texelsIn(sprite.sprite().drawn()).stream()
                .filter(texel -> Argb.alpha(sprite.sprite().pixelAt(texel)) > 0)
                .toList();
        return texels.stream()
                .map(texel -> new Rect(texel.x(), texel.y(), 1, 1))
                .reduce(Rect::union)
                .map(area -> new FingerLayer(point, Set.copyOf(texels), area));
    }

    /** Clears all but the fingers from a picture of this part of the sprite. */
    Picture cutFrom(Picture picture, Rect shown) {
        return picture.retouched(
                picture,
                (y, row, original) ->
                        Arrays.setAll(row, x -> texels.contains(new Texel(shown.x() + x, shown.y() + y)) ? row[x] : 0));
    }

    private static List<String> namedIn(ExportJob job) {
        String wanted = job.options().get(AtlasOptions.FINGERS).strip();
        return wanted.matches("(?i)auto|none|")
                ? List.of()
                : Arrays.stream(wanted.split("\\s*,\\s*")).distinct().toList();
    }
}
