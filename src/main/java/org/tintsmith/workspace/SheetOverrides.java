package org.tintsmith.workspace;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Gap;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.tint.SheetMode;

/**
 * What wins over a sheet's entry for one run. Null leaves a setting to the entry, which may leave it to the file.
 *
 * @param guessesGrid whether the grid and the key colour are guessed from the pixels
 * @param requiresGrid whether a sheet that ends up with no grid is a mistake
 * @param mask the foreground, to treat the sheet as a mask
 */
public record SheetOverrides(
        @Nullable Slicing slicing,
        boolean guessesGrid,
        boolean requiresGrid,
        @Nullable Gap margin,
        @Nullable Gap spacing,
        @Nullable Rgb key,
        @Nullable Integer keyTolerance,
        @Nullable Rgb mask,
        @Nullable Grip grip,
        @Nullable Integer alphaThreshold,
        boolean frames) {
    public static final SheetOverrides NONE =
            new SheetOverrides(null, false, false, null, null, null, null, null, null, null, false);

    /** A grid was required, and the sheet has none. */
    public static final class NoGridException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    SheetEntry applyTo(SheetEntry entry) {
        return entry.withSlicing(slicingOver(entry.slicing()))
                .withFrames(frames || entry.frames())
                .withKey(key == null ? entry.key() : key)
                .withKeyTolerance(requireNonNullElse(keyTolerance, entry.keyTolerance()))
                .withMode(mask == null ? entry.mode() : SheetMode.mask(mask))
                .withGrip(grip == null ? entry.grip() : grip)
                .withAlphaThreshold(requireNonNullElse(alphaThreshold, entry.alphaThreshold()));
    }

    /** A new tile size keeps the gaps of the grid that was in force, unless they are overridden too. */
    private Slicing slicingOver(Slicing inForce) {
        Slicing chosen = requireNonNullElse(slicing, inForce);
        if (!(chosen instanceof Slicing.Grid grid)) {
            if (requiresGrid) {
                throw new NoGridException();
            }
            return chosen;
        }
        Slicing.Grid gaps = inForce instanceof Slicing.Grid old ? old : grid;
        return new Slicing.Grid(
                grid.width(),
                grid.height(),
                requireNonNullElse(margin, gaps.margin()),
                requireNonNullElse(spacing, gaps.spacing()));
    }
}
