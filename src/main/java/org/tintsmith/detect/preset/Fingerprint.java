package org.tintsmith.detect.preset;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;

/**
 * A summary of a picture, in a few kilobytes, that can show whether another is a recoloured copy of it. Each
 * position has a pseudo-random 64-bit weight, and a set of texels is identified by the sum of its weights. Sets
 * can thus be compared and joined without the pixels.
 */
final class Fingerprint {
    static final int MAX_COLORS = 256;
    private static final int MIN_TEXELS_PER_COLOR = 4;

    /** Equal for pictures of one size with the same alpha everywhere. */
    record Outline(int width, int height, long alphas) {}

    /** A visible colour, the place of its first texel, and the sum of its texels' weights. */
    record Area(int rgb, int first, long weight) {}

    private final Outline outline;
    private final List<Area> areas;
    private final byte[] probes;

    /**
     * {@code areas} are in order of first appearance. {@code probes} are the area indices of sampled texels, which lie
     * at the same positions in all pictures of one outline.
     */
    Fingerprint(Outline outline, List<Area> areas, byte[] probes) {
        this.outline = outline;
        this.areas = areas;
        this.probes = probes;
    }

    /** Empty for a picture with too many colours to be a base. It then cannot be used as a variant either. */
    static Optional<Fingerprint> of(PixelBuffer picture) {
        Fingerprinter scanner = new Fingerprinter();
        return scanner.scan(picture).filter(found -> scanner.visible() >= MIN_TEXELS_PER_COLOR * found.areas.size());
    }

    Outline outline() {
        return outline;
    }

    List<Rgb> colors() {
        return areas.stream().map(area -> Rgb.of(area.rgb)).toList();
    }

    /** Equal for two pictures of one outline that are each a variant of the other. */
    List<Long> pattern() {
        return areas.stream().map(Area::weight).toList();
    }

    /**
     * For each of this picture's colours, returns the index of the colour that it becomes in another picture of the
     * same outline. Empty if no colour table turns this picture into the other.
     *
     * @param pixels supplies the other picture, and is called only if the probes missed a rare colour
     */
    Optional<int[]> mapTo(Fingerprint other, Supplier<PixelBuffer> pixels) {
        if (other.areas.size() > areas.size()) {
            return Optional.empty();
        }
        int[] targets = new int[areas.size()];
        Arrays.fill(targets, -1);
        // Each of the other's colours must start where one of these does.
        int own = 0;
        for (int target = 0; target < other.areas.size(); target++) {
            int first = other.areas.get(target).first;
            while (own < targets.length && areas.get(own).first < first) {
                own++;
            }
            if (own == targets.length || areas.get(own).first != first) {
                return Optional.empty();
            }
            targets[own] = target;
        }
        for (int i = 0; i < probes.length; i++) {
            int source = probes[i] & 0xff;
            int target = other.probes[i] & 0xff;
            if (targets[source] >= 0 && targets[source] != target) {
                return Optional.empty();
            }
            targets[source] = target;
        }
        long[] joined = new long[other.areas.size()];
        for (int i = 0; i < targets.length; i++) {
            if (targets[i] < 0) {
                targets[i] = other.indexAt(areas.get(i).first, pixels.get());
            }
            if (targets[i] < 0) {
                return Optional.empty();
            }
            joined[targets[i]] += areas.get(i).weight;
        }
        return Arrays.stream(joined).boxed().toList().equals(other.pattern()) ? Optional.of(targets) : Optional.empty();
    }

    /** Negative if the file has changed since it was scanned, so that the colour is not known. */
    private int indexAt(int place, PixelBuffer pixels) {
        int x = place % outline.width;
        int y = place / outline.width;
        return pixels.bounds().contains(x, y) ? colors().indexOf(Rgb.of(pixels.get(x, y))) : -1;
    }
}
