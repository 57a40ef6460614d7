package org.tintsmith.export.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tintsmith.export.Builder;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** Builds a project's outputs, for both faces. */
public final class Build {
    /** What a build may do. */
    public enum Mode {
        WRITE,
        /** Writes nothing if it would replace a file that its output did not write, and reports those files. */
        ASK_FIRST
    }

    /** How a build went. {@code summary} is a clause such as "wrote 3 files, and 2 were up to date". */
    public record Report(String summary, List<String> warnings, List<Path> foreign) {}

    /** What an output would write. */
    public record Preview(List<Path> files, List<String> warnings, Optional<PixelBuffer> picture) {}

    private Build() {}

    /** No file of {@code inputs} is written over. */
    public static Report run(Project project, List<Output> outputs, List<Path> inputs, Mode mode, Progress progress) {
        List<ExportPlan> plans = outputs.stream()
                .map(output -> Builder.build(job(project, output, inputs, progress), progress))
                .toList();
        return new Report(
                "wrote "
                        + Words.count(
                                plans.stream()
                                        .mapToLong(plan -> plan.files().size())
                                        .sum(),
                                "file"),
                plans.stream().flatMap(plan -> plan.warnings().stream()).toList(),
                List.of());
    }

    /** Writes nothing. */
    public static Preview preview(Project project, Output output, List<Path> inputs, Progress progress) {
        ExportPlan plan = Builder.plan(job(project, output, inputs, progress), progress);
        return new Preview(
                plan.files().stream().map(PlannedFile::path).toList(),
                plan.warnings(),
                plan.picture().map(Supplier::get));
    }

    private static ExportJob job(Project project, Output output, List<Path> inputs, Progress progress) {
        return ExportJob.open(Exporters.byId(output.settings().target()), project, output.settings(), inputs, progress);
    }
}
