package org.tintsmith.export.bake;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import org.tintsmith.export.Variant;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Backdrop;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.VariantGrid;
import org.tintsmith.render.Viewport;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;

/** The variants of some sprites as one labelled picture. */
public final class ContactSheet {
    private static final int PAPER = 0xff232323;
    private static final int INK = 0xdddddd;
    private static final int BORDER = 16;
    private static final int LABEL_HEIGHT = 24;
    private static final int MIN_CELL = 96;
    private static final int MAX_LABEL_WIDTH = 240;

    private ContactSheet() {}

    /** Small sprites are magnified by a whole factor. All the sprites are of one sheet. */
    public static PixelBuffer draw(List<OpenSprite> sprites, List<Recipe> recipes, Backdrop backdrop) {
        List<Variant> variants =
                Variant.of(recipes, PartRules.NONE, sprites.get(0).owner());
        VariantGrid grid =
                new VariantGrid(sprites.stream().map(OpenSprite::sprite).toList(), variants.size());
        Rect cell = grid.cell(0, 0);
        int zoom = Math.max(1, MIN_CELL / Math.max(cell.width(), cell.height()));
        FontMetrics metrics =
                pen(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB)).getFontMetrics();
        int labelWidth = Math.min(
                MAX_LABEL_WIDTH,
                2
                        + sprites.stream()
                                .mapToInt(sprite -> metrics.stringWidth(sprite.name()))
                                .max()
                                .orElse(0));
        Viewport view = new Viewport(2 * BORDER + labelWidth, BORDER + LABEL_HEIGHT, zoom);
        Rect body = view.toPixels(grid.bounds());
        if (Math.max(body.right(), body.bottom()) + BORDER > Limits.SIDE
                || (body.right() + (long) BORDER) * (body.bottom() + BORDER) > Limits.PIXELS) {
            throw new Failure(
                    "The contact sheet would pass the image limit of 16,384 pixels on a side. Select fewer sprites.");
        }
        PixelBuffer sheet = new PixelBuffer(body.right() + BORDER, body.bottom() + BORDER);
        sheet.fill(PAPER);
        grid.draw(sheet, view, variants.stream().map(Variant::recolor).toList(), backdrop, 2 * zoom);
        for (int column = 0; column < variants.size(); column++) {
            Rect below = view.toPixels(grid.cell(column, 0));
            label(sheet, variants.get(column).name(), new Rect(below.x(), BORDER, below.width(), LABEL_HEIGHT), 0.5);
        }
        for (int row = 0; row < sprites.size(); row++) {
            Rect beside = view.toPixels(grid.cell(0, row));
            label(
                    sheet,
                    sprites.get(row).name(),
                    new Rect(BORDER, beside.y() + (beside.height() - LABEL_HEIGHT) / 2, labelWidth, LABEL_HEIGHT),
                    1);
        }
        return sheet;
    }

    /** Java2D only letters the label; the sprites' pixels never pass through it. */
    private static void label(PixelBuffer sheet, String text, Rect box, double alignment) {
        BufferedImage image = new BufferedImage(box.width(), box.height(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = pen(image);
        pen.drawString(
                text, (int) Math.max(0, (box.width() - pen.getFontMetrics().stringWidth(text)) * alignment), 17);
        pen.dispose();
        int[] pixels = image.getRGB(0, 0, box.width(), box.height(), null, 0, box.width());
        Compositor.draw(
                sheet,
                PixelBuffer.wrap(box.width(), box.height(), pixels),
                Viewport.ACTUAL_SIZE.at(box.x(), box.y()),
                Recolor.IDENTITY);
    }

    private static Graphics2D pen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        pen.setColor(new Color(INK));
        return pen;
    }
}
