package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The shades of one material, with their mean hue, saturation and luma. */
final class Ramp {
    private final List<ArtSwatch> swatches = new ArrayList<>();
    private long count;
    private long fringe;
    /** Sums over the texels. Tints add up as vectors, so opposite ones cancel. */
    private double tintX;

    private double tintY;
    private double lumas;
    private int palest = 100;

    static Ramp of(List<ArtSwatch> swatches) {
        Ramp ramp = new Ramp();
        swatches.forEach(ramp::add);
        return ramp;
    }

    void add(ArtSwatch swatch) {
        swatches.add(swatch);
        count += swatch.count();
        fringe += swatch.fringe();
        double tint = (double) swatch.count() * swatch.saturation();
        tintX += tint * Math.cos(Math.toRadians(swatch.hue()));
        tintY += tint * Math.sin(Math.toRadians(swatch.hue()));
        lumas += (double) swatch.count() * swatch.luma();
        palest = Math.min(palest, swatch.saturation());
    }

    List<ArtSwatch> swatches() {
        return swatches;
    }

    long count() {
        return count;
    }

    long fringe() {
        return fringe;
    }

    double hue() {
        return (Math.toDegrees(Math.atan2(tintY, tintX)) + 360) % 360;
    }

    double saturation() {
        return Math.hypot(tintX, tintY) / count;
    }

    double luma() {
        return lumas / count;
    }

    double turnTo(double otherHue) {
        return Math.abs(ArtSwatch.turn(hue(), otherHue));
    }
    /** Whether it is grey, or a dull blue that pales towards grey. */
    boolean isSteel() {
        return saturation() <= ArtSwatch.GREY || (isDullBlue() && palest <= 30);
    }

    boolean isDullBlue() {
        return ArtSwatch.isCool(hue()) && saturation() <= 45;
    }

    /** Whether the two look like one material on different sprites. Wood, skin and gold lie close, so warm hues must agree better. */
    boolean isLike(Ramp other) {
        return turnTo(other.hue()) <= (hue() < 65 ? 11 : 22)
                && Math.abs(saturation() - other.saturation()) <= 24
                && Math.abs(luma() - other.luma()) <= 65;
    }
    /** How far the other's texels are from the nearest of these shades, on average. */
    double distanceFrom(Ramp other) {
        double steps = 0;
        for (ArtSwatch swatch : other.swatches) {
            steps += swatch.count()
                    * swatches.stream().mapToDouble(swatch::distanceTo).min().orElseThrow();
        }
        return steps / other.count;
    }

    boolean hasShadeLike(ArtSwatch swatch) {
        return swatches.stream().anyMatch(shade -> shade.distanceTo(swatch) < 0.5);
    }
    /** A plain word for it. */
    String name() {
        double hue = hue();
        if (isSteel()) {
            return luma() > 240 ? "white" : "metal";
        }
        if (hue >= 8 && hue < 36 && saturation() < 60 && luma() >= 170) {
            return "skin";
        }
        if (hue >= 36 && hue < 58 && saturation() >= 55 && luma() >= 110) {
            return "gold";
        }
        if (hue >= 14
                && hue < 45
                && saturation() >= 48
                && (luma() < (saturation() < 85 ? 110 : 85) || saturation() < 70)) {
            return "wood";
        }
        return colorName();
    }

    /** A plain name for it that is not taken. */
    String nameBeside(Set<String> taken) {
        return Stream.concat(
                        Stream.of(name(), colorName()),
                        IntStream.rangeClosed(2, taken.size() + 2).mapToObj(number -> colorName() + " " + number))
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    private String colorName() {
        double hue = hue();
        if (saturation() <= ArtSwatch.GREY) {
            return "grey";
        }
        if (hue < 14 || hue >= 335) {
            return luma() > 150 ? "pink" : "red";
        }
        if (hue < 42) {
            return luma() < 110 ? "brown" : saturation() < 60 ? "tan" : "orange";
        }
        if (hue < 70) {
            return luma() < 120 ? "olive" : "yellow";
        }
        return hue < 160 ? "green" : hue < 195 ? "teal" : hue < 255 ? "blue" : hue < 305 ? "purple" : "pink";
    }
}
