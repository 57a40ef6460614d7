package org.tintsmith.export.diff;

import java.util.ArrayList;
import java.util.List;

/** One line of the list of changes, in the window and in a picture. */
public sealed interface DiffRow {
    /** The start of an output. */
    record Heading(OutputDiff output) implements DiffRow {}

    /** Variants side by side. */
    record Cards(List<VariantChange> variants) implements DiffRow {}

    /** A file, by name. */
    record Named(OutputDiff.FileChange file) implements DiffRow {}

    /** An output's rows, with at most this many of its variants and of its files. */
    static List<DiffRow> of(OutputDiff output, int columns, int limit) {
        List<DiffRow> rows = new ArrayList<>(List.of(new Heading(output)));
        int variants = Math.min(limit, output.variants().size());
        for (int start = 0; start < variants; start += columns) {
            rows.add(new Cards(output.variants().subList(start, Math.min(variants, start + columns))));
        }
        output.files().stream().limit(limit).map(Named::new).forEach(rows::add);
        return rows;
    }
}
