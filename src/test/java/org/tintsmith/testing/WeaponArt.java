package org.tintsmith.testing;

import java.util.Map;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** Two steel weapons, and a finished gold sword of another shape. All have one wood and one outline. */
public final class WeaponArt {
    public static final int STEEL = 0xff909090;
    public static final int WOOD = 0xff6c4020;
    public static final int OUTLINE = 0xff18141c;

    private static final Map<Character, Integer> COLORS = Map.ofEntries(
            Map.entry('.', 0),
            Map.entry('#', OUTLINE),
            Map.entry('a', 0xff606060),
            Map.entry('b', STEEL),
            Map.entry('c', 0xffd0d0d0),
            Map.entry('u', 0xff502c14),
            Map.entry('v', WOOD),
            Map.entry('x', 0xffb88418),
            Map.entry('y', 0xffe8b030),
            Map.entry('z', 0xfffce070),
            Map.entry('o', 0xfff07010),
            Map.entry('r', 0xffd02810));

    public static final PixelBuffer KNIFE =
            drawn(".##########.", "#vvvccccccc#", "#vvvbbbbbbb#", "#uuuaaaaaaa#", ".##########.");
    public static final PixelBuffer AXE =
            drawn(".######.", "#cccccb#", "#cbbbba#", "#aaaaaa#", ".##vu##.", "..#vu#..", "..#vu#..", "...##...");
    /** Its ruby has an orange glow, which is only a step from the gold. */
    public static final PixelBuffer GOLD_SWORD = drawn(
            ".####################.",
            "#vvv#zzzzzzzzzzzzzzzz#",
            "#vvv#yyooyyyyyyyyyyyy#",
            "#uuu#yorroyyyyyyyyyyy#",
            "#uuu#xxooxxxxxxxxxxxx#",
            ".####################.");

    private WeaponArt() {}

    /** Yellow, and neither grey nor red. */
    public static boolean isGold(int pixel) {
        return Argb.red(pixel) > Argb.blue(pixel) + 40 && Argb.green(pixel) > 0.65 * Argb.red(pixel);
    }

    private static PixelBuffer drawn(String... rows) {
        return Pictures.drawn(rows[0].length(), rows.length, (x, y) -> COLORS.get(rows[y].charAt(x)));
    }
}
