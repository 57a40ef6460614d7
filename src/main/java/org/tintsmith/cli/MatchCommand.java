package org.tintsmith.cli;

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
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Tint;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Learn a preset from a recoloured copy, to recolour a whole set as that one was.")
final class MatchCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "BASE", description = "The original image.")
    private Path base = Path.of("");

    @Parameters(index = "1", paramLabel = "VARIANT", description = "Its recoloured copy.")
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
        Learned learned = learn(read);
        Recipe recipe = learned.recipe().withName(name.isBlank() ? FileNames.stem(variant) : name);
        PlannedFile file = PlannedFile.ofDocument(
                out,
                PresetFile.readOrEmpty(out, console::warn).withRecipe(recipe).text());
        Build.write(file, read, Progress.NONE);
        console.out().println(recipe.name() + ": " + learned.verdict());
    }

    /** A preset, and a line on how it was found. */
    private record Learned(Recipe recipe, String verdict) {}

    /** Adds the files that it reads to {@code read}. */
    private Learned learn(List<Path> read) {
        Optional<ExamplePair> first = lineUp(base, variant, read);
        if (first.isEmpty()) {
            throw notOneDrawing(base, variant);
        }
        List<ExamplePair> pairs = new ArrayList<>(List.of(first.get()));
        for (int i = 0; i < more.size(); i += 2) {
            Path from = more.get(i);
            Path to = more.get(i + 1);
            pairs.add(lineUp(from, to, read).orElseThrow(() -> notOneDrawing(from, to)));
        }
        PresetMatch match = PresetLearner.learn(pairs, reach);
        return new Learned(match.recipe(), match.describe());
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
