package org.tintsmith.project;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.sheet.CellNumbers;
import org.tintsmith.sheet.Slicing;

/**
 * What a project remembers of a sheet's art, so that names and settings stay with their pictures when the art changes.
 *
 * @param slicing how the sheet was cut. The rest says nothing of the same art cut in another way
 * @param count how many sprites it had
 * @param fingerprints by key, of each sprite that the project says something about
 */
public record SavedArt(Slicing slicing, int count, CellNumbers cells, Map<String, SpriteFingerprint> fingerprints) {
    public static final SavedArt NONE = new SavedArt(Slicing.By.FILE, 0, CellNumbers.NONE, Map.of());

    public SavedArt {
        // Map.copyOf probes linearly, which is slow for the clustered hashes of a large grid's keys.
        fingerprints = Collections.unmodifiableMap(new HashMap<>(fingerprints));
    }

    public SavedArt withFingerprints(Map<String, SpriteFingerprint> newFingerprints) {
        return new SavedArt(slicing, count, cells, newFingerprints);
    }
}
