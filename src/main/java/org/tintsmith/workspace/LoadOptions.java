package org.tintsmith.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.tintsmith.format.sheet.KnownFolder;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.support.Glob;

/**
 * What one run adds to a project as it loads the sheets.
 *
 * @param sprites patterns for the full names of the sprites that the run needs; none for them all
 * @param thorough whether a folder's images are all decoded at once, to find all damage before any work begins
 * @param onlyPrints whether the run writes nothing, and so may go on with settings that it cannot place
 * @param edit changes a sheet's settings in ways that need its artwork, as guessing a grid does
 * @param warnings hears of each sheet's file what {@link Workspace#warnings(OpenSheet)} says
 * @param known gives what is known of a sheet that is a folder, to save reading it all
 */
public record LoadOptions(
        List<Glob> sprites,
        boolean thorough,
        boolean onlyPrints,
        BiFunction<SheetEntry, Artwork, SheetEntry> edit,
        BiConsumer<Path, String> warnings,
        Function<SheetEntry, Optional<KnownFolder>> known) {
    public static final LoadOptions NONE = new LoadOptions(
            List.of(), false, false, (entry, artwork) -> entry, (file, warning) -> {}, sheet -> Optional.empty());

    public LoadOptions withKnown(Function<SheetEntry, Optional<KnownFolder>> folders) {
        return new LoadOptions(sprites, thorough, onlyPrints, edit, warnings, folders);
    }

    public LoadOptions withThorough(boolean decodesAll) {
        return new LoadOptions(sprites, decodesAll, onlyPrints, edit, warnings, known);
    }

    /** For a run that only prints. With no patterns, it looks for all damage and goes on without it. */
    public LoadOptions forPrinting() {
        return new LoadOptions(sprites, sprites.isEmpty(), true, edit, warnings, known);
    }

    /** The same listener, with no other effect. */
    LoadOptions warningsOnly() {
        return new LoadOptions(List.of(), false, onlyPrints, NONE.edit, warnings, NONE.known);
    }
}
