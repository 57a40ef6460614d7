package org.tintsmith.export.diff;

import java.util.function.Supplier;

/**
 * A sprite or an animation, in one preset, that a build would change.
 *
 * @param pictures reads or draws them at each call, so call it in the background
 */
public record VariantChange(String name, Fate fate, Supplier<BeforeAndAfter> pictures) {
    /** Such as "new" or "pixels, pivot". */
    public String describe(BeforeAndAfter loaded) {
        return loaded.changes().isEmpty() ? fate.word() : String.join(", ", loaded.changes());
    }
}
