package org.tintsmith.render;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sprite;

/** A sheet's pages side by side in rows, in texels, so that a sheet of many images can be seen whole. */
public record PageLayout(List<Rect> places, Rect bounds) {
    public static PageLayout of(List<Page> pages) {
        long area = pages.stream().mapToLong(page -> page.bounds().area()).sum();
        int gap = (int) Math.max(2, Math.sqrt((double) area / pages.size()) / 16);
        double rowWidth = Math.sqrt(area * 1.8);
        List<Rect> places = new ArrayList<>();
        Rect bounds = Rect.EMPTY;
        int x = 0;
        int y = 0;
        for (Page page : pages) {
            if (x > 0 && x + page.bounds().width() / 2.0 > rowWidth) {
                x = 0;
                y = bounds.bottom() + gap;
            }
            Rect place = page.bounds().moved(x, y);
            places.add(place);
            bounds = bounds.union(place);
            x = place.right() + gap;
        }
        return new PageLayout(places, bounds);
    }

    /** Where a sprite is stored. */
    public Rect placeOf(Sprite sprite) {
        Rect page = places.get(sprite.frame().page());
        return sprite.frame().stored().moved(page.x(), page.y());
    }

    /** Where a position in an untrimmed, upright sprite lies on the sheet. */
    public Point onSheet(Sprite sprite, Point own) {
        Texel offset = sprite.frame().offset();
        return sprite.frame().turn().storedAt(placeOf(sprite), own.plus(-offset.x(), -offset.y()));
    }

    /** The inverse of {@link #onSheet}. */
    public Point inSprite(Sprite sprite, Point onSheet) {
        Texel offset = sprite.frame().offset();
        return sprite.frame().turn().uprightAt(placeOf(sprite), onSheet).plus(offset.x(), offset.y());
    }
}
