package org.tintsmith.export;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.tintsmith.image.Argb;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.Page;

/** Stores straight pixels as a premultiplied page does, and gives them back the light that the page added. */
final class Premultiplied {
    /** It also works in place. */
    static final Recolor STORE = (from, to, count) -> {
        for (int i = 0; i < count; i++) {
            to[i] = Page.premultiply(from[i]);
        }
    };

    private Premultiplied() {}

    /** Light is tinted as a colour at full strength, and dimmed again, so a faint glow stays faint under any preset. */
    static Picture withLight(Picture stored, Picture light, IntUnaryOperator tint) {
        return new Picture(stored.width(), stored.height(), () -> {
            Map<Integer, Integer> known = new HashMap<>();
            return stored.retouched(light, (y, row, added) -> {
                        for (int x = 0; x < row.length; x++) {
                            if (added[x] != 0) {
                                row[x] = sum(row[x], known.computeIfAbsent(added[x], own -> tinted(own, tint)));
                            }
                        }
                    })
                    .rows()
                    .get();
        });
    }

    private static int tinted(int light, IntUnaryOperator tint) {
        int strength = Math.max(Argb.red(light), Math.max(Argb.green(light), Argb.blue(light))) << 24;
        int color = tint.applyAsInt(Page.straighten(strength | light) | Argb.ALPHA_MASK);
        return Page.premultiply(strength | (color & Argb.RGB_MASK));
    }

    private static int sum(int pixel, int light) {
        return Argb.pack(
                Argb.alpha(pixel),
                Math.min(255, Argb.red(pixel) + Argb.red(light)),
                Math.min(255, Argb.green(pixel) + Argb.green(light)),
                Math.min(255, Argb.blue(pixel) + Argb.blue(light)));
    }
}
