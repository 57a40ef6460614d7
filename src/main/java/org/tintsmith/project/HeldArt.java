package org.tintsmith.project;

import com.google.common.cache.CacheBuilder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import org.tintsmith.detect.grip.SoftShadow;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.render.ItemPlacement;
import org.tintsmith.render.Layering;
import org.tintsmith.render.turn.CleanTurn;
import org.tintsmith.sheet.Sprite;

/** Draws an item into a figure's frame. */
final class HeldArt {
    /** The latest items, by their pixels, prepared for turning. It outlives each edit, so that dragging the knob stays quick. */
    private static final Map<List<Object>, CleanTurn> TURNS = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(8)
            .<List<Object>, CleanTurn>build()
            .asMap();

    private HeldArt() {}

    /**
     * @param tinted the item's pixels in its preset
     * @param fingers the texels of the picture at which the item goes under what is there
     */
    static void draw(
            PixelBuffer picture,
            OpenSprite item,
            PixelBuffer tinted,
            ItemPlacement place,
            boolean cleanly,
            List<Texel> fingers) {
        Sprite sprite = item.sprite();
        Rect content = sprite.content();
        SoftShadow shadow = item.shadow();
        PixelBuffer pixels = shadow.clearedFrom(tinted, content);
        int[] hand = new int[fingers.size()];
        for (int i = 0; i < hand.length; i++) {
            hand[i] = picture.get(fingers.get(i).x(), fingers.get(i).y());
            picture.set(fingers.get(i).x(), fingers.get(i).y(), 0);
        }
        if (cleanly && !place.isQuarterTurn() && content.area() <= CleanTurn.MAX_AREA) {
            PixelBuffer plain = shadow.clearedFrom(sprite.pixels(), content);
            place.drawCleanly(
                    picture,
                    pixels,
                    content,
                    TURNS.computeIfAbsent(
                            List.of(plain.width(), IntBuffer.wrap(plain.toArray())), key -> new CleanTurn(plain)));
        } else {
            place.draw(picture, pixels, content);
        }
        for (int i = 0; i < hand.length; i++) {
            Texel at = fingers.get(i);
            picture.set(at.x(), at.y(), Layering.over(hand[i], picture.get(at.x(), at.y())));
        }
    }
}
