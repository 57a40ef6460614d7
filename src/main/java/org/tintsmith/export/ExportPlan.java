package org.tintsmith.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tintsmith.image.PixelBuffer;

/**
 * The files that an export will write, and what it has to say about them.
 *
 * @param report for an engine, a line for each preset that says how faithful it is
 * @param picture draws what the editor shows of the result, such as an atlas's first page
 */
public record ExportPlan(
        List<PlannedFile> files,
        List<String> warnings,
        List<String> report,
        Optional<Supplier<PixelBuffer>> picture,
        Anchors anchors) {
    public ExportPlan(List<PlannedFile> files, List<String> warnings, List<String> report) {
        this(files, warnings, report, Optional.empty(), Anchors.NONE);
    }

    public ExportPlan withAnchors(Anchors written) {
        return new ExportPlan(files, warnings, report, picture, written);
    }

    public static ExportPlan of(List<PlannedFile> files) {
        return new ExportPlan(files, List.of(), List.of());
    }
}
