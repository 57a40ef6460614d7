package org.tintsmith.export.atlas;

import java.util.Arrays;
import org.tintsmith.export.Picture;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.image.Rect;

/** Pixels that take one rectangle of a page, however many frames show them. It is equal only to itself. */
final class Tile {
    private final Picture picture;
    private final int extrude;

    Tile(Picture picture, int extrude) {
        this.picture = picture;
        this.extrude = extrude;
    }

    Picture picture() {
        return picture;
    }

    Tile bled() {
        return new Tile(Bleeding.of(picture), extrude);
    }

    /** With the repeated edges, as is the height. */
    int width() {
        return picture.width() + 2 * extrude;
    }

    int height() {
        return picture.height() + 2 * extrude;
    }

    /** The part of its place that a frame shows. */
    Rect inside(Rect place) {
        return new Rect(place.x() + extrude, place.y() + extrude, picture.width(), picture.height());
    }

    /** Draws its share of each row of a page that crosses its place. */
    PngEncoder.Rows rowsAt(Rect place) {
        PngEncoder.Rows rows = picture.rows().get();
        int[] own = new int[picture.width()];
        Rect inside = inside(place);
        return (y, row) -> {
            rows.fill(Math.max(0, Math.min(picture.height() - 1, y - inside.y())), own);
            Arrays.fill(row, place.x(), inside.x(), own[0]);
            System.arraycopy(own, 0, row, inside.x(), own.length);
            Arrays.fill(row, inside.right(), place.right(), own[own.length - 1]);
        };
    }
}
