package org.tintsmith.export;

import java.util.List;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;

/** Capitals, digits and a few signs of 3×5 texels, drawn at twice that size. Any other character is a question mark. */
final class PixelFont {
    private static final int ZOOM = 2;
    private static final int ADVANCE = 4 * ZOOM;
    private static final int ROWS = 5;
    private static final String LETTERS = "?ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,:/_-+~()'…";

    /** For each letter, its rows from the top. A digit's three bits are a row's texels. */
    private static final List<String> GLYPHS =
            List.of(("61202 25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 "
                            + "65555 25552 65644 25573 65655 34216 72222 55557 55552 55775 55255 55222 71247 "
                            + "75557 26227 61247 61216 55711 74616 34757 71222 75757 75716 "
                            + "00000 00002 00024 02020 11244 00007 00700 02720 03600 12221 42224 22000 00005")
                    .split(" "));

    private PixelFont() {}

    static int width(String text) {
        return ADVANCE * text.codePointCount(0, text.length());
    }

    static PixelBuffer draw(String text, int rgb) {
        int[] letters = text.codePoints().map(Character::toUpperCase).toArray();
        PixelBuffer picture = new PixelBuffer(width(text), ROWS * ZOOM);
        for (int x = 0; x < picture.width(); x++) {
            String glyph = GLYPHS.get(Math.max(0, LETTERS.indexOf(letters[x / ADVANCE])));
            for (int y = 0; y < picture.height(); y++) {
                boolean isSet = ((glyph.charAt(y / ZOOM) - '0') & (4 >> (x % ADVANCE / ZOOM))) != 0;
                picture.set(x, y, isSet ? Argb.ALPHA_MASK | rgb : 0);
            }
        }
        return picture;
    }
}
