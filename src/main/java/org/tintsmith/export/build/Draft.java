package org.tintsmith.export.build;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.tintsmith.export.Builder;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;

/**
 * What an output's folder should hold, and which of those files must be made to find out whether it does.
 *
 * @param receipt has the digests of the files that are known to be right. Making a file fills in its digest
 */
record Draft(Target target, Receipt last, Receipt receipt, List<Job> jobs, List<String> warnings) {
    /** A file to make, by its name in its batch. */
    record Job(PlannedFile file, String name, Receipt.Batch batch) {}

    /** Art is decoded only if something has changed since the last receipt. */
    static Draft of(Inputs inputs, Target target, BuildRecord record, Progress progress) {
        Receipt last = record.of(target.name());
        Set<String> altered = alteredFiles(last, target.folder(), progress);
        Path holder = target.folder().resolve(BuildRecord.FILE_NAME);
        if (!last.key().isEmpty()
                && altered.isEmpty()
                && last.key()
                        .equals(Sources.of(
                                        inputs.project(),
                                        target,
                                        inputs.version(),
                                        sheet -> Optional.ofNullable(last.art().get(sheet.name()))
                                                .map(names -> Stream.concat(
                                                                Stream.of(sheet.file()
                                                                        .toAbsolutePath()
                                                                        .normalize()),
                                                                names.stream()
                                                                        .map(name -> FileNames.beside(holder, name)))
                                                        .distinct()
                                                        .toList())
                                                .orElse(List.of(sheet.file())))
                                .key())) {
            return new Draft(
                    target,
                    last,
                    new Receipt(record.ownerName(), target.name(), last.key(), last.art(), last.batches()),
                    List.of(),
                    List.of());
        }
        inputs.refuseFolderOfArt(target);
        Sources sources = Sources.of(inputs.project(), target, inputs.version(), inputs::filesOf);
        ExportJob job = target.open(inputs.project(), inputs.given(), progress);
        ExportPlan plan = target.plan(job, progress);
        Builder.refuseInputs(plan.files(), inputs.all());

        // An engine's output that leaves a preset out is planned at every build, so that each one says so.
        boolean isWhole = isWhole(job)
                && (target.exporter().usesSprites() || plan.warnings().isEmpty());
        List<Receipt.Batch> batches = new ArrayList<>();
        List<Job> jobs = new ArrayList<>();
        byKey(target, job, plan.files(), sources, progress).forEach((source, files) -> {
            List<String> names = files.stream()
                    .map(file -> FileNames.relative(target.folder(), file.path()))
                    .toList();
            String key = isWhole ? Digests.of(List.of(source, Digests.of(names))) : "";
            Map<String, String> known = last.batches().stream()
                    .filter(old -> isWhole && old.key().equals(key))
                    .findFirst()
                    .map(Receipt.Batch::files)
                    .orElse(Map.of());
            Receipt.Batch batch = new Receipt.Batch(key, Collections.synchronizedMap(new LinkedHashMap<>()));
            for (int i = 0; i < files.size(); i++) {
                String name = names.get(i);
                batch.files().put(name, known.getOrDefault(name, Digests.NONE));
                if (!known.containsKey(name) || altered.contains(name)) {
                    jobs.add(new Job(files.get(i), name, batch));
                }
            }
            batches.add(batch);
        });
        return new Draft(
                target,
                last,
                new Receipt(record.ownerName(), target.name(), isWhole ? sources.key() : "", sources.art(), batches),
                jobs,
                Stream.concat(target.unknownNames(inputs.project()).stream(), plan.warnings().stream())
                        .toList());
    }

    /** The files, by the digest of what they are made from. */
    private static Map<String, List<PlannedFile>> byKey(
            Target target, ExportJob job, List<PlannedFile> files, Sources sources, Progress progress) {
        Map<String, List<PlannedFile>> byKey = new LinkedHashMap<>();
        if (target.output().settings().figure() == null) {
            SheetBatches.of(job, files, progress)
                    .ifPresent(sheets -> sheets.forEach((sheet, batch) ->
                            byKey.put(requireNonNull(sources.bySheet().get(sheet)), batch)));
        }
        return byKey.isEmpty() ? Map.of(sources.key(), files) : byKey;
    }

    /** Art that was left out, or stood in for, may turn up without a change to any file that was read. */
    private static boolean isWhole(ExportJob job) {
        return job.warnings().isEmpty()
                && job.selection().sheets().stream()
                        .map(sheet -> sheet.sheet().artwork())
                        .noneMatch(artwork -> artwork.files().size() > 1
                                && artwork.kind() != Artwork.Kind.FOLDER
                                && !artwork.warnings().isEmpty());
    }

    /** The receipt's files that are missing, or no longer as they were written. */
    private static Set<String> alteredFiles(Receipt receipt, Path folder, Progress progress) {
        Set<String> altered = ConcurrentHashMap.newKeySet();
        Path holder = folder.resolve(BuildRecord.FILE_NAME);
        List<Map.Entry<String, String>> files = new ArrayList<>();
        receipt.batches().forEach(batch -> files.addAll(batch.files().entrySet()));
        Parallel.forEach(
                files,
                (file, checkpoint) -> {
                    String digest = Digests.ofFile(FileNames.beside(holder, file.getKey()));
                    if (digest.equals(Digests.NONE) || !digest.equals(file.getValue())) {
                        altered.add(file.getKey());
                    }
                },
                progress);
        return altered;
    }
}
