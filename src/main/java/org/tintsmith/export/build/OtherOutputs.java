package org.tintsmith.export.build;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** The project's outputs that are not being built. Their files are neither art nor free to be replaced. */
final class OtherOutputs {
    private final Project project;
    private final InputFiles inputs;
    private final List<Output> beingBuilt;
    private final Progress progress;

    OtherOutputs(Project project, InputFiles inputs, List<Output> beingBuilt, Progress progress) {
        this.project = project;
        this.inputs = inputs;
        this.beingBuilt = beingBuilt;
        this.progress = progress;
    }

    /** Those whose settings are valid. */
    List<CheckedOutput> all() {
        return project.outputs().stream()
                .filter(output ->
                        beingBuilt.stream().noneMatch(built -> built.name().equals(output.name())))
                .flatMap(output -> CheckedOutput.ifValid(output).stream())
                .toList();
    }

    /** What it would write now or, if it cannot be built, what it last wrote. */
    OutputRecord filesOf(CheckedOutput other) {
        BuildRecord record = recordIn(other.folder());
        try {
            return OutputPlanner.plan(project, inputs, CodeDigest.ofRunningCode(), other, record, false, progress)
                    .next();
        } catch (Failure refused) {
            return record.of(other.name());
        }
    }

    /** Throws a {@link Failure} if any output's folder hides a picture that is nobody's result, or if an old result is read as art. */
    void checkArt(Supplier<Stream<Path>> filesBeingBuilt) {
        inputs.checkNoResultIsArt();
        inputs.checkNothingIsHidden(List.of(
                filesBeingBuilt,
                () -> project.outputs().stream()
                        .flatMap(output -> Stream.ofNullable(output.settings().folder()))
                        .distinct()
                        .flatMap(folder -> recordIn(folder).storedFiles()),
                () -> all().stream()
                        .flatMap(other ->
                                filesOf(other).files().keySet().stream().map(other.folder()::resolve))));
    }

    private BuildRecord recordIn(Path folder) {
        return new BuildRecord(folder, project, inputs.projectFile(), warning -> {});
    }
}
