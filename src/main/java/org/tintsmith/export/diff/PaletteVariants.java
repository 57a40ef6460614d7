package org.tintsmith.export.diff;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Argb;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;

/** Compares each sprite in each row of a palette export, as the shader would show it. */
final class PaletteVariants {
    private static final String INDEX_ENDING = "_index.png";

    /** One side's files, with the names of its rows. */
    private record Side(FileSet files, Path palettes, List<String> rows) {
        static Side of(FileSet files, Path folder) {
            Path names = folder.resolve("palettes.json");
            List<String> rows;
            try {
                rows = files.has(names)
                        ? Json.parse(files.text(names)).itemsOf("rows").stream()
                                .map(Json::text)
                                .toList()
                        : List.of();
            } catch (Failure damaged) {
                rows = List.of();
            }
            return new Side(files, folder.resolve("palettes.png"), rows);
        }

        Optional<Look> look(Path index, Frame frame, String row) {
            int y = rows.indexOf(row);
            return y < 0
                    ? Optional.empty()
                    : files.page(index)
                            .flatMap(page -> files.page(palettes)
                                    .map(colors -> Look.of(Look.of(frame, page)
                                            .pixels()
                                            .map(entry -> Look.visible(
                                                    colors, Argb.red(entry) + 256 * Argb.green(entry), y)))));
        }

        /** Whether the sprite is not there in this row, or is as in the first, which is the untinted art. */
        boolean ignores(Path index, Frame frame, String row) {
            return rows.indexOf(row) != 0
                    && look(index, frame, row)
                            .filter(look -> !look(index, frame, rows.get(0))
                                    .map(look::changesTo)
                                    .orElse(List.of())
                                    .isEmpty())
                            .isEmpty();
        }
    }

    private final OutputComparison output;
    private final Side before;
    private final Side after;
    private final List<String> rows;
    private final List<VariantChange> found = new ArrayList<>();

    private PaletteVariants(OutputComparison output) {
        this.output = output;
        before = Side.of(output.before, output.pending.folder());
        after = Side.of(output.after, output.pending.folder());
        rows = Stream.concat(after.rows.stream(), before.rows.stream())
                .distinct()
                .toList();
    }

    static void find(OutputComparison output) {
        PaletteVariants variants = new PaletteVariants(output);
        if (!variants.rows.isEmpty()) {
            variants.compare();
        }
    }

    /** The plan has an index picture for each page, in the sheets' order. Of one that goes, the sprites are not known. */
    private void compare() {
        List<Path> files = new ArrayList<>(List.of(after.palettes));
        Iterator<Path> planned = output.after.files().iterator();
        for (OpenSheet sheet : after.rows.isEmpty() ? List.<OpenSheet>of() : output.sheets()) {
            for (int page = 0; page < sheet.sheet().pages().size() && planned.hasNext(); page++) {
                Path index = planned.next();
                files.add(index);
                for (Sprite sprite : sheet.sheet().spritesOn(page)) {
                    compare(
                            index,
                            sheet.entry().name() + "/" + sheet.open(sprite).label(),
                            sprite.frame());
                }
            }
        }
        for (Path index : output.pending.removed()) {
            String name = output.nameOf(index);
            if (name.endsWith(INDEX_ENDING)) {
                files.add(index);
                output.before
                        .page(index)
                        .ifPresent(page -> compare(
                                index,
                                name.substring(0, name.length() - INDEX_ENDING.length()),
                                Frame.of("", 0, page.bounds())));
            }
        }
        output.add(files, found);
    }

    /** Every sprite has every row, so one that a preset leaves as it is drawn is no variant of that preset. */
    private void compare(Path index, String name, Frame frame) {
        for (String row : rows) {
            output.progress.advance(0, 0);
            SheetVariants.change(
                            name + "_" + row, () -> before.look(index, frame, row), () -> after.look(index, frame, row))
                    .filter(change -> !before.ignores(index, frame, row) || !after.ignores(index, frame, row))
                    .ifPresent(found::add);
        }
    }
}
