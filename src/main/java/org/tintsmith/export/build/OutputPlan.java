package org.tintsmith.export.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.LoadOptions;

/**
 * What one output's folder should hold, and which of those files must be made to find out whether it does.
 *
 * @param last what the output's last build recorded
 * @param next what this build will record. It has the digests of the files that are known to be right, and making a file fills in its own
 */
record OutputPlan(CheckedOutput output, OutputRecord last, OutputRecord next, List<Job> jobs, List<String> warnings) {
    /**
     * A file to make, by its name among {@code files}.
     *
     * @param lastDigest what the output's last build left under that very name, or {@link Digests#NONE}
     */
    record Job(
            PlannedFile file, String name, String source, String lastDigest, Map<String, OutputRecord.Written> files) {
        void setDigest(String digest) {
            files.put(name, new OutputRecord.Written(digest, source));
        }
    }

    /** Art is decoded only if something has changed since the last build. */
    static OutputPlan of(
            Project project,
            InputFiles inputs,
            String code,
            CheckedOutput output,
            BuildRecord record,
            boolean rehearses,
            Progress progress) {
        OutputRecord last = record.of(output.name());
        // Reading the old files needs nothing of the plan, so other cores do it meanwhile.
        AlteredFiles altered = new AlteredFiles(last, record, progress);
        try {
            boolean forced = rehearses && last.files().size() > Build.MANY_FILES;
            return of(project, inputs, code, output, record, altered, forced, progress);
        } finally {
            altered.stop();
        }
    }

    private static OutputPlan of(
            Project project,
            InputFiles inputs,
            String code,
            CheckedOutput output,
            BuildRecord record,
            AlteredFiles altered,
            boolean forced,
            Progress progress) {
        OutputRecord last = record.of(output.name());
        Function<SheetEntry, List<Path>> lastFilesOf =
                sheet -> Files.isDirectory(sheet.file()) || ImageFiles.isImageName(sheet.file())
                        ? inputs.filesOf(sheet)
                        : Stream.concat(
                                        Stream.of(sheet.file()),
                                        last.art().getOrDefault(sheet.name(), List.of()).stream()
                                                .map(record::resolve))
                                .toList();
        SourceDigests sources = SourceDigests.of(project, output, code, inputs, lastFilesOf, progress);
        if (!forced && last.key().equals(sources.key()) && altered.names().isEmpty()) {
            return new OutputPlan(output, last, last.withProject(record.projectName()), List.of(), List.of());
        }
        if (!project.sheets().stream()
                        .allMatch(sheet -> Files.isDirectory(sheet.file()) || ImageFiles.isImageName(sheet.file()))
                || !last.art().isEmpty()) {
            // An atlas may name other images by now.
            sources = SourceDigests.of(project, output, code, inputs, inputs::filesOf, progress);
        }

        KnownImages images = new KnownImages(last.images(), inputs, code);
        String key = sources.key();
        Function<ExportJob, FileSources> sourcesOf =
                opened -> new FileSources(project, output, inputs, opened.selection(), code, key);
        Draft draft = Optional.of(sources.keyWithoutImages())
                .filter(last.keyWithoutImages()::equals)
                .flatMap(same -> RepaintedImages.plan(project, output, last, images, sourcesOf, progress))
                .filter(some -> altered.names().isEmpty())
                .orElseGet(() -> {
                    ExportJob all = output.open(project, LoadOptions.NONE.withKnown(images::of), progress);
                    return draft(output, all, sourcesOf.apply(all), last, altered, progress);
                });
        ExportJob job = draft.job();
        ExportPlan plan = draft.plan();
        List<String> names =
                plan.files().stream().map(file -> output.nameOf(file.path())).toList();
        List<String> fileSources = draft.sources().of(plan.files(), names);
        Map<String, OutputRecord.Written> files =
                Collections.synchronizedMap(new LinkedHashMap<>(draft.isWhole() ? Map.of() : last.files()));
        List<Job> jobs = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            OutputRecord.Written old = last.files().get(name);
            if (old != null
                    && (!forced || draft.isWhole())
                    && !plan.files().get(i).maker().merges()
                    && old.source().equals(fileSources.get(i))
                    && !altered.names().contains(name)) {
                files.put(name, old);
            } else {
                Job added = new Job(
                        plan.files().get(i),
                        name,
                        fileSources.get(i),
                        old == null ? Digests.NONE : old.digest(),
                        files);
                added.setDigest(Digests.NONE);
                jobs.add(added);
            }
        }
        List<PlannedFile> made = jobs.stream().map(Job::file).toList();
        inputs.checkWriting(made);
        TakenNames.check(last, jobs, files, output.folder());
        boolean isByImage = plan.files().stream().anyMatch(file -> file.origin() != null);
        boolean isComplete = isComplete(job, plan);
        boolean isRepaint = draft.extent() == Draft.Extent.REPAINTED_IMAGES;
        boolean standsAlone = isComplete
                && isByImage
                && (isRepaint || RepaintedImages.standAlone(project, output.settings(), job, files.keySet()));
        OutputRecord next = new OutputRecord(
                record.projectName(),
                output.name(),
                isComplete ? key : "",
                standsAlone ? sources.keyWithoutImages() : "",
                sources.art(),
                isByImage ? images.notes(job.selection().sheets(), isRepaint, output.isThorough(), progress) : Map.of(),
                files);
        return new OutputPlan(
                output,
                last,
                next,
                jobs,
                Stream.of(
                                output.unknownNames(project),
                                plan.warnings(),
                                output.idleWarnings(job, plan, made, draft.isWhole(), progress))
                        .flatMap(List::stream)
                        .toList());
    }

    private static Draft draft(
            CheckedOutput output,
            ExportJob job,
            FileSources sources,
            OutputRecord last,
            AlteredFiles altered,
            Progress progress) {
        return ChangedSprites.find(job, last, sources)
                .flatMap(changed -> changed.plan(job, output, progress))
                .filter(some -> altered.names().isEmpty())
                .map(some -> new Draft(job, some, sources, Draft.Extent.CHANGED_SPRITES))
                .orElseGet(() -> new Draft(job, output.plan(job, progress), sources, Draft.Extent.ALL));
    }

    /** Every file of the output, whether or not it must be made. */
    Stream<Path> files() {
        return next.files().keySet().stream().map(output.folder()::resolve);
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
                                && artwork.kind() != Artwork.Kind.FOLDER
                                && !artwork.warnings().isEmpty());
    }
}
