package org.tintsmith.export.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tintsmith.export.build.Build;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/**
 * What a build would change, for each output in which it would change anything.
 *
 * <p>A variant changes with its pixels, or with its own file if it has one. In an atlas, its size, pivot, angle,
 * points, borders and timing count too. An animated GIF or PNG counts once, and other files are listed by name.
 */
public record BuildDiff(List<OutputDiff> outputs) {
    public static final BuildDiff NONE = new BuildDiff(List.of());

    /** {@code check} is the report of a build of this project in the mode {@link Build.Mode#CHECK}. */
    public static BuildDiff of(Project project, Build.Report check, Progress progress) {
        return new BuildDiff(check.pending().stream()
                .filter(output ->
                        !output.written().isEmpty() || !output.removed().isEmpty())
                .map(output -> OutputComparison.of(project, output, progress.heldAt(0, 0)))
                .toList());
    }

    public int variantCount() {
        return outputs.stream().mapToInt(output -> output.variants().size()).sum();
    }

    public int fileCount() {
        return outputs.stream().mapToInt(output -> output.files().size()).sum();
    }

    /** A clause such as "12 variants would change, 3 would appear, and 1 other file would differ". */
    public String summary() {
        Map<Fate, Long> counts = outputs.stream()
                .flatMap(output -> output.variants().stream())
                .collect(Collectors.groupingBy(VariantChange::fate, TreeMap::new, Collectors.counting()));
        List<String> clauses = new ArrayList<>();
        counts.forEach((fate, count) -> clauses.add(
                (clauses.isEmpty() ? Words.count(count, "variant") : Words.count(count)) + " would " + fate.verb()));
        if (fileCount() == 0) {
            return clauses.isEmpty() ? "nothing would change" : String.join(", ", clauses);
        }
        return clauses.isEmpty()
                ? Words.count(fileCount(), "file") + " would differ, and no variant"
                : String.join(", ", clauses) + ", and " + Words.count(fileCount(), "other file") + " would differ";
    }
}
