package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.export.ExportJob;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.support.FileNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Write a table of grips, in texels and as fractions.")
final class GripsCommand implements Runnable {
    @Mixin
    private SourceOptions sourceOptions = new SourceOptions();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "A .json or .csv file.")
    private Path out = Path.of("");

    private final Console console;

    GripsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        boolean csv = FileNames.endsWith(out, ".csv");
        if (!csv && !FileNames.endsWith(out, ".json")) {
            throw new UsageException("--out is \"" + out + "\", and must end in .json or .csv");
        }
        Source source = sourceOptions.load(console);
        console.run(new ExportJob(
                csv ? ExportTarget.GRIPS_CSV : ExportTarget.GRIPS_JSON,
                out,
                source.selection(),
                List.of(),
                ExportOptions.DEFAULT,
                List.of(source.file())));
    }
}
