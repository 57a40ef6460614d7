package org.tintsmith.export.diff;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tintsmith.export.PageNames;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Remembered;

/** Compares the sprites on sheets that are baked in the artist's own layout. */
final class SheetVariants {
    /** A page of a sheet, with its sprites. */
    private record Layout(OpenSheet sheet, List<Sprite> sprites) {}

    private final OutputComparison output;
    private final Supplier<Map<String, Layout>> layoutsByStem = new Remembered<>(this::findLayouts);

    private SheetVariants(OutputComparison output) {
        this.output = output;
    }

    static void find(OutputComparison output) {
        if (Exporters.byId(output.pending.output().settings().target()).copiesOthers()) {
            output.unclaimed().forEach(new SheetVariants(output)::compare);
        }
    }

    /** The change of a sprite that lies on both sides' pages. A cell that is empty is no variant. */
    static Optional<VariantChange> change(
            String name, Supplier<Optional<Look>> before, Supplier<Optional<Look>> after) {
        Supplier<BeforeAndAfter> pictures = () -> BeforeAndAfter.of(
                before.get().filter(look -> !look.isEmpty()), after.get().filter(look -> !look.isEmpty()), List.of());
        BeforeAndAfter found = pictures.get();
        return found.isAlike() || (found.before().isEmpty() && found.after().isEmpty())
                ? Optional.empty()
                : Optional.of(new VariantChange(
                        name, Fate.of(found.before().isPresent(), found.after().isPresent()), pictures));
    }

    private void compare(Path file) {
        PlannedFile planned = output.pending.written().get(file);
        PlannedFile.Origin origin = planned == null ? null : planned.origin();
        if (origin != null) {
            compare(
                    file,
                    new Layout(origin.sheet(), origin.sprites()),
                    origin.variant().name());
            return;
        }
        // A file that goes has no plan. Its name still starts with that of its page, unless the sheet has gone too.
        String name = output.nameOf(file);
        for (int end = name.lastIndexOf('_'); end > 0; end = name.lastIndexOf('_', end - 1)) {
            Layout layout = layoutsByStem.get().get(name.substring(0, end));
            if (layout != null) {
                compare(file, layout, FileNames.withoutExtension(name.substring(end + 1)));
                return;
            }
        }
    }

    private void compare(Path file, Layout layout, String preset) {
        // A game finds the frames of a packed sheet by name, and those of a grid by their place.
        boolean isPacked = layout.sheet.sheet().artwork().kind() == Artwork.Kind.ATLAS
                && layout.sprites.size() > 1
                && output.pending.output().settings().figure() == null
                && layout.sheet.sheet().slicing() == Slicing.By.FILE;
        Supplier<Optional<PictureSearch>> oldPage =
                new Remembered<>(() -> output.before.page(file).map(PictureSearch::new));
        List<VariantChange> found = new ArrayList<>();
        for (Sprite sprite : layout.sprites) {
            output.progress.advance(0, 0);
            Frame frame = sprite.frame();
            change(
                            layout.sheet.entry().name() + "/"
                                    + layout.sheet.open(sprite).label() + "_" + preset,
                            () -> output.before.page(file).map(page -> Look.of(frame, page)),
                            () -> output.after.page(file).map(page -> Look.of(frame, page)))
                    .filter(change -> !isPacked
                            || oldPage.get()
                                    .flatMap(old ->
                                            output.after.page(file).filter(page -> old.holds(frame.storedIn(page))))
                                    .isEmpty())
                    .ifPresent(found::add);
        }
        output.add(List.of(file), found);
    }

    private Map<String, Layout> findLayouts() {
        Map<String, Layout> layouts = new HashMap<>();
        for (OpenSheet sheet : output.sheets()) {
            List<Page> pages = sheet.sheet().pages();
            for (int page = 0; page < pages.size(); page++) {
                layouts.put(
                        PageNames.of(output.pending.output().settings().options(), sheet, pages.get(page)),
                        new Layout(sheet, sheet.sheet().spritesOn(page)));
            }
        }
        return layouts;
    }
}
