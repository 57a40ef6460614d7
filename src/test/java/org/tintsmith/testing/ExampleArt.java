package org.tintsmith.testing;

import java.util.Map;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** A small shield in steel and in gold, with a dark outline, a wooden foot and a face. */
public final class ExampleArt {
    public static final Map<Character, Integer> STEEL = palette(0x585c68, 0x9096a0, 0xd0d4dc);
    public static final Map<Character, Integer> GOLD = palette(0x8c5010, 0xe0a020, 0xfce878);

    /** A steel that lies between two of the shield's. */
    public static final int UNSEEN_STEEL = 0xffb0b4bc;

    private static final String[] SHIELD = {
        ".##########.",
        "#3333333322#",
        "#3222222221#",
        "#32wb2wb221#",
        "#3222222221#",
        "#3222222221#",
        "#3222222221#",
        ".#32222211#.",
        "..#211111#..",
        "...#oooo#...",
        "....####...."
    };

    private ExampleArt() {}

    public static PixelBuffer shield(Map<Character, Integer> palette) {
        return drawn(palette, rows());
    }

    /** The shield's rows, to change. */
    public static String[] rows() {
        return SHIELD.clone();
    }

    public static PixelBuffer drawn(Map<Character, Integer> palette, String... rows) {
        return Pictures.drawn(
                rows[0].length(),
                rows.length,
                (x, y) -> rows[y].charAt(x) == '.' ? 0 : Argb.ALPHA_MASK | palette.get(rows[y].charAt(x)));
    }

    private static Map<Character, Integer> palette(int dark, int middle, int light) {
        return Map.of(
                '#', 0x101018, '1', dark, '2', middle, '3', light, 'o', 0x704020, 'w', 0x40e0f0, 'b', 0x1030a0, 'r',
                0xd02040);
    }
}
