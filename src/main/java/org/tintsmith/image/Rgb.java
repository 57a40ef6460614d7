package org.tintsmith.image;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An sRGB colour as its three stored 8-bit values. */
public record Rgb(int red, int green, int blue) {
    public static final Rgb WHITE = new Rgb(255, 255, 255);
    public static final Rgb BLACK = new Rgb(0, 0, 0);

    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{3})");

    public Rgb {
        if (((red | green | blue) & ~0xff) != 0) {
            throw new IllegalArgumentException("channels run from 0 to 255: " + red + ", " + green + ", " + blue);
        }
    }

    /** The colour of a packed {@code 0xRRGGBB}. The top byte is ignored, so a pixel will do. */
    public static Rgb of(int packed) {
        return new Rgb(Argb.red(packed), Argb.green(packed), Argb.blue(packed));
    }

    /**
     * Reads {@code #rrggbb} or {@code #rgb}, in either letter case, with or without the {@code #}.
     *
     * @throws IllegalArgumentException for any other text
     */
    public static Rgb parse(String text) {
        Matcher match = HEX.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("\"" + text + "\" is not a colour; write it as #rrggbb or #rgb");
        }
        String digits = match.group(1);
        return of(Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits, 16));
    }

    /** This colour as {@code 0xRRGGBB}. */
    public int packed() {
        return Argb.pack(0, red, green, blue);
    }

    /** Brightness from 0 to 255, as a ramp sees it. */
    public int luma() {
        return Argb.luma(packed());
    }

    /** This colour as {@code #rrggbb}. */
    public String hex() {
        return "#" + HexFormat.of().toHexDigits(packed(), 6);
    }

    @Override
    public String toString() {
        return hex();
    }
}
