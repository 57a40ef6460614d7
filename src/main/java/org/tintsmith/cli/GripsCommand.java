package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.ExportOptions;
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

    @Option(names = "--keep-going", description = "Go on without the files of a folder that cannot be read.")
    private boolean keepGoing;

    private final Console console;

    GripsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        List<Exporter> tables = Exporters.of(Exporter.Family.GRIPS);
        Exporter exporter = tables.stream()
                .filter(table -> FileNames.endsWith(out, table.selector()))
                .findFirst()
                .orElseThrow(() -> new UsageException("--out is \"" + out + "\", and must end in "
                        + TargetOptions.listed(
                                tables.stream().map(Exporter::selector).toList(), "or")));
        ExportOptions options = ExportOptions.DEFAULT.with(Exporter.KEEP_GOING, keepGoing);
        sourceOptions.source(console).export(exporter, options, out, PresetFile.Contents.of(List.of()), console);
    }
}
