package org.tintsmith.detect.part;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Progress;

/** Counts the colours of some pictures, and which of them touch. */
final class ColorCensus {
    private static final int MAX_COLORS = 8192;
    private static final int MAX_PAIRS = 200_000;
    private static final int SHEER = 0x80000000;
    /** The index of transparent pixels. Everything outside a picture counts as transparent too. */
    private static final int CLEAR = 0;

    record Contact(ArtSwatch one, ArtSwatch other, int count) {
        ArtSwatch across(ArtSwatch side) {
            return side.equals(one) ? other : one;
        }
    }

    private final int droppedBits;
    private final Set<Integer> kept;
    private final KeyCounter colors = new KeyCounter();
    private final KeyCounter pairs = new KeyCounter();
    private final KeyCounter corners = new KeyCounter();
    private final List<ArtSwatch> swatches = new ArrayList<>();
    private final List<Contact> contacts = new ArrayList<>();

    private ColorCensus(int droppedBits, Set<Integer> kept) {
        this.droppedBits = droppedBits;
        this.kept = kept;
        colors.add(0, 0);
    }

    /** Empty if the picture has too many colours to count one by one. */
    static Optional<ColorCensus> exact(PixelBuffer picture, Progress progress) {
        return Optional.of(new ColorCensus(0, Set.of())).filter(census -> census.count(List.of(picture), progress));
    }

    /**
     * If the art has too many colours, their low bits are dropped until few enough are left.
     *
     * @param kept at most a few thousand opaque pixels that stay as they are even then
     */
    static ColorCensus of(List<PixelBuffer> art, Set<Integer> kept, Progress progress) {
        ColorCensus census = new ColorCensus(0, kept);
        while (!census.count(art, progress)) {
            census = new ColorCensus(Math.max(2, census.droppedBits + 1), kept);
        }
        return census;
    }

    List<ArtSwatch> swatches() {
        return swatches;
    }

    List<Contact> contacts() {
        return contacts;
    }

    /** Whether all the swatches are the art's own colours. */
    boolean isExact() {
        return droppedBits == 0;
    }

    boolean isExact(ArtSwatch swatch) {
        return isExact() || kept.contains(swatch.pixel());
    }

    /** The swatch of a visible pixel of the art. */
    ArtSwatch swatchOf(int pixel) {
        return swatches.get(colors.add(keyOf(pixel), 0) - 1);
    }

    private int keyOf(int pixel) {
        int key = (pixel & Argb.RGB_MASK) | (Argb.alpha(pixel) < ArtSwatch.SOLID ? SHEER : Argb.ALPHA_MASK);
        if (isExact() || kept.contains(key)) {
            return key;
        }
        int dropped = ((1 << droppedBits) - 1) * 0x010101;
        return (key & ~dropped) | (dropped & (dropped >> 1) & 0x7f7f7f);
    }

    /** Returns false if there are too many colours. */
    private boolean count(List<PixelBuffer> art, Progress progress) {
        for (int index = 0; index < art.size(); index++) {
            if (!count(art.get(index), progress.heldAt(index, art.size()))) {
                return false;
            }
        }
        sumUp();
        return true;
    }

    private boolean count(PixelBuffer picture, Progress progress) {
        int[] row = new int[picture.width()];
        int[] above = new int[picture.width() + 1];
        for (int y = 0; y < picture.height(); y++) {
            if (y % 256 == 0) {
                progress.advance(y, picture.height());
            }
            picture.readRow(0, y, row, row.length);
            int left = CLEAR;
            int aboveLeft = CLEAR;
            for (int x = 0; x < row.length; x++) {
                int here = Argb.alpha(row[x]) == 0 ? CLEAR : colors.add(keyOf(row[x]), 1);
                touch(here, left);
                touch(here, above[x]);
                if (here != CLEAR && (here == aboveLeft || here == above[x + 1])) {
                    corners.add(here, aboveLeft == above[x + 1] ? 2 : 1);
                }
                left = here;
                aboveLeft = above[x];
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
        return true;
    }

    private void touch(int one, int other) {
        if (one != other && (pairs.size() < MAX_PAIRS || one == CLEAR || other == CLEAR)) {
            pairs.addPair(one, other, 1);
        }
    }

    private void sumUp() {
        int[] sides = new int[colors.size()];
        int[] rims = new int[colors.size()];
        for (int pair = 0; pair < pairs.size(); pair++) {
            int one = pairs.firstOfPair(pair);
            int other = pairs.secondOfPair(pair);
            sides[one] += pairs.count(pair);
            sides[other] += pairs.count(pair);
            if (isOutside(one) != isOutside(other)) {
                rims[isOutside(one) ? other : one] += pairs.count(pair);
            }
        }
        for (int number = 1; number < colors.size(); number++) {
            long twins = 4L * colors.count(number) - sides[number] + 2L * corners.count(corners.add(number, 0));
            swatches.add(
                    ArtSwatch.of((int) colors.key(number), colors.count(number), sides[number], rims[number], twins));
        }
        for (int pair = 0; pair < pairs.size(); pair++) {
            if (pairs.firstOfPair(pair) != CLEAR) {
                contacts.add(new Contact(
                        swatches.get(pairs.firstOfPair(pair) - 1),
                        swatches.get(pairs.secondOfPair(pair) - 1),
                        pairs.count(pair)));
            }
        }
    }

    private boolean isOutside(int number) {
        return number == CLEAR || ArtSwatch.isShadow((int) colors.key(number));
    }
}
