package org.tintsmith.support;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import org.tintsmith.image.Point;

/** Numbers as they are shown to people, the same in every locale. */
public final class Words {
    private Words() {}

    /** "1 sprite", "1,024 sprites". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String count(long count) {
        // The window counts at each frame of a drag, and a formatter is slow.
        return -1000 < count && count < 1000
                ? Long.toString(count)
                : count(count / 1000) + ","
                        + Long.toString(1000 + Math.abs(count % 1000)).substring(1);
    }

    /** At most two decimals, and no trailing zeros. */
    public static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String point(Point point) {
        return number(point.x()) + ", " + number(point.y());
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** "Save as" for {@code SAVE_AS}. */
    public static String label(Enum<?> constant) {
        return capitalised(constant.name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }
}
