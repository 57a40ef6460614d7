package org.tintsmith.export;

import java.awt.AWTError;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Viewport;

/** Writes a line of text into a picture, in the system's font or, where none is installed, in the {@link PixelFont}. */
public final class Lettering {
    private static final int HEIGHT = 20;
    private static final int BASELINE = 15;
    private static final boolean HAS_FONT = hasFont();

    private Lettering() {}

    public static int width(String text) {
        return HAS_FONT ? systemWidth(text) : PixelFont.width(text);
    }

    /**
     * Text that is too long for its box loses its middle.
     *
     * @param alignment from 0 for left to 1 for right
     */
    public static void draw(PixelBuffer picture, String text, Rect box, double alignment, int rgb) {
        String shown = fitted(text, box.width());
        PixelBuffer letters = HAS_FONT ? inSystemFont(shown, rgb) : PixelFont.draw(shown, rgb);
        Compositor.draw(
                picture,
                letters,
                Viewport.ACTUAL_SIZE.at(
                        box.x() + (int) (Math.max(0, box.width() - letters.width()) * alignment),
                        box.y() + (box.height() - letters.height()) / 2),
                Recolor.IDENTITY);
    }

    private static String fitted(String text, int width) {
        int[] letters = text.codePoints().toArray();
        String shown = text;
        for (int half = Math.min(letters.length, width) / 2; half > 0 && width(shown) > width; half--) {
            shown = new String(letters, 0, half) + "…" + new String(letters, letters.length - half, half);
        }
        return shown;
    }

    /** Java2D only makes the letters; no sprite's pixels pass through it. */
    private static PixelBuffer inSystemFont(String text, int rgb) {
        int width = systemWidth(text) + 1;
        BufferedImage image = new BufferedImage(width, HEIGHT, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = pen(image);
        pen.setColor(new Color(rgb));
        pen.drawString(text, 0, BASELINE);
        pen.dispose();
        return PixelBuffer.wrap(width, HEIGHT, image.getRGB(0, 0, width, HEIGHT, null, 0, width));
    }

    private static int systemWidth(String text) {
        return pen(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB))
                .getFontMetrics()
                .stringWidth(text);
    }

    private static Graphics2D pen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        return pen;
    }

    /** With no font or no font library, as on many CI machines, the JDK fails in one of several ways. */
    private static boolean hasFont() {
        try {
            return systemWidth("M") > 0;
        } catch (RuntimeException | LinkageError | InternalError | AWTError missing) {
            return false;
        }
    }
}
