package org.tintsmith.export.atlas;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Picture;
import org.tintsmith.sheet.Sprite;

/** Frames that may share pages. Where they must fit one page, it refuses them as soon as their area shows that they cannot. */
final class PageGroup {
    private final ExportJob job;
    private final Packer packer;
    private final boolean isOnePage;
    private final int extrude;
    private final Tiles tiles = new Tiles();
    private final List<AtlasFrame> frames = new ArrayList<>();
    private long room;

    /** @param extrude how many times each tile's edges are repeated */
    PageGroup(ExportJob job, int extrude) {
        this.job = job;
        this.extrude = extrude;
        packer = Packer.of(job.options());
        isOnePage = job.options().get(AtlasOptions.MAX_SIZE) == 0;
    }

    List<AtlasFrame> frames() {
        return frames;
    }

    /** Tiles are drawn in the packer's order, in which a page that is read on demand would be decoded for each of its cells. */
    Tile tile(Picture picture, Sprite sprite) {
        boolean detaches = !sprite.page().isKept()
                && !sprite.frame().stored().equals(sprite.page().bounds());
        return tiles.of(picture, () -> {
            Tile tile = new Tile(detaches ? picture.detached() : picture, extrude);
            room += packer.room(tile.width(), tile.height());
            if (isOnePage && (room > packer.capacity() || Math.max(tile.width(), tile.height()) > packer.side())) {
                throw Paging.tooLarge(job);
            }
            return tile;
        });
    }
}
