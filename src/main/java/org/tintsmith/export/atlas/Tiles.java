package org.tintsmith.export.atlas;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.tintsmith.export.Picture;
import org.tintsmith.format.image.PngEncoder;

/**
 * One tile for each distinct picture. Most pictures differ in a few of their rows, so the rest are tinted only to tell
 * apart those that do not. The size of an atlas is thus known long before its pixels are.
 */
final class Tiles {
    private static final int SAMPLE_STEP = 16;

    /** The tiles that have one sample. The first is put in the map only when a second picture comes. */
    private record Alike(Tile first, Map<HashCode, Tile> byPixels) {}

    private final Map<HashCode, Alike> bySample = new HashMap<>();

    /** The tile that has this picture's pixels, or else a new one from {@code maker}. */
    Tile of(Picture picture, Supplier<Tile> maker) {
        HashCode sample = digest(picture, SAMPLE_STEP);
        Alike alike = bySample.get(sample);
        if (alike == null) {
            Tile tile = maker.get();
            bySample.put(sample, new Alike(tile, new HashMap<>()));
            return tile;
        }
        if (alike.byPixels.isEmpty()) {
            alike.byPixels.put(digest(alike.first.picture(), 1), alike.first);
        }
        return alike.byPixels.computeIfAbsent(digest(picture, 1), added -> maker.get());
    }

    /** Of its size, its middle row, and every row that is a whole number of steps from that. */
    private static HashCode digest(Picture picture, int step) {
        Hasher hasher = Hashing.sha256().newHasher().putInt(picture.width()).putInt(picture.height());
        PngEncoder.Rows rows = picture.rows().get();
        int[] row = new int[picture.width()];
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * row.length);
        for (int y = picture.height() / 2 % step; y < picture.height(); y += step) {
            rows.fill(y, row);
            bytes.asIntBuffer().put(row);
            hasher.putBytes(bytes.array());
        }
        return hasher.hash();
    }
}
