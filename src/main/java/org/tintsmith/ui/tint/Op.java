package org.tintsmith.ui.tint;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/** The ops that a step can be given in the panel. */
public enum Op {
    MULTIPLY("Multiply", "darkens, and keeps the shading"),
    MIX("Mix", "moves toward a colour"),
    ADD("Add", "adds light"),
    SCREEN("Screen", "lightens, and keeps the shading"),
    REPLACE("Replace", "swaps exact colours"),
    RAMP("Ramp", "recolours by brightness"),
    NONE("None", "does nothing");

    private final String label;
    private final String effect;

    Op(String label, String effect) {
        this.label = label;
        this.effect = effect;
    }

    /** Empty for an unknown op. */
    static Optional<Op> of(Tint tint) {
        return Arrays.stream(values())
                .filter(op -> !(tint instanceof Tint.Unknown) && op.name().equalsIgnoreCase(tint.op()))
                .findFirst();
    }

    public String label() {
        return label;
    }

    String effect() {
        return effect;
    }

    /** A tint of this op that shows at once what the op does. */
    Tint example() {
        return switch (this) {
            case MULTIPLY -> Tint.multiply(255, 190, 130);
            case MIX -> Tint.mix(Rgb.WHITE, 128);
            case ADD -> new Tint.Add(new Rgb(80, 40, 0));
            case SCREEN -> new Tint.Screen(new Rgb(40, 90, 160));
            case REPLACE -> new Tint.Replace(Map.of());
            case RAMP -> Ramps.spread(Material.GOLD.colors(), 0, 255);
            case NONE -> Tint.NONE;
        };
    }

    /** A tint of this op that keeps the colour of {@code before}, if both have one that does something. */
    Tint replacing(Tint before) {
        return before instanceof Tint.PerChannel old && !old.isIdentity() && example() instanceof Tint.PerChannel next
                ? next.withColor(old.color())
                : example();
    }
}
