package org.tintsmith.export.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;

/**
 * What one output's folder should hold, and which of those files must be made to find out whether it does.
 *
 * @param last what the output's last build recorded
 * @param next what this build will record. It has the digests of the files that are known to be right, and making a file fills in its own
 */
record OutputPlan(CheckedOutput output, OutputRecord last, OutputRecord next, List<Job> jobs, List<String> warnings) {
    /** A file to make, by its name in its batch. */
    record Job(PlannedFile file, String name, OutputRecord.Batch batch) {}

    /** Art is decoded only if something has changed since the last build. */
    static OutputPlan of(
            Project project,
            InputFiles inputs,
            String code,
            CheckedOutput output,
            BuildRecord record,
            Progress progress) {
        OutputRecord last = record.of(output.name());
        Set<String> altered = alteredFiles(last, record, progress);
        Function<SheetEntry, List<Path>> lastFilesOf = sheet -> Files.isDirectory(sheet.file())
                ? inputs.filesOf(sheet)
                : Stream.concat(
                                Stream.of(sheet.file()),
                                last.art().getOrDefault(sheet.name(), List.of()).stream()
                                        .map(record::resolve))
                        .toList();
        if (!last.key().isEmpty()
                && altered.isEmpty()
                && last.key()
                        .equals(SourceDigests.of(project, output, code, lastFilesOf)
                                .key())) {
            OutputRecord same =
                    new OutputRecord(record.projectName(), output.name(), last.key(), last.art(), last.batches());
            return new OutputPlan(output, last, same, List.of(), List.of());
        }

        SourceDigests sources = SourceDigests.of(project, output, code, inputs::filesOf);
        ExportJob job = output.open(project, progress);
        ExportPlan plan = output.plan(job, progress);
        inputs.checkWriting(plan.files());
        boolean isComplete = isComplete(job, plan);
        Map<String, List<PlannedFile>> filesByKey = plan.files().stream()
                .collect(Collectors.groupingBy(
                        file -> sources.keyOf(file, output), LinkedHashMap::new, Collectors.toList()));
        List<OutputRecord.Batch> batches = new ArrayList<>();
        List<Job> jobs = new ArrayList<>();
        filesByKey.forEach((source, files) -> {
            List<String> names = files.stream()
                    .map(file -> FileNames.relative(output.folder(), file.path()))
                    .toList();
            String key = isComplete ? Digests.of(List.of(source, Digests.of(names))) : "";
            Map<String, String> known = last.batches().stream()
                    .filter(old -> isComplete && old.key().equals(key))
                    .findFirst()
                    .map(OutputRecord.Batch::files)
                    .orElse(Map.of());
            OutputRecord.Batch batch = new OutputRecord.Batch(key, Collections.synchronizedMap(new LinkedHashMap<>()));
            for (int i = 0; i < files.size(); i++) {
                String name = names.get(i);
                batch.files().put(name, known.getOrDefault(name, Digests.NONE));
                if (!known.containsKey(name) || altered.contains(name)) {
                    jobs.add(new Job(files.get(i), name, batch));
                }
            }
            batches.add(batch);
        });
        OutputRecord next = new OutputRecord(
                record.projectName(), output.name(), isComplete ? sources.key() : "", sources.art(), batches);
        return new OutputPlan(
                output,
                last,
                next,
                jobs,
                Stream.concat(output.unknownNames(project).stream(), plan.warnings().stream())
                        .toList());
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

    /** The recorded files that are missing, or no longer as they were written. */
    private static Set<String> alteredFiles(OutputRecord last, BuildRecord record, Progress progress) {
        Set<String> altered = ConcurrentHashMap.newKeySet();
        Parallel.forEach(
                List.copyOf(last.files().entrySet()),
                (file, checkpoint) -> {
                    String digest = Digests.ofFile(record.resolve(file.getKey()));
                    if (digest.equals(Digests.NONE) || !digest.equals(file.getValue())) {
                        altered.add(file.getKey());
                    }
                },
                progress);
        return altered;
    }
}
