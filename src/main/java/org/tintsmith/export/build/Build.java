package org.tintsmith.export.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.io.FileTransaction;
import org.tintsmith.format.io.Misspellings;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.LoadOptions;

/**
 * Makes outputs, for the window and for every command. All the files change together: after a failure or a cancel, the
 * old set stands whole. A progress counts files, and has a total of zero until they are known.
 */
public final class Build {
    /** With more files than this, a build is slow enough to be worth a {@link #rehearse rehearsal}. */
    static final int MANY_FILES = 500;

    private static final int REHEARSED_FILES = 8;

    /** What a build may do. */
    public enum Mode {
        /** Replaces any file that is in an output's way. */
        WRITE,
        /** Writes nothing if it would replace content that the project did not write, and reports those files. */
        ASK_FIRST,
        /** Writes nothing, and reports what a build would change. */
        CHECK
    }

    /**
     * How a build went.
     *
     * @param summary a clause such as "wrote 3 files, and 2 were up to date"
     * @param foreign the files that stopped a build in the mode {@link Mode#ASK_FIRST}
     * @param made how many files had to be made, whether or not they then differed
     * @param pending in the mode {@link Mode#CHECK}, the changes output by output; otherwise none
     */
    public record Report(
            String summary,
            List<String> warnings,
            List<Path> foreign,
            List<Change> changes,
            int made,
            List<PendingOutput> pending) {}

    /** What an output would write. */
    public record Preview(List<Path> files, List<String> warnings, Optional<PixelBuffer> picture) {}

    private Build() {}

    /**
     * Brings outputs up to date, removes what they no longer make, and keeps their records. It waits for any other build
     * that is writing to their folders.
     *
     * @param inputs files besides the art that are never written over or removed, the project's own among them
     */
    public static Report run(Project project, List<Output> outputs, List<Path> inputs, Mode mode, Progress progress) {
        return run(project, outputs, inputs, CodeDigest.ofRunningCode(), mode, progress);
    }

    static Report run(
            Project project, List<Output> outputs, List<Path> inputs, String code, Mode mode, Progress progress) {
        while (true) {
            BuildPlan plan = new BuildPlan(
                    project, new InputFiles(project, inputs), code, outputs, false, progress.heldAt(0, 0));
            try {
                return inTransaction(transaction -> new FolderUpdate(plan, mode, transaction, progress).run());
            } catch (FolderUpdate.OutdatedPlanException ignored) {
                // Another build finished first, so this one plans again from what that left.
            }
        }
    }

    /**
     * Goes through the work of a build after one image has changed, for the outputs that have many files. It writes nothing
     * and reports nothing. The first real save is then quicker, since its code is compiled by then.
     */
    public static void rehearse(Project project, List<Output> outputs, List<Path> inputs) {
        try {
            BuildPlan plan = new BuildPlan(
                    project, new InputFiles(project, inputs), CodeDigest.ofRunningCode(), outputs, true, Progress.NONE);
            plan.outputs()
                    .forEach(output -> output.jobs().stream()
                            .limit(REHEARSED_FILES)
                            .forEach(job -> job.file().bytes(() -> {})));
            plan.records().values().forEach(BuildRecord::bytes);
        } catch (Failure ignored) {
            // The next build reports it.
        }
    }

    /** Whether a build has left its record in the folder of any of the project's outputs. */
    public static boolean hasRun(Project project) {
        return project.outputs().stream()
                .flatMap(output -> Stream.ofNullable(output.settings().folder()))
                .anyMatch(folder -> Files.exists(folder.resolve(BuildRecord.FILE_NAME)));
    }

    /** Makes one of the project's outputs for a command. It replaces the files in its way, removes nothing and keeps no record. */
    public static ExportPlan once(Project project, Output output, CommandOptions command, Progress progress) {
        CheckedOutput checked = CheckedOutput.of(output);
        Progress planning = progress.heldAt(0, 0);
        ExportJob job = checked.open(project, command, planning);
        ExportPlan plan = job.plan(planning);
        check(project, checked, job, plan, command.inputs(), planning);
        return inTransaction(transaction -> {
            if (checked.exporter().fileName().isEmpty()) {
                transaction.lock(List.of(checked.realFolder()), planning);
                Misspellings.find(command.out(), paths(plan)).forEach(transaction::rename);
            }
            Parallel.forEachFile(plan.files(), (file, checkpoint) -> write(file, checkpoint, transaction), progress);
            progress.advance(plan.files().size(), plan.files().size());
            transaction.commit();
            return plan;
        });
    }

    /** Writes nothing, and fails where a build would refuse the output. */
    public static Preview preview(Project project, Output output, List<Path> inputs, Progress progress) {
        CheckedOutput checked = CheckedOutput.of(output);
        ExportJob job = checked.open(project, LoadOptions.NONE, progress);
        ExportPlan plan = checked.plan(job, progress);
        check(project, checked, job, plan, inputs, progress);
        List<String> warnings = Stream.concat(
                        plan.warnings().stream(),
                        checked.idleWarnings(job, plan, plan.files(), true, progress).stream())
                .toList();
        return new Preview(paths(plan), warnings, plan.picture().map(Supplier::get));
    }

    /** Writes a single file that is no output, such as a contact sheet, unless it is one of {@code inputs}. */
    public static void write(PlannedFile file, List<Path> inputs, Progress progress) {
        write(Project.EMPTY, file, inputs, progress);
    }

    /** The same for a file that must neither replace a project's art nor add to it. */
    public static void write(Project project, PlannedFile file, List<Path> inputs, Progress progress) {
        new InputFiles(project, inputs).checkWriting(List.of(file));
        inTransaction(transaction -> {
            write(file, () -> progress.advance(0, 1), transaction);
            progress.advance(1, 1);
            transaction.commit();
            return file;
        });
    }

    private static void check(
            Project project,
            CheckedOutput output,
            ExportJob job,
            ExportPlan plan,
            List<Path> others,
            Progress progress) {
        InputFiles inputs = new InputFiles(project, others);
        if (output.settings().figure() == null) {
            job.selection().sheets().forEach(inputs::note);
        }
        inputs.checkWriting(plan.files());
        new OtherOutputs(project, inputs, List.of(output.output()), progress).checkArt(paths(plan)::stream);
    }

    private static List<Path> paths(ExportPlan plan) {
        return plan.files().stream().map(PlannedFile::path).toList();
    }

    private static void write(PlannedFile file, Runnable checkpoint, FileTransaction transaction) {
        file.maker().beforeWriting();
        transaction.write(file.path(), file.maker().content(checkpoint));
    }

    /** Whatever {@code work} does not commit is dropped, even after Ctrl+C, which runs no finally block. */
    private static <T> T inTransaction(Function<FileTransaction, T> work) {
        try (FileTransaction transaction = new FileTransaction()) {
            Thread cleanUp = new Thread(transaction::close);
            Runtime.getRuntime().addShutdownHook(cleanUp);
            try {
                return work.apply(transaction);
            } finally {
                removeShutdownHook(cleanUp);
            }
        }
    }

    private static void removeShutdownHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ignored) {
            // The program is ending, and the hook has started.
        }
    }
}
