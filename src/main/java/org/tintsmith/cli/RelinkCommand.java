package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.ProjectRelink;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Take a project's settings to their pictures, store fingerprints, and print what moved.")
final class RelinkCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PROJECT", description = "A .tintsmith file.")
    private Path file = Path.of("");

    @Option(
            names = "--choose",
            paramLabel = "SHEET/KEY=KEY",
            description = "Say which sprite a stored one is now. Nothing after the = says that it is gone. Repeatable.")
    private List<String> choices = new ArrayList<>();

    private final Console console;

    RelinkCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Project stored = ProjectFile.read(file);
        ProjectRelink result = ProjectRelink.of(stored, choices, Progress.NONE);
        boolean changed = !result.project().equals(stored);
        if (changed) {
            ProjectFile.write(result.project(), file);
        }
        result.moves().forEach(console.out()::println);
        result.warnings().forEach(warning -> console.warn(file, warning));
        result.problems().forEach(console::error);
        console.err().println(changed ? "wrote " + file : file + " is up to date");
        return result.problems().isEmpty() ? Cli.DONE : Cli.FAILED;
    }
}
