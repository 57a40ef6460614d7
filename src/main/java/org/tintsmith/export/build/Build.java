package org.tintsmith.export.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.tintsmith.export.Builder;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.io.FileTransaction;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Resources;
import org.tintsmith.support.Words;

/** Builds a project's outputs, for both faces. */
public final class Build {
    /** What a build may do. */
    public enum Mode {
        WRITE,
        /** Writes nothing if it would replace a file that its output did not write, and reports those files. */
        ASK_FIRST,
        /** Writes nothing, and reports what a build would change. */
        CHECK
    }

    /**
     * How a build went.
     *
     * @param summary a clause such as "wrote 3 files, and 2 were up to date"
     * @param made how many files had to be made, whether or not they then differed
     */
    public record Report(String summary, List<String> warnings, List<Path> foreign, List<Change> changes, int made) {}

    /** What an output would write. */
    public record Preview(List<Path> files, List<String> warnings, Optional<PixelBuffer> picture) {}

    private final Survey survey;
    private final Mode mode;
    private final Queue<Change> changes = new ConcurrentLinkedQueue<>();
    private final Queue<Path> foreign = new ConcurrentLinkedQueue<>();

    Build(Survey survey, Mode mode) {
        this.survey = survey;
        this.mode = mode;
    }

    /**
     * All the outputs change together, or none does. The progress counts files, and has a total of zero until they are known.
     *
     * @param inputs files that are never written over or removed, the project's own among them
     */
    public static Report run(Project project, List<Output> outputs, List<Path> inputs, Mode mode, Progress progress) {
        return new Build(
                        new Survey(new Inputs(project, inputs, Resources.version()), outputs, progress.heldAt(0, 0)),
                        mode)
                .run(progress);
    }

    /** Writes nothing. */
    public static Preview preview(Project project, Output output, List<Path> inputs, Progress progress) {
        Target target = Target.of(output);
        ExportPlan plan = Builder.plan(target.open(project, inputs, progress), progress);
        return new Preview(
                plan.files().stream().map(PlannedFile::path).toList(),
                plan.warnings(),
                plan.picture().map(Supplier::get));
    }

    Report run(Progress progress) {
        List<Draft.Job> jobs =
                survey.drafts().stream().flatMap(draft -> draft.jobs().stream()).toList();
        if (mode != Mode.CHECK) {
            survey.records().forEach(BuildRecord::clearAbandonedFiles);
        }
        Builder.inTransaction(transaction -> {
            if (!jobs.isEmpty()) {
                Parallel.forEach(jobs, (job, checkpoint) -> make(job, checkpoint, transaction), progress);
            }
            if (writes()) {
                survey.leftOver().forEach(each -> transaction.remove(each.file(), each.folder()));
                // The records go in last, so that after a kill none tells of a build that did not finish.
                survey.records().forEach(record -> record.writeIfChanged(transaction));
                progress.advance(jobs.size(), jobs.size());
                transaction.commit();
            }
        });
        String summary = summary();
        survey.leftOver().forEach(each -> changes.add(new Change(Change.Kind.LEFT_OVER, each.file())));
        return new Report(
                summary,
                List.copyOf(survey.warnings()),
                foreign.stream().sorted().toList(),
                changes.stream()
                        .sorted(Comparator.comparing(Change::kind).thenComparing(Change::file))
                        .toList(),
                jobs.size());
    }

    private boolean writes() {
        return mode != Mode.CHECK && foreign.isEmpty();
    }

    private void make(Draft.Job job, Runnable checkpoint, FileTransaction transaction) {
        Path file = job.file().path();
        byte[] bytes = bytesOf(job.file(), checkpoint);
        String wanted = Digests.of(bytes);
        String found = Digests.ofFile(file);
        boolean exists = Files.exists(file);
        boolean isOwn = survey.wrote(file, found);
        if (found.equals(wanted) || (!found.equals(Digests.NONE) && SamePicture.test(bytes, file, !isOwn))) {
            job.batch().files().put(job.name(), found);
            return;
        }
        job.batch().files().put(job.name(), wanted);
        changes.add(new Change(exists ? Change.Kind.STALE : Change.Kind.MISSING, file));
        if (mode == Mode.ASK_FIRST && exists && !isOwn) {
            foreign.add(file);
        }
        if (writes()) {
            job.file().maker().beforeWriting();
            transaction.write(file, out -> out.write(bytes));
        }
    }

    private static byte[] bytesOf(PlannedFile file, Runnable checkpoint) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            file.maker().content(checkpoint).writeTo(bytes);
        } catch (IOException failure) {
            throw Failure.writing(file.path(), failure);
        }
        return bytes.toByteArray();
    }

    private String summary() {
        int changed = changes.size();
        int removed = survey.leftOver().size();
        int right = survey.drafts().stream()
                        .flatMap(draft -> draft.receipt().batches().stream())
                        .mapToInt(batch -> batch.files().size())
                        .sum()
                - changed;
        if (changed + removed == 0) {
            return Words.count(right, "file") + (right == 1 ? " is" : " are") + " up to date";
        }
        return (writes() ? "wrote " : "a build would write ")
                + Words.count(changed, "file")
                + (removed == 0 ? "" : (writes() ? " and removed " : " and remove ") + Words.count(removed))
                + (right == 0 ? "" : ", and " + Words.count(right) + (right == 1 ? " was" : " were") + " up to date");
    }
}
