package org.tintsmith.ui.model;

import static java.util.Objects.requireNonNullElseGet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.Observable;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sprite;

/** What plays on the current sheet, and how far it has got. */
public final class Playback {
    private final SpriteSelection selection;
    private final ViewOptions options;
    private final Pages pages;
    private final Signal changed = new Signal();
    private final Signal ticked = new Signal();

    /** The loop of each sprite that has been asked about, until the sheet's settings change. */
    private final Map<Sprite, Animation> loops = new HashMap<>();

    private String chosen = "";
    private boolean awaitsPixels;
    private long millis;
    private Optional<Animation> current = Optional.empty();

    Playback(SpriteSelection selection, ViewOptions options, Pages pages) {
        this.selection = selection;
        this.options = options;
        this.pages = pages;
        Signal.onChange(this::forget, selection.changed());
        Signal.onChange(
                () -> {
                    if (awaitsPixels) {
                        forget();
                    }
                },
                pages.arrived());
    }

    private void forget() {
        awaitsPixels = false;
        loops.clear();
        current = Optional.empty();
        changed.fire();
    }

    /** Fires when another animation may be the current one. */
    public Observable changed() {
        return changed;
    }

    /** Fires at each pulse while anything plays. */
    public Observable ticked() {
        return ticked;
    }

    /** Time since playing started. */
    public long millis() {
        return millis;
    }

    public void setMillis(long elapsed) {
        millis = elapsed;
        ticked.fire();
    }

    /** The animation that was chosen, while the lead is in it; else several selected sprites; else the lead's own loop. */
    public Optional<Animation> animation() {
        if (current.isEmpty()) {
            current = selection
                    .lead()
                    .map(lead -> lead.owner().animations().stream()
                            .filter(animation ->
                                    animation.name().equals(chosen) && animation.placeOf(lead.sprite()) >= 0)
                            .findFirst()
                            .orElseGet(() -> selection.sprites().size() > 1
                                    ? Animation.ofSprites("", selection.sprites())
                                    : loopOf(lead)));
        }
        return current;
    }

    /**
     * Whether {@link #animation()} is meant to be played: it has a name, its frames are selected, or it is a row of a
     * character's sheet. A row of items or tiles is not, unless the artist has started it.
     */
    public boolean isPlayable() {
        return animation()
                .filter(animation -> options.playing.get()
                        || !animation.name().isEmpty()
                        || selection.sprites().size() > 1
                        || (animation.steps().size() > 1
                                && selection.sheet().orElseThrow().defaultGrip() == Grip.Rule.BOTTOM))
                .isPresent();
    }

    /** Goes to an animation's first frame. */
    public void choose(Animation animation) {
        chosen = animation.name();
        selection
                .sheet()
                .ifPresent(open -> selection.selectOnly(
                        open.sheet().sprites().get(animation.steps().get(0).sprite())));
    }

    /** The place of the frame that is on show in {@link #animation()}. */
    public int place() {
        return animation()
                .map(animation -> options.playing.get()
                        ? animation.placeAt(millis)
                        : Math.max(
                                0,
                                animation.placeOf(selection.lead().orElseThrow().sprite())))
                .orElse(0);
    }

    /** Stops on a frame. A selection of several sprites stays. */
    public void scrubTo(int place) {
        animation().ifPresent(animation -> {
            Sprite frame = selection
                    .sheet()
                    .orElseThrow()
                    .sheet()
                    .sprites()
                    .get(animation
                            .steps()
                            .get(Math.max(0, Math.min(animation.steps().size() - 1, place)))
                            .sprite());
            options.playing.set(false);
            selection.select(selection.contains(frame) ? selection.sprites() : List.of(), frame);
        });
    }

    /** The frame that is playing, or else the lead sprite. */
    public Optional<OpenSprite> sprite() {
        return options.playing.get()
                ? animation()
                        .map(animation -> at(selection.sheet().orElseThrow(), animation, animation.placeAt(millis)))
                : selection.lead();
    }

    /** The frame to draw for a sprite during playback, from its own animation started at that sprite. */
    public OpenSprite playing(OpenSprite still) {
        if (!options.playing.get()) {
            return still;
        }
        Animation loop = loopOf(still);
        return at(
                still.owner(),
                loop,
                (loop.placeOf(still.sprite()) + loop.placeAt(millis))
                        % loop.steps().size());
    }

    private Animation loopOf(OpenSprite sprite) {
        awaitsPixels |= !pages.attempt(() -> loops.computeIfAbsent(sprite.sprite(), sprite.owner()::animationAround));
        return requireNonNullElseGet(
                loops.get(sprite.sprite()), () -> Animation.ofSprites("", List.of(sprite.sprite())));
    }

    private static OpenSprite at(OpenSheet sheet, Animation animation, int place) {
        return sheet.open(
                sheet.sheet().sprites().get(animation.steps().get(place).sprite()));
    }
}
