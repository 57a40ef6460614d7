package org.tintsmith.export.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.LoadOptions;

/**
 * Works out an {@link OutputPlan} in the cheapest way that is right: from the record alone, from the
 * {@link RepaintedImages}, from the {@link ChangedSprites}, or else from all the art.
 */
final class OutputPlanner {
    private final Project project;
    private final InputFiles inputs;
    private final String code;
    private final CheckedOutput output;
    private final BuildRecord record;
    private final Progress progress;
    private final OutputRecord last;
    private final KnownImages images;
    private final AlteredFiles altered;

    private OutputPlanner(
            Project project,
            InputFiles inputs,
            String code,
            CheckedOutput output,
            BuildRecord record,
            Progress progress) {
        this.project = project;
        this.inputs = inputs;
        this.code = code;
        this.output = output;
        this.record = record;
        this.progress = progress;
        last = record.of(output.name());
        images = new KnownImages(last.images(), inputs, code);
        // Reading the old files needs nothing of the plan, so other cores do it meanwhile.
        altered = new AlteredFiles(last, record, progress);
    }

    /** Art is decoded only if something has changed since the last build, or a large output {@code rehearses}. */
    static OutputPlan plan(
            Project project,
            InputFiles inputs,
            String code,
            CheckedOutput output,
            BuildRecord record,
            boolean rehearses,
            Progress progress) {
        OutputPlanner planner = new OutputPlanner(project, inputs, code, output, record, progress);
        try {
            return planner.plan(rehearses && planner.last.files().size() > Build.MANY_FILES);
        } finally {
            planner.altered.stop();
        }
    }

    private OutputPlan plan(boolean forced) {
        SourceDigests sources = SourceDigests.of(project, output, code, inputs, this::lastFilesOf, progress);
        if (!forced && last.key().equals(sources.key()) && altered.names().isEmpty()) {
            return new OutputPlan(output, last, last.withProject(record.projectName()), List.of(), List.of());
        }
        if (!project.sheets().stream().allMatch(OutputPlanner::isPlain)
                || !last.art().isEmpty()) {
            // An atlas may name other images by now.
            sources = SourceDigests.of(project, output, code, inputs, inputs::filesOf, progress);
        }
        Draft draft = draft(sources);
        Map<String, OutputRecord.Written> files =
                Collections.synchronizedMap(new LinkedHashMap<>(draft.isWhole() ? Map.of() : last.files()));
        List<OutputPlan.Job> jobs = jobs(draft, forced && !draft.isWhole(), files);
        List<PlannedFile> made = jobs.stream().map(OutputPlan.Job::file).toList();
        inputs.checkWriting(made);
        TakenNames.check(last, jobs, files, output.folder());
        return new OutputPlan(
                output,
                last,
                nextRecord(draft, sources, files),
                jobs,
                Stream.of(
                                output.unknownNames(project),
                                draft.plan().warnings(),
                                output.idleWarnings(draft.job(), draft.plan(), made, draft.isWhole(), progress))
                        .flatMap(List::stream)
                        .toList());
    }

    private List<Path> lastFilesOf(SheetEntry sheet) {
        return isPlain(sheet)
                ? inputs.filesOf(sheet)
                : Stream.concat(
                                Stream.of(sheet.file()),
                                last.art().getOrDefault(sheet.name(), List.of()).stream()
                                        .map(record::resolve))
                        .toList();
    }

    /** Whether the sheet's files are known without reading it. */
    private static boolean isPlain(SheetEntry sheet) {
        return Files.isDirectory(sheet.file()) || ImageFiles.isImageName(sheet.file());
    }

    private Draft draft(SourceDigests sources) {
        Optional<Draft> repainted = RepaintedImages.mayFollow(last, sources)
                ? RepaintedImages.plan(project, output, last, images, job -> sourcesOf(job, sources), progress)
                : Optional.empty();
        if (repainted.isPresent() && altered.names().isEmpty()) {
            return repainted.get();
        }
        ExportJob job = output.open(project, LoadOptions.NONE.withKnown(images::of), progress);
        FileSources madeFrom = sourcesOf(job, sources);
        return ChangedSprites.find(job, last, madeFrom)
                .flatMap(changed -> changed.plan(job, output, progress))
                .filter(some -> altered.names().isEmpty())
                .map(some -> new Draft(job, some, madeFrom, Draft.Extent.CHANGED_SPRITES))
                .orElseGet(() -> new Draft(job, output.plan(job, progress), madeFrom, Draft.Extent.ALL));
    }

    private FileSources sourcesOf(ExportJob job, SourceDigests sources) {
        return new FileSources(project, output, inputs, job.selection(), code, sources.key());
    }

    /** Returns the files to make, and enters all the draft's in {@code files}. */
    private List<OutputPlan.Job> jobs(Draft draft, boolean makesAll, Map<String, OutputRecord.Written> files) {
        List<PlannedFile> planned = draft.plan().files();
        List<String> names =
                planned.stream().map(file -> output.nameOf(file.path())).toList();
        List<String> sources = draft.sources().of(planned, names);
        List<OutputPlan.Job> jobs = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            OutputRecord.Written old = last.files().get(name);
            if (old != null
                    && !makesAll
                    && !planned.get(i).maker().merges()
                    && old.source().equals(sources.get(i))
                    && !altered.names().contains(name)) {
                files.put(name, old);
            } else {
                OutputPlan.Job added = new OutputPlan.Job(
                        planned.get(i), name, sources.get(i), old == null ? Digests.NONE : old.digest(), files);
                added.setDigest(Digests.NONE);
                jobs.add(added);
            }
        }
        return jobs;
    }

    private OutputRecord nextRecord(Draft draft, SourceDigests sources, Map<String, OutputRecord.Written> files) {
        boolean isComplete = isComplete(draft.job(), draft.plan());
        boolean isRepaint = draft.extent() == Draft.Extent.REPAINTED_IMAGES;
        boolean isByImage = draft.plan().files().stream().anyMatch(file -> file.origin() != null);
        Map<String, Map<String, String>> notes = isByImage
                ? images.notes(draft.job().selection().sheets(), isRepaint, output.isThorough(), progress)
                : Map.of();
        boolean allowsRepaints = isComplete
                && !notes.isEmpty()
                && (isRepaint || RepaintedImages.standAlone(project, output.settings(), draft.job(), files.keySet()));
        return new OutputRecord(
                record.projectName(),
                output.name(),
                isComplete ? sources.key() : "",
                allowsRepaints ? RepaintedImages.key(sources, notes) : "",
                sources.art(),
                notes,
                files);
    }

    /**
     * An output that is not complete is planned at every build. Missing art may turn up without a change to any file that
     * was read, and each build must tell of a preset that an engine's code leaves out.
     */
    private static boolean isComplete(ExportJob job, ExportPlan plan) {
        return job.selection().warnings().isEmpty()
                && (job.exporter().usesSprites() || plan.warnings().isEmpty())
                && job.selection().sheets().stream()
                        .map(sheet -> sheet.sheet().artwork())
                        .noneMatch(artwork -> artwork.files().size() > 1
                                && !artwork.isFolder()
                                && !artwork.warnings().isEmpty());
    }
}
