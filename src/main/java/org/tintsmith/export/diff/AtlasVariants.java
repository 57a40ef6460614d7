package org.tintsmith.export.diff;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.atlas.AtlasListing;
import org.tintsmith.export.catalog.Engines;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Frame;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Remembered;

/** Compares the frames of atlases by name, so that a frame which only moves on its page is no change. */
final class AtlasVariants {
    private final OutputComparison output;
    private final AtlasListing before;
    private final AtlasListing after;

    private AtlasVariants(OutputComparison output) {
        this.output = output;
        before = listing(output.before);
        after = listing(output.after);
    }

    static void find(OutputComparison output) {
        new AtlasVariants(output).compare();
    }

    private void compare() {
        output.add(
                Stream.of(before, after)
                        .flatMap(side -> side.frames().values().stream())
                        .map(AtlasListing.Entry::image)
                        .collect(Collectors.toSet()),
                Stream.of(after, before)
                        .flatMap(side -> side.frames().keySet().stream())
                        .distinct()
                        .flatMap(name -> change(name).stream())
                        .toList());
    }

    private Optional<VariantChange> change(String name) {
        output.progress.advance(0, 0);
        AtlasListing.Entry old = before.frames().get(name);
        AtlasListing.Entry next = after.frames().get(name);
        List<String> facts = old == null || next == null ? List.of() : changedFacts(name, old, next);
        Supplier<BeforeAndAfter> pictures =
                () -> BeforeAndAfter.of(look(old, output.before), look(next, output.after), facts);
        boolean isAlike = old != null
                && next != null
                && facts.isEmpty()
                && ((old.equals(next) && !output.isChanged(old.image()))
                        || pictures.get().isAlike());
        return isAlike
                ? Optional.empty()
                : Optional.of(new VariantChange(name, Fate.of(old != null, next != null), pictures));
    }

    private List<String> changedFacts(String name, AtlasListing.Entry old, AtlasListing.Entry next) {
        Set<String> changed = new TreeSet<>();
        Stream.of(old, next)
                .flatMap(entry -> entry.facts().keySet().stream())
                .filter(fact ->
                        !Objects.equals(old.facts().get(fact), next.facts().get(fact)))
                .forEach(changed::add);
        if (!Objects.equals(old.pivot(), next.pivot())) {
            changed.add("pivot");
        }
        if (!before.playsAlike(name, after)) {
            changed.add("timing");
        }
        return List.copyOf(changed);
    }

    private static Optional<Look> look(AtlasListing.@Nullable Entry entry, FileSet side) {
        if (entry == null) {
            return Optional.empty();
        }
        Rect bounds = entry.bounds();
        Frame frame = Frame.of("", 0, entry.place())
                .trimmedFrom(entry.offset().x(), entry.offset().y(), bounds.width(), bounds.height());
        return side.page(entry.image())
                .filter(page -> bounds.area() <= Limits.PIXELS)
                .map(page -> new Look(Look.of(frame, page).pixels(), entry.pivot(), entry.points()));
    }

    /** Each format is tried, since the output may have had another at its last build. */
    private AtlasListing listing(FileSet side) {
        AtlasListing listing = new AtlasListing();
        List<AtlasFormat.Reader> readers = Engines.ALL.stream()
                .flatMap(engine -> engine.atlasFormats().stream())
                .map(AtlasFormat::reader)
                .distinct()
                .toList();
        for (Path file : side.files()) {
            output.progress.advance(0, 0);
            Supplier<String> text = new Remembered<>(() -> side.text(file));
            try {
                readers.forEach(reader -> reader.read(file, text, listing));
            } catch (Failure | IllegalArgumentException | IndexOutOfBoundsException ignored) {
                // A game cannot read a damaged file either, so its frames are not there.
            }
        }
        return listing;
    }
}
