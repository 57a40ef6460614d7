package org.tintsmith.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tintsmith.detect.preset.ExamplePair;
import org.tintsmith.detect.preset.PresetLearner;
import org.tintsmith.detect.preset.PresetMatch;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.build.Build;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Tint;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Learn a preset from a recoloured copy, or from a reference in the right material.")
final class MatchCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "BASE", description = "The original image, or a folder of them.")
    private Path base = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "VARIANT",
            description = "Its recoloured copy, or a different drawing to take a material from.")
    private Path variant = Path.of("");

    @Parameters(
            index = "2..*",
            paramLabel = "BASE VARIANT",
            description = "More examples. Each teaches the same preset.")
    private List<Path> more = new ArrayList<>();

    @Option(
            names = "--reach",
            paramLabel = "PERCENT",
            description = "How far the examples carry to colours that they lack, from 0 to 100. The default is 50.")
    private int reach = Tint.Example.DEFAULT_REACH;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The .tints.json file to add the preset to.")
    private Path out = Path.of("");

    @Option(names = "--name", paramLabel = "NAME", description = "The preset's name. The default is VARIANT's.")
    private String name = "";

    @Mixin
    private ReferenceOptions reference = new ReferenceOptions();

    private final Console console;

    MatchCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (more.size() % 2 != 0) {
            throw new UsageException(more.get(more.size() - 1) + " has no recoloured copy. Give the examples in pairs");
        }
        if (reach < 0 || reach > 100) {
            throw new UsageException("--reach runs from 0 to 100, and is " + reach);
        }
        List<Path> read = new ArrayList<>();
        String preset = name.isBlank() ? FileNames.stem(variant) : name;
        PresetFile.Contents before = PresetFile.readOrEmpty(out, console::warn);
        boolean byReference = reference.namesMaterial() || Files.isDirectory(base);
        Optional<ExamplePair> first = byReference ? Optional.empty() : lineUp(base, variant, read);
        if (first.isEmpty() && !more.isEmpty()) {
            throw byReference
                    ? new UsageException("a folder, --from and --to go with one reference, and not with more examples")
                    : notOneDrawing(base, variant);
        }
        AddedPreset added = first.map(pair -> learn(pair, read))
                .map(match -> new AddedPreset(before.withRecipe(match.recipe().withName(preset)), match.describe()))
                .orElseGet(() -> reference.addPreset(before, preset, base, variant, read, console));
        Build.write(PlannedFile.ofDocument(out, added.file().text()), read, Progress.NONE);
        console.out().println(preset + ": " + added.verdict());
        if (before.recipes().stream().anyMatch(recipe -> recipe.name().equals(preset))) {
            console.err().println("replaced the steps that " + preset + " had in " + out);
        }
    }

    /** Adds the files that it reads to {@code read}. */
    private PresetMatch learn(ExamplePair first, List<Path> read) {
        List<ExamplePair> pairs = new ArrayList<>(List.of(first));
        for (int i = 0; i < more.size(); i += 2) {
            Path from = more.get(i);
            Path to = more.get(i + 1);
            pairs.add(lineUp(from, to, read).orElseThrow(() -> notOneDrawing(from, to)));
        }
        return PresetLearner.learn(pairs, reach);
    }

    private Optional<ExamplePair> lineUp(Path from, Path to, List<Path> read) {
        Optional<ExamplePair> pair = ExamplePair.lineUp(picture(from, read), picture(to, read));
        pair.filter(found -> found.overlap() < 1)
                .ifPresent(
                        found -> console.warn(from + " and " + to + " differ in outline. They were lined up, and the "
                                + (int) (100 * found.overlap()) + "% that overlaps was learned from."));
        return pair;
    }

    private static PixelBuffer picture(Path file, List<Path> read) {
        Artwork artwork = SheetFormat.read(file, Progress.NONE);
        read.addAll(artwork.files());
        return artwork.pages().get(0).pixels();
    }

    private static Failure notOneDrawing(Path from, Path to) {
        return new Failure(
                from + " and " + to + ": " + ExamplePair.notOneDrawing().getMessage());
    }
}
