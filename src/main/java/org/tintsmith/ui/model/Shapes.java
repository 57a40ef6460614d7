package org.tintsmith.ui.model;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.Observable;
import org.tintsmith.detect.grip.FoundGrip;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.Quad;
import org.tintsmith.shape.Run;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Limits;

/** Sprites' shapes and grips for the window: at once for small sprites, and from the background for large ones. */
public final class Shapes {
    private static final int QUICK_QUADS = 3000;

    /** Up to this many pixels, finding a grip takes about a millisecond. */
    private static final int QUICK_AREA = 48 * 48;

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

    /** Whether the sprite's shapes, grip and angle answer at once. */
    public static boolean isQuick(OpenSprite open) {
        Sprite sprite = open.sprite();
        return (sprite.frame().stored().area() <= QUICK_AREA && sprite.isLoaded())
                || (FoundGrip.isKnown(sprite) && open.hasSolidShape());
    }

    /** Fires when a background measurement finishes. */
    public Observable arrived() {
        return arrived;
    }

    /** As {@link #isQuick}, but if it is not, measuring starts. */
    public boolean isReady(OpenSprite sprite) {
        if (!isQuick(sprite) && pending.add(sprite.sprite())) {
            jobs.workers()
                    .run(
                            jobs.workers().background(),
                            () -> List.of(sprite.sprite().shape(), sprite.solidShape(), sprite.found()),
                            measured -> {
                                pending.remove(sprite.sprite());
                                arrived.fire();
                            },
                            jobs::fail);
        }
        return isQuick(sprite);
    }

    public Optional<Solid> solidOf(OpenSprite sprite) {
        if (!isReady(sprite)) {
            return Optional.empty();
        }
        PaddedShape shape = sprite.solidShape();
        return solids.get(
                shape, shape.quadCount() <= QUICK_QUADS && shape.bounds().area() <= 1 << 16);
    }

    /** The lead sprite, once it is measured. */
    public Optional<OpenSprite> measuredLead() {
        return selection.lead().filter(this::isReady);
    }
}
