package org.tintsmith.ui.tint;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Words;

/** Ready-made ramps for material tiers, from shadow to highlight. */
enum Material {
    COPPER("3a160c 8f3f1e d9824a ffd9b8"),
    IRON("1e2024 4d525a 8e959e dfe3e8"),
    GOLD("43230a b06f14 f2bf34 fff7c2"),
    EMERALD("0a2c1e 14824a 42d67c d8ffdc"),
    SAPPHIRE("101c4e 2350c0 52a2f8 dcf4ff"),
    RUBY("38081c a0143c f0485e ffd8d2"),
    AMETHYST("24103e 6630ac b070f0 f6e2ff"),
    OBSIDIAN("07050c 1c1630 3c3060 9484c8");

    private final String colors;

    Material(String colors) {
        this.colors = colors;
    }

    String label() {
        return Words.capitalised(name().toLowerCase(Locale.ROOT));
    }

    List<Rgb> colors() {
        return Pattern.compile(" ").splitAsStream(colors).map(Rgb::parse).toList();
    }
}
