package org.tintsmith.tint;

import org.tintsmith.image.Oklab;

/**
 * A colour's place in the space where {@link Tint.Example} compares colours. Hue and strength make a point of the unit disc,
 * with grey at its centre and every clear colour near its rim. So the shades of one material lie close together, and grey lies
 * far from any hue.
 */
public record Tone(double lightness, double x, double y, double strength) {
    /** Dark shades have little chroma, and this much of that is made up for. */
    private static final double LIFT = 0.3;

    /** The chroma, for its lightness, that lies half-way to the rim. */
    private static final double KNEE = 0.07;

    /** Artists shift a ramp's hue, so a turn counts for less than a step toward grey. */
    private static final double TURN_WEIGHT = 0.9;

    /** A tone of less strength is a grey. */
    private static final double GREY = 0.4;

    /** The cosine of the widest angle, about 25 degrees, between two shades of one hue. */
    private static final double ONE_HUE = 0.9;

    public static Tone of(Oklab color) {
        double scale = 1 / (color.chroma() + KNEE * (color.lightness() + LIFT));
        return new Tone(color.lightness(), color.a() * scale, color.b() * scale, color.chroma() * scale);
    }

    public boolean isGrey() {
        return strength < GREY;
    }

    /** Whether both are shades of one hue, however pale. A grey has none. */
    public boolean hasHueOf(Tone other) {
        return !isGrey() && !other.isGrey() && x * other.x + y * other.y > ONE_HUE * strength * other.strength;
    }

    /** The square of the distance, in which lightness is multiplied by {@code lightWeight}. */
    public double squaredDistance(Tone other, double lightWeight) {
        double light = lightWeight * (lightness - other.lightness);
        double outward = (strength - other.strength) * (strength - other.strength);
        double around = Math.max(0, (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y) - outward);
        return light * light + outward + TURN_WEIGHT * TURN_WEIGHT * around;
    }
}
