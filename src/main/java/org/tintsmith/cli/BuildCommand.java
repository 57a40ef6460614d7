package org.tintsmith.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.build.Build;
import org.tintsmith.export.build.RehearsalSchedule;
import org.tintsmith.export.diff.BuildDiff;
import org.tintsmith.export.diff.DiffPicture;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Build a project's outputs. Only what has changed is made again.")
final class BuildCommand implements Callable<Integer> {
    private static final int MAX_NAMED = 5;

    @Parameters(paramLabel = "PROJECT", description = "A .tintsmith file.")
    private Path file = Path.of("");

    @Option(names = "--output", paramLabel = "NAME", description = "Build only this output. May be repeated.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--check",
            description = "Write nothing. List what is missing, stale or left over, and exit 1 if there is any.")
    private boolean check;

    @Option(
            names = "--diff",
            paramLabel = "FILE.png",
            description = "With --check, draw each variant that would change, before and after.")
    private @Nullable Path diff;

    @Option(names = "--watch", description = "Build again after each save of the project or its art, until Ctrl+C.")
    private boolean watch;

    @Option(
            names = "--overwrite",
            description = "Also replace files that this project did not write, or that someone has changed.")
    private boolean overwrite;

    private final Console console;
    private final RehearsalSchedule rehearsals = new RehearsalSchedule();

    BuildCommand(Console console) {
        this.console = console;
    }

    /** The command with no flags. */
    BuildCommand(Console console, Path file) {
        this(console);
        this.file = file;
    }

    @Override
    public Integer call() {
        if (check && watch) {
            throw new UsageException("--check writes nothing, so it cannot go with --watch");
        }
        if (diff != null && !check) {
            throw new UsageException("--diff shows what a build would change, so it needs --check");
        }
        if (diff != null && !FileNames.endsWith(diff, ".png")) {
            throw new UsageException("--diff is \"" + diff + "\", and must end in .png");
        }
        return watch ? watch() : build(Source.readProject(file, console));
    }

    private int watch() {
        if (!Files.exists(file)) {
            throw Failure.reading(file, new NoSuchFileException(file.toString()));
        }
        console.err().println("watching " + file + " and its art. Press Ctrl+C to stop.");
        try {
            new ProjectWatch(file, console).run(this::build);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return Cli.DONE;
    }

    private int build(Project project) {
        Build.Report report = Build.run(
                project,
                chosen(project),
                List.of(file),
                check ? Build.Mode.CHECK : overwrite ? Build.Mode.WRITE : Build.Mode.ASK_FIRST,
                console.progress());
        refuse(report.foreign());
        report.warnings().forEach(console::warn);
        if (check) {
            report.changes()
                    .forEach(change -> console.out()
                            .println(Words.label(change.kind()).toLowerCase(Locale.ROOT) + ": "
                                    + FileNames.relative(file.toAbsolutePath().resolveSibling(""), change.file())));
        }
        console.err().println(report.summary());
        if (watch && rehearsals.takeTurnAfter(report)) {
            Build.rehearse(project, chosen(project), List.of(file));
        }
        if (diff != null) {
            drawDiff(project, report, diff);
        }
        return check && !report.changes().isEmpty() ? Cli.FAILED : Cli.DONE;
    }

    private void drawDiff(Project project, Build.Report report, Path out) {
        BuildDiff changes = BuildDiff.of(project, report, Progress.NONE);
        DiffPicture picture = new DiffPicture(changes);
        Path target = FileNames.real(out.toAbsolutePath().normalize());
        if (report.pending().stream()
                .flatMap(output -> Stream.concat(output.files().stream(), output.removed().stream()))
                .anyMatch(shipped -> FileNames.real(shipped).equals(target))) {
            throw new Failure(out, "is a file of an output. Choose another place for --diff.");
        }
        Build.write(
                project,
                new PlannedFile(target, checkpoint -> PngEncoder.of(picture.draw(Progress.NONE))),
                List.of(file),
                Progress.NONE);
        console.err()
                .println(changes.summary() + ": see " + out
                        + (picture.leftOut() == 0
                                ? ""
                                : ", which has no room for " + Words.count(picture.leftOut()) + " of them"));
    }

    private static void refuse(List<Path> foreign) {
        if (foreign.isEmpty()) {
            return;
        }
        String others = foreign.stream()
                        .skip(1)
                        .limit(MAX_NAMED - 1)
                        .map(Path::toString)
                        .collect(joining(", "))
                + (foreign.size() > MAX_NAMED
                        ? " and " + Words.count((long) foreign.size() - MAX_NAMED) + " more"
                        : "");
        throw new Failure(
                foreign.get(0),
                "holds something that this project did not write, so nothing was built."
                        + (others.isEmpty() ? " Move it away" : " The same goes for " + others + ". Move them away")
                        + ", or give --overwrite.");
    }

    private List<Output> chosen(Project project) {
        List<String> known = project.outputs().stream().map(Output::name).toList();
        if (known.isEmpty()) {
            throw new Failure(file, "it has no outputs. Add one in the editor, or under \"outputs\" in the file.");
        }
        for (String name : names) {
            if (!known.contains(name)) {
                throw new Failure(file, "it has no output \"" + name + "\". It has: " + String.join(", ", known) + ".");
            }
        }
        return project.outputs().stream()
                .filter(output -> names.isEmpty() || names.contains(output.name()))
                .toList();
    }
}
