package org.tintsmith.project;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;

/** Finds, for each frame of a figure's base, the frame of another sheet that is drawn over it. They meet by name. */
final class LayerFrames {
    private final Sheet base;
    private final OpenSheet layer;
    private final Map<String, Sprite> byOwnName;
    private final Map<String, Sprite> byGivenName = new HashMap<>();

    LayerFrames(Sheet base, OpenSheet layer) {
        this(base, layer, byOwnName(base, layer.sheet()));
    }

    private LayerFrames(Sheet base, OpenSheet layer, Map<String, Sprite> byOwnName) {
        this.base = base;
        this.layer = layer;
        this.byOwnName = byOwnName;
        layer.entry().sprites().forEach((key, settings) -> {
            String name = settings.name();
            if (name != null) {
                layer.sheet()
                        .sprite(key)
                        .ifPresent(sprite -> byGivenName.merge(
                                name, sprite, (one, other) -> one.index() > other.index() ? one : other));
            }
        });
    }

    /** These frames with the layer's present settings, which is quick. Empty if either sheet has other art by now. */
    Optional<LayerFrames> updated(Sheet baseNow, OpenSheet layerNow) {
        return base.equals(baseNow) && layer.sheet().equals(layerNow.sheet())
                ? Optional.of(new LayerFrames(base, layerNow, byOwnName))
                : Optional.empty();
    }

    /** A frame that the artist renamed on one sheet alone still meets its fellow under its own name. */
    Optional<OpenSprite> fellowOf(OpenSprite frame) {
        return named(frame.name())
                .or(() -> named(frame.sprite().frame().name()))
                .map(layer::open);
    }

    private Optional<Sprite> named(String name) {
        return Optional.ofNullable(byGivenName.getOrDefault(name, byOwnName.get(name)));
    }

    /** Two grids of one width meet cell by cell, even if one was numbered before it grew to that width. */
    private static Map<String, Sprite> byOwnName(Sheet base, Sheet layer) {
        boolean isByCell = layer.slicing() instanceof Slicing.Grid
                && base.slicing() instanceof Slicing.Grid
                && base.columns() == layer.columns();
        Map<String, Sprite> frames = new HashMap<>();
        for (Sprite sprite : layer.sprites()) {
            Sprite namesake = isByCell ? base.sprite(sprite.key()).orElse(sprite) : sprite;
            frames.put(namesake.frame().name(), sprite);
        }
        return frames;
    }
}
