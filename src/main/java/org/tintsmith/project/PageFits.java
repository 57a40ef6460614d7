package org.tintsmith.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sprite;

/** Gives each texel of a page the fit of the sprite that it belongs to. Where sprites overlap, the first one's counts. */
public final class PageFits {
    /** Packers repeat a sprite's edge in the gutter, so texels this close to a sprite take its fit. */
    private static final int GUTTER = 8;

    /** The group of the texels of no sprite. Its art is empty, so a ramp lies on them as it is written. */
    private static final int NO_SPRITE = 0;

    private final PixelBuffer groups;

    private PageFits(Rect page) {
        groups = new PixelBuffer(page.width(), page.height());
    }

    /** As {@link OpenSheet#shades}, with each sprite's shades apart. It reads every frame that shares a fit with one. */
    public static ShadeMap shades(OpenSheet sheet, int index) {
        Page page = sheet.sheet().pages().get(index);
        List<Sprite> sprites = sheet.sheet().spritesOn(index);
        PageFits fits = new PageFits(page.bounds());
        List<Shades> art = new ArrayList<>(List.of(Shades.NONE));
        Map<Shades, Integer> places = new HashMap<>();
        int[] groupBySprite = new int[sprites.size()];
        for (int i = 0; i < sprites.size(); i++) {
            OpenSprite sprite = sheet.open(sprites.get(i));
            Shades own = SharedFit.of(sprite)
                    .map(shared -> shared.shades(sheet.entry()))
                    .orElseGet(() -> sprite.shades().shades());
            groupBySprite[i] = places.computeIfAbsent(own, added -> {
                art.add(added);
                return art.size() - 1;
            });
            fits.claimOwn(sprites.get(i), groupBySprite[i]);
        }
        for (int i = 0; i < sprites.size(); i++) {
            fits.claim(sprites.get(i).frame().stored(), groupBySprite[i]);
        }
        for (int distance = 1; distance <= GUTTER; distance++) {
            for (int i = 0; i < sprites.size(); i++) {
                fits.claimRing(sprites.get(i).frame().stored(), distance, groupBySprite[i]);
            }
        }
        return sheet.shades(page, sprites).splitBy(fits.groups, art);
    }

    /** A sprite's rectangle may hold a piece of its neighbour, which is clear in the sprite's own pixels. */
    private void claimOwn(Sprite sprite, int group) {
        PixelBuffer own = sprite.pixels();
        Rect content = sprite.content();
        for (int y = 0; y < own.height(); y++) {
            for (int x = 0; x < own.width(); x++) {
                Texel place = own.get(x, y) == 0
                        ? null
                        : sprite.frame().storedAt(new Texel(content.x() + x, content.y() + y));
                if (place != null) {
                    claim(place.x(), place.y(), group);
                }
            }
        }
    }

    private void claimRing(Rect around, int distance, int group) {
        if (around.isEmpty()) {
            return;
        }
        Rect ring = around.grown(distance);
        claim(new Rect(ring.x(), ring.y(), ring.width(), 1), group);
        claim(new Rect(ring.x(), ring.bottom() - 1, ring.width(), 1), group);
        claim(new Rect(ring.x(), ring.y(), 1, ring.height()), group);
        claim(new Rect(ring.right() - 1, ring.y(), 1, ring.height()), group);
    }

    private void claim(Rect area, int group) {
        Rect inside = area.intersection(groups.bounds());
        for (int y = inside.y(); y < inside.bottom(); y++) {
            for (int x = inside.x(); x < inside.right(); x++) {
                claim(x, y, group);
            }
        }
    }

    private void claim(int x, int y, int group) {
        if (groups.get(x, y) == NO_SPRITE) {
            groups.set(x, y, group);
        }
    }
}
