package org.tintsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.detect.preset.Harvest;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.build.Build;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.FolderHarvest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Turn a folder of recoloured copies into a project of bases and presets.")
final class HarvestCommand implements Runnable {
    @Parameters(paramLabel = "FOLDER", description = "The pictures, in sub-folders too. They are only read.")
    private Path folder = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "PROJECT", description = "The new .tintsmith file.")
    private Path out = Path.of("");

    @Option(names = "--json", description = "Print the families as JSON.")
    private boolean json;

    private final Console console;

    HarvestCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (!FileNames.endsWith(out, ProjectFile.ENDING)) {
            throw new UsageException("--out is " + out + ", and a project's name must end in " + ProjectFile.ENDING);
        }
        FolderHarvest found = FolderHarvest.of(folder, Progress.NONE);
        Harvest harvest = found.harvest();
        harvest.warnings().forEach(console::warn);
        String text = ProjectFile.text(found.project(Progress.NONE), out);
        if (wouldLoseWork(text)) {
            throw new Failure(
                    out,
                    "is already there, and a harvest never writes over it. Choose another name, or delete it first.");
        }
        Build.write(PlannedFile.ofText(out, text), List.of(), Progress.NONE);
        console.print(json ? json(harvest) : listing(harvest));
        console.err().println("wrote " + out + ": " + harvest.describe());
    }

    /** The very same project may be there, so that a harvest can be run twice. */
    private boolean wouldLoseWork(String text) {
        return Files.exists(out)
                && !(Files.isRegularFile(out)
                        && TextFile.parse(out, in -> new String(in.readAllBytes(), UTF_8))
                                .equals(text));
    }

    private static String json(Harvest harvest) {
        return JsonWriter.text(new JsonObject()
                .put(
                        "families",
                        harvest.families().stream()
                                .map(family -> new JsonObject()
                                        .put("base", family.base())
                                        .put(
                                                "variants",
                                                family.variants().stream()
                                                        .map(variant -> new JsonObject()
                                                                .put("file", variant.file())
                                                                .put(
                                                                        "preset",
                                                                        variant.preset()
                                                                                .name()))
                                                        .toList()))
                                .toList())
                .put("alone", harvest.alone()));
    }

    private static String listing(Harvest harvest) {
        return Stream.concat(
                        harvest.families().stream()
                                .map(family -> family.base() + ": "
                                        + family.variants().stream()
                                                .map(variant -> variant.preset().name())
                                                .collect(joining(", "))),
                        harvest.alone().stream().map(file -> file + " stands alone"))
                .map(line -> line + "\n")
                .collect(joining());
    }
}
