package org.tintsmith.ui.control;

import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Checker;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.model.Highlight;
import org.tintsmith.ui.model.Pages;
import org.tintsmith.ui.model.ViewOptions;

/** Draws a sprite small, for the browser, the preset strip and dialogs. */
public final class Thumbnails {
    private static final int MAX_UNCROPPED_SIZE = 64;
    private static final int QUICK_AREA = 512 * 512;

    private Thumbnails() {}

    /** The backdrop of a whole thumbnail. */
    public static Checker checker(Pen pen, ViewOptions options) {
        return options.backdrop().on(pen.frame().bounds(), pen.pixels(8));
    }

    /** Where a thumbnail puts these texels. */
    public static Viewport fit(Rect texels, PixelBuffer frame) {
        // A sprite of 34 texels would otherwise be half the size of one of 32, so its very edge may be cut off.
        int bleed = frame.width() / 32;
        return Viewport.fitting(texels, frame.bounds().grown(bleed));
    }

    /** Fills the frame, and returns where the sprite went. */
    public static Viewport paint(Pen pen, Sprite sprite, Tinted tinted, ViewOptions options) {
        PixelBuffer frame = pen.frame();
        Viewport view = fit(worthShowing(sprite), frame);
        Compositor.draw(frame, checker(pen, options), sprite, view, tinted);
        options.vision.get().simulate(frame);
        return view;
    }

    /** A sprite as it is drawn. A screenful of a large folder's whole sheets would not fit in memory, so they show as miniatures. */
    public static Viewport paint(Pen pen, OpenSprite open, Highlight highlight, ViewOptions options) {
        Sprite sprite = open.sprite();
        Sheet sheet = open.owner().sheet();
        Pages pages = highlight.tinting().pages();
        if (sprite.page().isKept()
                || sprite.content().area() <= QUICK_AREA
                || !sprite.frame().stored().equals(sprite.page().bounds())) {
            return paint(pen, sprite, highlight.tint(open, Recipe.ORIGINAL), options);
        }
        Viewport view = Viewport.fitting(sprite.bounds(), pen.frame().bounds());
        checker(pen, options).paint(pen.frame());
        pages.miniature(sheet, sprite.page(), true)
                .ifPresent(small -> Compositor.draw(
                        pen.frame(),
                        small.pixels(),
                        small.in(view),
                        highlight
                                .tinting()
                                .tinter(Recipe.ORIGINAL)
                                .forPart(0)
                                .then(highlight.tinting().toScreen(small.profile()))));
        options.vision.get().simulate(pen.frame());
        return view;
    }

    /** Small sprites keep their margins, so that they share one scale. Larger ones would shrink to specks. */
    private static Rect worthShowing(Sprite sprite) {
        if (Math.max(sprite.width(), sprite.height()) <= MAX_UNCROPPED_SIZE) {
            return sprite.bounds();
        }
        Rect part = sprite.content().area() <= QUICK_AREA ? sprite.drawn() : sprite.content();
        return part.isEmpty() ? sprite.bounds() : part;
    }
}
