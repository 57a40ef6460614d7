package org.tintsmith.format.sheet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;

/**
 * A folder that has just been listed, and what is known of its images from an earlier read. Those are not opened until
 * their pixels are needed, and give no warnings.
 *
 * @param taken those of its images that make the sheet
 * @param images by the name of their page
 */
public record KnownFolder(FolderWalk walk, List<FolderWalk.Found> taken, Map<String, Facts> images) {
    /**
     * What reading one image found.
     *
     * @param isSound whether all of it was decoded, and not only its ends looked at
     * @param hasPivot whether it may have offsets of its own, which are then read again
     * @param fingerprint of the whole image as one sprite, if it was taken
     */
    public record Facts(
            Rect size,
            boolean isSound,
            boolean hasPivot,
            @Nullable SpriteFingerprint fingerprint) {}

    /** Gives the sprites the fingerprints that are known, so that finding a stored sprite decodes nothing. */
    public void restoreFingerprints(Sheet sheet) {
        for (Sprite sprite : sheet.sprites()) {
            Optional.ofNullable(images.get(sprite.page().name()))
                    .filter(facts -> facts.size.equals(sprite.bounds()))
                    .map(Facts::fingerprint)
                    .ifPresent(print -> sprite.measure(SpriteFingerprint.class, SpriteFingerprint.class, () -> print));
        }
    }
}
