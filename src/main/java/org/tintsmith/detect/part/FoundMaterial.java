package org.tintsmith.detect.part;

import java.util.Map;
import org.tintsmith.image.Rgb;

/**
 * One material of some art.
 *
 * @param name a plain word, which no other material of that art has
 * @param hue in degrees; it says little about a metal
 * @param shares the share of the art's solid texels that each of its colours has. Each picture weighs the same
 */
public record FoundMaterial(String name, boolean isMetal, double hue, Map<Rgb, Double> shares) {
    public FoundMaterial withShares(Map<Rgb, Double> newShares) {
        return new FoundMaterial(name, isMetal, hue, newShares);
    }

    /** Its share of the art, from 0 to 1. */
    public double share() {
        return shares.values().stream().mapToDouble(share -> share).sum();
    }

    /** Whether both are coloured, and within so many degrees in hue. */
    public boolean hasHueOf(FoundMaterial other, double degrees) {
        return !isMetal && !other.isMetal && Math.abs(ArtSwatch.turn(hue, other.hue)) <= degrees;
    }
}
