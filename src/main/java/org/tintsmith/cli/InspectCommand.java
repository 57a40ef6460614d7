package org.tintsmith.cli;

import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.table.SpriteTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Print each sprite's bounds, centroid, sides, quads, handle and grip.")
final class InspectCommand implements Runnable {
    @Mixin
    private SourceOptions sourceOptions = new SourceOptions();

    @Option(names = "--json", description = "Print JSON instead of a table.")
    private boolean json;

    private final Console console;

    InspectCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        ChosenSprites selection = sourceOptions.source(console).load(console);
        console.print(json ? SpriteTables.inspectJson(selection) : SpriteTables.inspectTable(selection));
    }
}
