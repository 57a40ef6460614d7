package org.tintsmith.export.engine.unity;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.tintsmith.format.unity.Yaml;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Borders;

/**
 * One sprite of a picture.
 *
 * @param name distinct in its output
 * @param place on the picture, from its top left
 * @param kept the part of the untrimmed sprite that lies there
 * @param fraction its pivot, as a fraction of the untrimmed size; null for the centre, as Unity has it
 */
record UnitySprite(
        String name,
        OpenSprite source,
        Rect place,
        Rect kept,
        @Nullable Point fraction) {
    private static final int CUSTOM_PIVOT = 9;

    /** In texels from the untrimmed sprite's top left. */
    Point pivot() {
        Point own = requireNonNullElse(fraction, new Point(0.5, 0.5));
        return new Point(
                own.x() * source.sprite().width(), own.y() * source.sprite().height());
    }

    /** What we set in its entry of a {@code .meta} file. Unity measures upwards, and knows nothing of what was trimmed away. */
    Yaml settings(int pageHeight) {
        Point pivot = pivot();
        Borders borders = requireNonNullElse(source.sprite().frame().borders(), new Borders(0, 0, 0, 0));
        return Yaml.map()
                .put("name", Yaml.quoted(name))
                .put(
                        "rect",
                        Yaml.map()
                                .put("serializedVersion", 2)
                                .put("x", Yaml.decimal(place.x()))
                                .put("y", Yaml.decimal(pageHeight - place.bottom()))
                                .put("width", Yaml.decimal(place.width()))
                                .put("height", Yaml.decimal(place.height())))
                .put("alignment", CUSTOM_PIVOT)
                .put(
                        "pivot",
                        Yaml.inlineMap()
                                .put("x", Yaml.decimal((pivot.x() - kept.x()) / kept.width()))
                                .put("y", Yaml.decimal((kept.bottom() - pivot.y()) / kept.height())))
                .put(
                        "border",
                        Yaml.inlineMap()
                                .put("x", inside(borders.left(), kept.x()))
                                .put(
                                        "y",
                                        inside(borders.bottom(), source.sprite().height() - kept.bottom()))
                                .put(
                                        "z",
                                        inside(borders.right(), source.sprite().width() - kept.right()))
                                .put("w", inside(borders.top(), kept.y())));
    }

    private static Yaml inside(int border, int trimmed) {
        return Yaml.decimal(Math.max(0, border - trimmed));
    }
}
