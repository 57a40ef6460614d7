package org.tintsmith.ui.model;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.Observable;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.Quad;
import org.tintsmith.shape.Run;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Limits;

/** Sprites' shapes for the window: at once for small sprites, and from the background for large ones. */
public final class Shapes {
    private static final int QUICK_QUADS = 3000;

    /** A shape's runs and quads. Both are empty past the quad limit. */
    public record Solid(List<Run> runs, List<Quad> form) {}

    private final SpriteSelection selection;
    private final Jobs jobs;
    private final Signal arrived = new Signal();
    private final Set<Sprite> pending = new HashSet<>();
    private final Computed<PaddedShape, Solid> solids;

    Shapes(SpriteSelection selection, Jobs jobs) {
        this.selection = selection;
        this.jobs = jobs;
        solids = new Computed<>(
                jobs,
                shape -> shape.quadCount() > Limits.QUADS
                        ? new Solid(List.of(), List.of())
                        : new Solid(shape.runs(), shape.formInTexels()),
                arrived::fire);
    }

    /** Fires when something that was not ready is. */
    public Observable arrived() {
        return arrived;
    }

    /** Whether the sprite's shape, and so its grip, can be asked for now. If not, measuring starts. */
    public boolean isReady(Sprite sprite) {
        if (!sprite.isShapeReady() && pending.add(sprite)) {
            jobs.workers()
                    .run(
                            jobs.workers().background(),
                            sprite::shape,
                            shape -> {
                                pending.remove(sprite);
                                arrived.fire();
                            },
                            jobs::fail);
        }
        return sprite.isShapeReady();
    }

    public Optional<Solid> solidOf(Sprite sprite) {
        if (!isReady(sprite)) {
            return Optional.empty();
        }
        PaddedShape shape = sprite.shape();
        return solids.get(
                shape, shape.quadCount() <= QUICK_QUADS && shape.bounds().area() <= 1 << 16);
    }

    /** The lead sprite, once its shape is measured. */
    public Optional<OpenSprite> measuredLead() {
        return selection.lead().filter(lead -> isReady(lead.sprite()));
    }
}
