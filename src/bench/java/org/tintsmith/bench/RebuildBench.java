package org.tintsmith.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.image.Argb;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.Span;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.shape.Grip;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.workspace.ProjectRelink;

/**
 * Times builds of a folder of 4,000 images in 8 presets, in the layout "split", after small edits. Each edit is set against
 * a build with nothing to do, by turns. It then times saves under {@code --watch} and in the editor, which needs a screen.
 * The arguments are a scratch folder, and the command that runs Tintsmith.
 */
public final class RebuildBench {
    private static final int FILES = 4000;
    private static final int SIDE = 32;
    private static final int ROUNDS = 9;

    private final Path folder;
    private final Path file;
    private final List<String> launcher;
    private final Random random = new Random(1);
    private int edits;

    private RebuildBench(Path folder, List<String> launcher) {
        this.launcher = launcher;
        this.folder = folder;
        file = folder.resolve("game" + ProjectFile.ENDING);
    }

    public static void main(String[] args) throws Exception {
        RebuildBench bench = new RebuildBench(
                Path.of(args[0]).toAbsolutePath(), List.of(args).subList(1, args.length));
        bench.writeProject();
        System.out.println("first build: " + bench.build());
        bench.timeEdits("no settings");
        bench.timeSaves("no settings");
        bench.giveEverySpriteSettings();
        bench.build();
        bench.timeEdits("settings on every sprite");
        bench.timeSaves("settings on every sprite");
    }

    private void timeSaves(String title) throws Exception {
        timeWatch(title + ", --watch", command("--watch"));
        timeWatch(
                title + ", the editor from the class path",
                List.of(
                        "java",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WatchingEditor.class.getName(),
                        file.toString()));
    }

    private record Cost(double seconds, double cpuSeconds) {
        static Cost median(List<Cost> costs) {
            return new Cost(
                    RebuildBench.median(costs.stream().map(Cost::seconds).toList()),
                    RebuildBench.median(costs.stream().map(Cost::cpuSeconds).toList()));
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.2f s (%.2f s of CPU)", seconds, cpuSeconds);
        }
    }

    private void writeProject() {
        IntStream.range(0, FILES).forEach(this::draw);
        Part metal = Part.named("metal").withRanges(List.of(ColorRange.ALL.with(Channel.SATURATION, new Span(0, 70))));
        List<Recipe> recipes =
                IntStream.range(0, 8).mapToObj(RebuildBench::preset).toList();
        ExportSettings settings = ExportSettings.DEFAULT.withTarget("split").withFolder(folder.resolve("out"));
        ProjectFile.write(
                Project.EMPTY
                        .withSheets(List.of(SheetEntry.of(folder.resolve("art")).withGrip(Grip.Rule.AUTO)))
                        .withParts(List.of(metal))
                        .withRecipes(Recipe.numbered(recipes))
                        .withOutputs(List.of(new Output("split", settings))),
                file);
    }

    /** Half are multiplies. The others are what the editor makes: a material on a part, fitted to each sprite. */
    private static Recipe preset(int number) {
        Recipe multiply =
                Recipe.of(Preset.of("metal" + number, Tint.multiply(250 - 15 * number, 130 + 15 * number, 200)));
        Step material =
                new Step(Material.FAMILIES.get(0).materials().get(number).ramp());
        return number % 2 == 1
                ? multiply
                : multiply.withSteps(List.of(new RecipeStep(material, List.of("metal"), false, true, List.of())));
    }

    private void giveEverySpriteSettings() {
        Project project = ProjectFile.read(file);
        List<String> keys = Folders.list(folder.resolve("art")).stream()
                .map(FileNames::withoutExtension)
                .toList();
        Project set = project.changeSheet("art", sheet -> sheet.changeSprites(keys, (key, old) -> old.withAngle(30.0)));
        ProjectFile.write(ProjectRelink.of(set, List.of(), Progress.NONE).project(), file);
    }

    private Path image(int number) {
        return folder.resolve("art/item" + number + ".png");
    }

    /** A ragged disc in a few colours, which differs each time. */
    private void draw(int number) {
        int[] colors = random.ints(6).map(color -> color | Argb.ALPHA_MASK).toArray();
        int radius = 6 + random.nextInt(7);
        Pictures.write(
                image(number),
                Pictures.drawn(
                        SIDE,
                        SIDE,
                        (x, y) -> Math.hypot(x - 16, y - 16) < radius + random.nextInt(4)
                                ? colors[random.nextInt(colors.length)]
                                : 0));
    }

    private void timeEdits(String title) throws Exception {
        Map<String, Runnable> kinds = new LinkedHashMap<>();
        kinds.put("nothing to do", () -> {});
        kinds.put("one file changed", () -> draw(++edits));
        kinds.put("one file added", () -> draw(FILES + ++edits));
        kinds.put("one file removed", () -> image(++edits).toFile().delete());
        Map<String, List<Cost>> costs = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, Runnable> kind : kinds.entrySet()) {
                kind.getValue().run();
                costs.computeIfAbsent(kind.getKey(), added -> new ArrayList<>()).add(build());
            }
            // The removed file comes back, so that the next build with nothing to do has no sprite to warn of.
            draw(edits);
            build();
        }
        Cost idle = Cost.median(costs.get("nothing to do"));
        costs.forEach((kind, all) -> {
            Cost cost = Cost.median(all);
            System.out.printf(
                    Locale.ROOT,
                    "%s, %s: %s, %.2fx (%.2fx of CPU)%n",
                    title,
                    kind,
                    cost,
                    cost.seconds / idle.seconds,
                    cost.cpuSeconds / idle.cpuSeconds);
        });
    }

    private void timeWatch(String title, List<String> command) throws Exception {
        Process watch = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            Thread.sleep(20_000);
            List<Double> delays = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                Path output = folder.resolve("out/art/item" + ++edits + "_metal7.png");
                FileStamp before = FileStamp.of(output);
                draw(edits);
                long saved = System.nanoTime();
                while (FileStamp.of(output).equals(before) && watch.isAlive()) {
                    Thread.sleep(10);
                }
                delays.add((System.nanoTime() - saved) / 1e9);
                Thread.sleep(2_000);
            }
            Duration busy = watch.info().totalCpuDuration().orElseThrow();
            Thread.sleep(30_000);
            Duration idle = watch.info().totalCpuDuration().orElseThrow().minus(busy);
            System.out.printf(
                    Locale.ROOT,
                    "%s: a save reaches the outputs after %.2f s (the slowest %.2f s); idle, %.2f%% of a core%n",
                    title,
                    median(delays),
                    Collections.max(delays),
                    idle.toMillis() / 300.0);
        } finally {
            watch.destroy();
        }
    }

    private Cost build() throws Exception {
        Path times = folder.resolve("times");
        List<String> command = new ArrayList<>(List.of("time", "-f", "%e %U %S", "-o", times.toString()));
        command.addAll(command());
        Process build = new ProcessBuilder(command)
                .redirectError(folder.resolve("log").toFile())
                .start();
        if (build.waitFor() != 0) {
            throw new IllegalStateException(Files.readString(folder.resolve("log")));
        }
        double[] seconds = Arrays.stream(Files.readString(times).strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Cost(seconds[0], seconds[1] + seconds[2]);
    }

    private List<String> command(String... flags) {
        return Stream.of(launcher, List.of("build", file.toString()), List.of(flags))
                .flatMap(List::stream)
                .toList();
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
