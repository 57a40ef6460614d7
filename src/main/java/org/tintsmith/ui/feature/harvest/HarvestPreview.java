package org.tintsmith.ui.feature.harvest;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.tintsmith.detect.preset.Harvest;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.FolderHarvest;

/** A harvest, with the small pictures that the dialog shows. A variant is drawn from its base's picture. */
record HarvestPreview(FolderHarvest source, List<Base> bases, List<Single> alone) {
    record Base(Harvest.Family family, SheetEntry entry, PixelBuffer picture) {}

    record Single(String file, PixelBuffer picture) {}

    /** At most this many pictures without variants are shown. The rest are only counted. */
    private static final int MAX_SINGLES = 60;

    private static final int MAX_SIDE = 96;
    private static final int MAX_SPRITES_TRIED = 300;

    static HarvestPreview of(Path folder, Progress progress) {
        FolderHarvest source = FolderHarvest.of(folder, progress);
        List<Base> bases = Parallel.map(
                source.harvest().families(),
                family -> {
                    OpenSheet sheet = source.open(family, progress.heldAt(0, 0));
                    return new Base(family, sheet.entry(), small(fullestSprite(sheet.sheet())));
                },
                progress);
        List<Single> alone = Parallel.map(
                source.harvest().alone().stream().limit(MAX_SINGLES).toList(),
                file -> new Single(
                        file, small(ImageFiles.read(source.folder().resolve(file), alreadyTold -> {}, Progress.NONE))),
                progress);
        return new HarvestPreview(source, bases, alone);
    }

    private static PixelBuffer fullestSprite(Sheet sheet) {
        return sheet.sprites().stream()
                .limit(MAX_SPRITES_TRIED)
                .map(Sprite::pixels)
                .max(Comparator.comparingLong(HarvestPreview::visibleTexels))
                .orElse(new PixelBuffer(0, 0));
    }

    /** A cropped and shrunken copy, so that the sheet's pixels can go. */
    private static PixelBuffer small(PixelBuffer pixels) {
        PixelBuffer sprite = pixels.region(pixels.boundsOfAlpha(1));
        int step = Math.max(sprite.width() - 1, sprite.height() - 1) / MAX_SIDE + 1;
        PixelBuffer small = new PixelBuffer((sprite.width() + step - 1) / step, (sprite.height() + step - 1) / step);
        for (int y = 0; y < small.height(); y++) {
            for (int x = 0; x < small.width(); x++) {
                small.set(x, y, sprite.get(x * step, y * step));
            }
        }
        return small;
    }

    private static long visibleTexels(PixelBuffer pixels) {
        return Arrays.stream(pixels.toArray())
                .filter(pixel -> Argb.alpha(pixel) > 0)
                .count();
    }
}
