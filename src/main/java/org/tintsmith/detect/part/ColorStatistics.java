package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Progress;

/** The colours of some art, which of them touch, and which are only outline or shadow. */
final class ColorStatistics {
    private static final int MAX_COLORS = 8192;
    private static final int MAX_PAIRS = 200_000;
    private static final int OUTLINE_LUMA = 52;
    /** A colour that makes up much of the art's whole edge may be lighter and thicker than other outlines. */
    private static final int MAIN_OUTLINE_LUMA = 90;

    private static final int SHEER = 0x80000000;
    /** The index of transparent pixels. Everything outside a picture counts as transparent too. */
    private static final int CLEAR = 0;

    record Contact(ArtSwatch one, ArtSwatch other, int count) {}

    private final int droppedBits;
    private final KeyCounter colors = new KeyCounter();
    private final KeyCounter pairs = new KeyCounter();
    private final List<ArtSwatch> swatches = new ArrayList<>();
    private final List<Contact> contacts = new ArrayList<>();
    private final Set<ArtSwatch> outlines = new HashSet<>();

    private ColorStatistics(int droppedBits) {
        this.droppedBits = droppedBits;
        colors.add(0, 0);
    }
    /** If the art has too many colours, their low bits are dropped until few enough are left. */
    static ColorStatistics of(List<PixelBuffer> art, Progress progress) {
        ColorStatistics statistics = new ColorStatistics(0);
        while (!statistics.count(art, progress)) {
            statistics = new ColorStatistics(Math.max(2, statistics.droppedBits + 1));
        }
        statistics.sumUp();
        return statistics;
    }

    List<ArtSwatch> swatches() {
        return swatches;
    }

    List<Contact> contacts() {
        return contacts;
    }
    /** Whether the swatches are the art's own colours. */
    boolean isExact() {
        return droppedBits == 0;
    }
    /** Whether the colour is an outline or a shadow, which belongs to no material. */
    boolean isInk(ArtSwatch swatch) {
        return swatch.isBlack() || swatch.isShadow() || outlines.contains(swatch);
    }
    /** The swatch of a visible pixel of the art. */
    ArtSwatch swatchOf(int pixel) {
        return swatches.get(colors.add(keyOf(pixel), 0) - 1);
    }

    private int keyOf(int pixel) {
        int dropped = ((1 << droppedBits) - 1) * 0x010101;
        int color = (pixel & Argb.RGB_MASK & ~dropped) | (dropped & (dropped >> 1) & 0x7f7f7f);
        return Argb.alpha(pixel) == 0 ? 0 : color | (Argb.alpha(pixel) < ArtSwatch.SOLID ? SHEER : Argb.ALPHA_MASK);
    }
    /** Returns false if there are too many colours. */
    private boolean count(List<PixelBuffer> art, Progress progress) {
        for (int index = 0; index < art.size(); index++) {
            PixelBuffer picture = art.get(index);
            int[] row = new int[picture.width()];
            int[] above = new int[picture.width()];
            for (int y = 0; y < picture.height(); y++) {
                if (y % 256 == 0) {
                    progress.advance(index, art.size());
                }
                picture.readRow(0, y, row, row.length);
                int left = CLEAR;
                for (int x = 0; x < row.length; x++) {
                    int here = Argb.alpha(row[x]) == 0 ? CLEAR : colors.add(keyOf(row[x]), 1);
                    touch(here, left);
                    touch(here, above[x]);
                    left = here;
                    above[x] = here;
                }
                touch(left, CLEAR);
                if (colors.size() > MAX_COLORS + 1) {
                    return false;
                }
            }
            for (int last : above) {
                touch(last, CLEAR);
            }
        }
        return true;
    }

    private void touch(int one, int other) {
        if (one != other && (pairs.size() < MAX_PAIRS || one == CLEAR || other == CLEAR)) {
            pairs.addPair(one, other, 1);
        }
    }

    private void sumUp() {
        int[] sides = new int[colors.size()];
        for (int pair = 0; pair < pairs.size(); pair++) {
            sides[pairs.firstOfPair(pair)] += pairs.count(pair);
            sides[pairs.secondOfPair(pair)] += pairs.count(pair);
        }
        for (int number = 1; number < colors.size(); number++) {
            swatches.add(ArtSwatch.of((int) colors.key(number), colors.count(number), sides[number]));
        }
        Map<ArtSwatch, Integer> rims = new HashMap<>();
        for (int pair = 0; pair < pairs.size(); pair++) {
            ArtSwatch other = swatches.get(pairs.secondOfPair(pair) - 1);
            if (pairs.firstOfPair(pair) == CLEAR) {
                rims.merge(other, pairs.count(pair), Integer::sum);
                continue;
            }
            ArtSwatch one = swatches.get(pairs.firstOfPair(pair) - 1);
            contacts.add(new Contact(one, other, pairs.count(pair)));
            if (one.isShadow() != other.isShadow()) {
                rims.merge(one.isShadow() ? other : one, pairs.count(pair), Integer::sum);
            }
        }
        findOutlines(rims);
    }
    /** An outline is dark and borders transparency. If most of the edge has other colours, the art has no outline. */
    private void findOutlines(Map<ArtSwatch, Integer> rims) {
        long wholeRim = rims.values().stream().mapToLong(rim -> rim).sum();
        long lead = 0;
        for (ArtSwatch swatch : swatches) {
            int rim = swatch.isSheer() ? 0 : rims.getOrDefault(swatch, 0);
            boolean thin = swatch.luma() < OUTLINE_LUMA && rim >= 0.55 * swatch.count();
            boolean main = swatch.luma() < MAIN_OUTLINE_LUMA
                    && rim > 0.6 * wholeRim
                    && rim >= 0.2 * swatch.count()
                    && isDarkestAround(swatch);
            if (thin || main) {
                outlines.add(swatch);
            }
            lead += isInk(swatch) ? rim : -rim;
        }
        if (lead < 0) {
            outlines.clear();
        }
    }

    private boolean isDarkestAround(ArtSwatch swatch) {
        return contacts.stream()
                        .filter(contact -> contact.one.equals(swatch) || contact.other.equals(swatch))
                        .mapToLong(contact ->
                                (Math.min(contact.one.luma(), contact.other.luma()) < swatch.luma() ? -3L : 1L)
                                        * contact.count)
                        .sum()
                > 0;
    }
}
