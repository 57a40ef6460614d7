package org.tintsmith.detect.relink;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sprite;

/**
 * Enough of a sprite's picture to know it again, exactly or after some repainting. Projects store it, so how it is
 * worked out must never change.
 *
 * @param picture a hash of the drawn area's visible pixels
 * @param silhouette a hash of which of them are visible
 * @param drawn the drawn area, in the untrimmed sprite
 * @param probes a few visible texels, spread evenly; none if the sprite is empty
 */
public record SpriteFingerprint(long picture, int silhouette, Rect drawn, List<Probe> probes, Surroundings among) {
    static final int PROBES = 16;

    /** A picture is alike from this many matching probes. */
    static final int ALIKE = 12;

    /** The score of the very same picture. */
    static final int TWIN = PROBES + 1;

    private static final int LATTICE = 256;

    /** A texel, in steps of {@link #step} from the drawn area's corner, and a hash of its colour. All three are bytes. */
    public record Probe(int x, int y, int color) {}

    /** How many probes a sprite matches, with the stored picture moved by {@code offset}. */
    record Likeness(int score, Texel offset) {}

    public SpriteFingerprint {
        probes = List.copyOf(probes);
    }

    /** It is worked out once for each sprite, and knows nothing of the others. */
    public static SpriteFingerprint of(Sprite sprite) {
        return sprite.measure(SpriteFingerprint.class, SpriteFingerprint.class, () -> measure(sprite));
    }

    /** Throws an {@link IllegalArgumentException} if the text is not from {@link #text}. */
    public static SpriteFingerprint parse(String text) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Base64.getUrlDecoder().decode(text));
            long picture = bytes.getLong();
            int silhouette = bytes.getInt();
            Rect drawn = new Rect(bytes.getChar(), bytes.getChar(), bytes.getChar(), bytes.getChar());
            int rival = bytes.get();
            List<Probe> probes = new ArrayList<>();
            for (int count = drawn.isEmpty() ? 0 : PROBES; count > 0; count--) {
                probes.add(new Probe(bytes.get() & 0xff, bytes.get() & 0xff, bytes.get() & 0xff));
            }
            return new SpriteFingerprint(
                    picture,
                    silhouette,
                    drawn,
                    probes,
                    !bytes.hasRemaining()
                            ? Surroundings.NONE.withRival(rival)
                            : new Surroundings(rival, bytes.get(), bytes.get(), bytes.getChar(), bytes.getChar()));
        } catch (BufferUnderflowException | IllegalArgumentException damaged) {
            throw new IllegalArgumentException(
                    "it is no fingerprint. Delete it, and the next save makes a new one", damaged);
        }
    }

    public String text() {
        ByteBuffer bytes =
                ByteBuffer.allocate(27 + 3 * probes.size()).putLong(picture).putInt(silhouette);
        List.of(drawn.x(), drawn.y(), drawn.width(), drawn.height())
                .forEach(number -> bytes.putShort(number.shortValue()));
        bytes.put((byte) among.rival());
        probes.forEach(probe -> bytes.put((byte) probe.x).put((byte) probe.y).put((byte) probe.color));
        // A folder's file has no more to say, unless it has a twin.
        if (!among.withRival(0).equals(Surroundings.NONE)) {
            bytes.put((byte) among.copies()).put((byte) among.outlines());
            bytes.putShort((short) among.before()).putShort((short) among.after());
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(Arrays.copyOf(bytes.array(), bytes.position()));
    }

    SpriteFingerprint with(Surroundings surroundings) {
        return new SpriteFingerprint(picture, silhouette, drawn, probes, surroundings);
    }

    boolean hasTwin() {
        return among.rival() == TWIN;
    }

    boolean hasOutlineOf(Sprite sprite) {
        return of(sprite).silhouette == silhouette;
    }

    boolean isExactly(Sprite sprite) {
        return of(sprite).picture == picture;
    }

    /** Whether the sprite has the very same picture, in the same place. */
    public boolean isUnmovedIn(Sprite sprite) {
        return isExactly(sprite) && offsetIn(sprite).equals(new Texel(0, 0));
    }

    /** How far the picture has moved within the sprite, if it is exactly there. */
    Texel offsetIn(Sprite sprite) {
        Rect now = of(sprite).drawn;
        return new Texel(now.x() - drawn.x(), now.y() - drawn.y());
    }

    /**
     * Tries the picture at {@code expected}, and against each corner of the sprite's drawn area. The same silhouette in
     * other colours is just alike.
     */
    Likeness likenessTo(Sprite sprite, Texel expected) {
        SpriteFingerprint other = of(sprite);
        Rect now = other.drawn;
        if (drawn.isEmpty() || !isNear(now.width(), drawn.width()) || !isNear(now.height(), drawn.height())) {
            return new Likeness(0, expected);
        }
        Likeness atExpected = new Likeness(score(sprite, expected), expected);
        Likeness best = atExpected;
        for (int x : new int[] {now.x() - drawn.x(), now.right() - drawn.right()}) {
            for (int y : new int[] {now.y() - drawn.y(), now.bottom() - drawn.bottom()}) {
                int score = score(sprite, new Texel(x, y));
                best = score > best.score ? new Likeness(score, new Texel(x, y)) : best;
            }
        }
        if (best.score < ALIKE) {
            return other.silhouette == silhouette ? new Likeness(ALIKE, offsetIn(sprite)) : atExpected;
        }
        // A few changed texels must not make the settings jump.
        return best.score - atExpected.score > 2 ? best : new Likeness(best.score, expected);
    }

    private int score(Sprite sprite, Texel offset) {
        int score = 0;
        for (Probe probe : probes) {
            int pixel = sprite.pixelAt(new Texel(
                    drawn.x() + offset.x() + probe.x * step(drawn), drawn.y() + offset.y() + probe.y * step(drawn)));
            score += Argb.alpha(pixel) > 0 && colorHash(pixel) == probe.color ? 1 : 0;
        }
        return score;
    }

    private static boolean isNear(int side, int other) {
        return 2 * Math.abs(side - other) <= Math.max(side, other) + 2;
    }

    private static int step(Rect drawn) {
        return (Math.max(drawn.width(), drawn.height()) - 1) / LATTICE + 1;
    }

    private static int colorHash(int pixel) {
        return (int) (mix(0, pixel) >>> 56);
    }

    private static long mix(long hash, int value) {
        long mixed = (hash + Integer.toUnsignedLong(value) + 1) * 0x9e3779b97f4a7c15L;
        return mixed ^ (mixed >>> 29);
    }

    private static SpriteFingerprint measure(Sprite sprite) {
        Rect drawn = sprite.drawn();
        if (drawn.isEmpty()) {
            return new SpriteFingerprint(0, 0, Rect.EMPTY, List.of(), Surroundings.NONE);
        }
        PixelBuffer pixels = sprite.pixels()
                .region(drawn.moved(-sprite.content().x(), -sprite.content().y()));
        long picture = drawn.width();
        long silhouette = drawn.width();
        int[] row = new int[drawn.width()];
        for (int y = 0; y < drawn.height(); y++) {
            pixels.readRow(0, y, row, row.length);
            for (int pixel : row) {
                picture = mix(picture, Argb.alpha(pixel) > 0 ? pixel : 0);
                silhouette = mix(silhouette, Math.min(1, Argb.alpha(pixel)));
            }
        }
        return new SpriteFingerprint(
                picture, Long.hashCode(silhouette), drawn, probes(pixels, step(drawn)), Surroundings.NONE);
    }

    private static List<Probe> probes(PixelBuffer pixels, int step) {
        int[] visible = new int[((pixels.width() - 1) / step + 1) * ((pixels.height() - 1) / step + 1)];
        int count = 0;
        for (int y = 0; y < pixels.height(); y += step) {
            for (int x = 0; x < pixels.width(); x += step) {
                if (Argb.alpha(pixels.get(x, y)) > 0) {
                    visible[count++] = y / step * LATTICE + x / step;
                }
            }
        }
        // Each comes from its own share of the texels, at a scattered place, so that they do not line up in a column.
        List<Probe> probes = new ArrayList<>();
        for (int i = 0; i < PROBES; i++) {
            int at = visible[(int) ((i + i * 0.618 % 1) * count / PROBES)];
            int x = at % LATTICE;
            int y = at / LATTICE;
            probes.add(count == 0 ? new Probe(0, 0, 0) : new Probe(x, y, colorHash(pixels.get(x * step, y * step))));
        }
        return probes;
    }
}
