package org.tintsmith.export;

import java.util.List;

/**
 * The files that an export will write, and what it has to say about them.
 *
 * @param report for an engine, a line for each preset that says how faithful it is
 */
public record ExportPlan(List<PlannedFile> files, List<String> warnings, List<String> report) {
    public static ExportPlan of(List<PlannedFile> files) {
        return new ExportPlan(files, List.of(), List.of());
    }
}
