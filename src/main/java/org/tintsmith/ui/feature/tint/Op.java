package org.tintsmith.ui.feature.tint;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.Material;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Tint;

/** The menu of ops: what each is called, what it does, and the tint that a new step starts with. A test fails for an op that has no line here. */
public enum Op {
    HUE_SHIFT(new Tint.Hsl(120, 0, 0), "turns the hue, and keeps the shading", "Move a slider to change the colours."),
    RAMP(Material.GOLD.ramp(), "recolours by brightness", ""),
    MULTIPLY(
            Tint.multiply(255, 190, 130),
            "darkens, and keeps the shading",
            "Multiplying by white changes nothing. Choose a colour."),
    MIX(Tint.mix(Rgb.WHITE, 128), "moves toward a colour", "An amount of 0 changes nothing."),
    ADD(new Tint.Add(new Rgb(80, 40, 0)), "adds light", "Black adds no light, so nothing changes."),
    SCREEN(
            new Tint.Screen(new Rgb(40, 90, 160)),
            "lightens, and keeps the shading",
            "Black adds no light, so nothing changes."),
    REPLACE(
            new Tint.Replace(Map.of()),
            "swaps exact colours",
            "Click a swatch, and then choose what that colour becomes."),
    SNAP(
            new Tint.Snap(Stream.of(0x0f380f, 0x306230, 0x8bac0f, 0xe0f8d0)
                    .map(Rgb::of)
                    .toList()),
            "moves each colour to the nearest of a palette",
            ""),
    EXAMPLE(Tint.Example.EMPTY, "follows a sprite that you have recoloured", "No example has changed a colour yet."),
    KEEP(Tint.NONE, "leaves the colours as they are", "This step does nothing.");

    @SuppressWarnings("ImmutableEnumChecker") // Tints are immutable.
    private final Tint example;

    private final String effect;
    private final String identityHint;

    Op(Tint example, String effect, String identityHint) {
        this.example = example;
        this.effect = effect;
        this.identityHint = identityHint;
    }

    /** Empty for an unknown op. */
    public static Optional<Op> of(Tint tint) {
        return Arrays.stream(values())
                .filter(op -> op.example.getClass() == tint.getClass())
                .findFirst();
    }

    public String label() {
        return Words.label(this);
    }

    String effect() {
        return effect;
    }

    /** A tint of this op that shows at once what the op does. */
    public Tint example() {
        return example;
    }

    /** What to say when a tint of this op changes no colour at all. */
    String identityHint() {
        return identityHint;
    }

    /** A tint of this op that keeps the colour of {@code before}, if both have one that does something. */
    Tint replacing(Tint before) {
        return before instanceof Tint.PerChannel old && !old.isIdentity() && example instanceof Tint.PerChannel next
                ? next.withColor(old.color())
                : example;
    }
}
