package org.tintsmith.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.format.io.FileTransaction;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.sheet.FolderFacts;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** Checks an export and writes it. Its files change together: after a failure or a cancel, the old set stands whole. */
public final class Builder {
    private Builder() {}

    /** Plans and writes. The progress counts files, and has a total of zero until they are known. */
    public static ExportPlan build(ExportJob job, Progress progress) {
        ExportPlan plan = plan(job, progress.heldAt(0, 0));
        write(
                plan.files(),
                Stream.concat(job.selection().artworkFiles().stream(), job.inputs().stream())
                        .toList(),
                progress);
        return plan;
    }

    /** Works out every file and checks all that can be checked, without writing anything. */
    public static ExportPlan plan(ExportJob job, Progress progress) {
        Exporter exporter = job.exporter();
        exporter.options().forEach(job.options()::get);
        List<String> warnings = exporter.usesPresets() ? checkPresets(job) : List.of();
        if (exporter.usesSprites() && job.selection().sprites().isEmpty()) {
            throw new Failure("No sprite is chosen, so there is nothing to export."
                    + job.warnings().stream()
                            .findFirst()
                            .map(cause -> " " + Words.capitalised(cause))
                            .orElse(""));
        }
        if (exporter.usesSprites() && !job.options().get(Exporter.KEEP_GOING)) {
            refuseMissingArt(job);
        }
        ExportPlan plan = exporter.plan(job, progress);
        List<String> idle =
                exporter.usesSprites() && exporter.usesPresets() ? IdleWarnings.of(job, progress) : List.of();
        progress.advance(1, 1);
        return new ExportPlan(
                plan.files(),
                Stream.of(job.warnings(), warnings, plan.warnings(), idle)
                        .flatMap(List::stream)
                        .toList(),
                plan.report(),
                plan.picture());
    }

    /** Writes the files aside on all cores, and then moves them in. No file of {@code inputs} is written over. */
    public static void write(List<PlannedFile> files, List<Path> inputs, Progress progress) {
        refuseInputs(files, inputs);
        inTransaction(transaction -> {
            Parallel.forEach(
                    files,
                    (file, checkpoint) -> {
                        file.maker().beforeWriting();
                        transaction.write(file.path(), file.maker().content(checkpoint));
                    },
                    progress);
            progress.advance(files.size(), files.size());
            transaction.commit();
        });
    }

    /** Whatever {@code work} does not commit is dropped, even if the program is interrupted. */
    public static void inTransaction(Consumer<FileTransaction> work) {
        try (FileTransaction transaction = new FileTransaction()) {
            // Ctrl+C runs no finally block.
            Thread cleanUp = new Thread(transaction::close);
            Runtime.getRuntime().addShutdownHook(cleanUp);
            try {
                work.accept(transaction);
            } finally {
                removeShutdownHook(cleanUp);
            }
        }
    }

    private static void refuseMissingArt(ExportJob job) {
        List<String> missing = job.selection().sheets().stream()
                .map(OpenSheet::sheet)
                .flatMap(sheet -> job.exporter().copiesOthers()
                        ? sheet.artwork().folder().damage().stream().map(FolderFacts.Damage::message)
                        : sheet.missingArt().stream())
                .toList();
        if (!missing.isEmpty()) {
            throw new Failure(missing.get(0) + " To export without it"
                    + (missing.size() > 1 ? " and " + Words.count(missing.size() - 1L) + " more" : "")
                    + ", give --keep-going, or set \"keepGoing\" on the output.");
        }
    }

    private static void removeShutdownHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ignored) {
            // The program is ending, and the hook has started.
        }
    }

    /** Returns the warnings. */
    private static List<String> checkPresets(ExportJob job) {
        if (job.recipes().isEmpty()) {
            throw new Failure("No preset is chosen, so there is nothing to export.");
        }
        List<String> findings = Stream.of(job.selection().applied(), job.recipes())
                .flatMap(ExportJob::unknownOps)
                .toList();
        if (!findings.isEmpty() && !job.options().get(Exporter.ALLOW_UNKNOWN)) {
            throw new Failure(Words.capitalised(findings.get(0)) + ". Correct it, or allow unknown ops.");
        }
        return findings.stream()
                .map(finding -> finding + ", which recolours nothing.")
                .toList();
    }

    /** Tells whether a path leads to one of these files, by any spelling or link. */
    public static Predicate<Path> isAmong(List<Path> files) {
        Set<Path> real = files.stream().flatMap(Builder::realPath).collect(Collectors.toSet());
        return file -> realPath(file).anyMatch(real::contains);
    }

    /** Throws a {@link Failure} if one of the files is an input. */
    public static void refuseInputs(List<PlannedFile> files, List<Path> inputs) {
        Predicate<Path> isInput = isAmong(inputs);
        for (PlannedFile file : files) {
            if (isInput.test(file.path())) {
                throw new Failure(
                        file.path(), "is artwork or another input, and is never written over. Choose another place.");
            }
        }
    }

    private static Stream<Path> realPath(Path file) {
        try {
            return Stream.of(file.toRealPath());
        } catch (IOException absent) {
            // Once missing folders are made, "new/../art.png" is the artwork itself.
            Path plain = file.toAbsolutePath().normalize();
            return plain.equals(file.toAbsolutePath()) ? Stream.empty() : realPath(plain);
        }
    }
}
