package org.tintsmith.export;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Borders;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sprite;

/** Something that a sheet's file says besides its pixels, and that not every target can say. */
public enum SourceFact {
    PLAY_COUNTS("play counts"),
    /** Those that cannot be {@link Animation#unrolled}. */
    HIGH_PLAY_COUNTS("play counts too high to list the frames for"),
    PIVOTS("pivots"),
    POINTS("named points"),
    BORDERS("nine-slice borders"),
    PADDING("nine-slice padding"),
    FILTER("the texture filter"),
    WRAP("the texture wrap"),
    SCALE("the scale"),
    PROFILE("the colour profile"),
    LIGHT("the added light of premultiplied texels");

    private final String label;

    SourceFact(String label) {
        this.label = label;
    }

    /** One warning that names all that is known of these sprites and animations, and is not among the facts {@code said}. */
    public static Optional<String> warning(
            String target, Set<SourceFact> said, Collection<Sprite> sprites, Collection<Animation> animations) {
        List<String> lost = Arrays.stream(values())
                .filter(fact -> !said.contains(fact) && fact.isGiven(sprites, animations))
                .map(fact -> fact.label)
                .toList();
        return lost.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        target + " cannot hold all that the source says. Left out: " + String.join(", ", lost) + ".");
    }

    private boolean isGiven(Collection<Sprite> sprites, Collection<Animation> animations) {
        Stream<Frame> frames = sprites.stream().map(Sprite::frame);
        return switch (this) {
            case PLAY_COUNTS -> animations.stream().anyMatch(animation -> !animation.loops());
            case HIGH_PLAY_COUNTS ->
                animations.stream()
                        .anyMatch(animation ->
                                !animation.loops() && animation.unrolled().loops());
            case PIVOTS -> frames.anyMatch(frame -> frame.pivot() != null);
            case POINTS -> frames.anyMatch(frame -> !frame.points().isEmpty());
            case BORDERS -> frames.anyMatch(frame -> frame.borders() != null);
            case PADDING ->
                frames.anyMatch(frame -> Optional.ofNullable(frame.borders())
                        .map(Borders::padding)
                        .isPresent());
            case FILTER -> frames.anyMatch(frame -> frame.sampling().isFiltered());
            case WRAP -> frames.anyMatch(frame -> frame.sampling().wraps());
            case SCALE -> sprites.stream().anyMatch(sprite -> sprite.page().scale() != 1);
            case PROFILE ->
                sprites.stream()
                        .map(sprite -> sprite.page().profile())
                        .distinct()
                        .anyMatch(profile -> profile.asIcc().isPresent());
            case LIGHT ->
                sprites.stream()
                        .flatMap(sprite -> sprite.light().stream())
                        .anyMatch(light -> Arrays.stream(light.toArray()).anyMatch(pixel -> pixel != 0));
        };
    }
}
