package org.tintsmith.export.build;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.IdleWarnings;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.LoadOptions;

/** An output whose settings have been checked. Its folder is absolute. */
record CheckedOutput(Output output, Exporter exporter, Path folder) {
    static CheckedOutput of(Output output) {
        return about(output, () -> {
            ExportSettings settings = output.settings();
            Exporter exporter = Exporters.byId(settings.target());
            List<String> known = keysOf(Exporters.optionsOf(Exporters.ALL));
            for (String key : new TreeSet<>(settings.options().values().keySet())) {
                if (!known.contains(key)) {
                    throw new Failure("no export has the key \"" + key + "\". Correct it or remove it. The keys for \""
                            + exporter.id() + "\" are "
                            + String.join(
                                    ", ",
                                    Stream.concat(
                                                    Stream.of(
                                                            "name", "target", "folder", "sprites", "presets", "combine",
                                                            "figure"),
                                                    keysOf(exporter.options()).stream())
                                            .toList())
                            + ".");
                }
            }
            Path folder = settings.folder();
            if (folder == null) {
                throw new Failure("it has no folder to write to. Give it a \"folder\".");
            }
            return new CheckedOutput(output, exporter, folder.toAbsolutePath().normalize());
        });
    }

    /** Empty for an output that cannot be built. */
    static Optional<CheckedOutput> ifValid(Output output) {
        try {
            return Optional.of(of(output));
        } catch (Failure invalid) {
            return Optional.empty();
        }
    }

    /** Runs {@code work}, and names the output in any failure that names no file. */
    private static <T> T about(Output output, Supplier<T> work) {
        return Failure.about("output \"" + output.name() + "\"", work);
    }

    String name() {
        return output.name();
    }

    /** A warning for each chosen name that the project lacks, and that a build passes over. */
    List<String> unknownNames(Project project) {
        ExportSettings settings = output.settings();
        Stream<String> presets = Stream.ofNullable(settings.presets())
                .flatMap(Set::stream)
                .filter(name -> exporter.usesPresets()
                        && Combinations.members(project.recipes(), name).isEmpty())
                .map(name -> "preset \"" + name);
        Stream<String> sheets = Stream.ofNullable(settings.sprites())
                .flatMap(chosen -> chosen.keySet().stream())
                .filter(name -> exporter.usesSprites()
                        && settings.figure() == null
                        && project.sheet(name).isEmpty())
                .map(name -> "sheet \"" + name);
        return Stream.concat(presets, sheets)
                .sorted()
                .map(missing -> "the project has no " + missing + "\", so it is left out.")
                .toList();
    }

    /** Reads the art afresh from disk. */
    ExportJob open(Project project, LoadOptions options, Progress progress) {
        return open(project, settings(), options, progress);
    }

    /** The same with only the art that {@code art} chooses. The presets are still those of the whole output. */
    ExportJob open(Project project, ExportSettings art, LoadOptions options, Progress progress) {
        return about(output, () -> {
            PresetFile.Contents chosen =
                    exporter.usesPresets() ? choosePresets(project) : PresetFile.Contents.of(List.of());
            ChosenSprites loaded = load(project, art, chosen.recipes(), options, progress);
            return new ExportJob(
                    exporter,
                    folder.resolve(exporter.fileName()),
                    loaded.withWarnings(missingArt(loaded)),
                    chosen,
                    settings().options(),
                    project.figures());
        });
    }

    /** The same for a command, which hears of missing art through its {@link LoadOptions}. */
    ExportJob open(Project project, CommandOptions command, Progress progress) {
        ChosenSprites loaded = Failure.in(
                command.source(),
                () -> load(project, settings(), command.presets().recipes(), command.loading(), progress));
        return new ExportJob(
                exporter, command.out(), loaded, command.presets(), settings().options(), project.figures());
    }

    /** Without the {@link IdleWarnings}. */
    ExportPlan plan(ExportJob job, Progress progress) {
        return about(output, () -> job.planFiles(progress));
    }

    /** Looks only at what is about to be made. */
    List<String> idleWarnings(
            ExportJob job, ExportPlan plan, List<PlannedFile> made, boolean plannedAll, Progress progress) {
        return about(output, () -> IdleWarnings.of(job, plan.files(), made, plannedAll, progress));
    }

    /** Whether every image of a folder is decoded at once, to leave out the damaged ones. */
    boolean isThorough() {
        return output.settings().options().get(Exporter.KEEP_GOING);
    }

    /** What the record calls one of the output's files. */
    String nameOf(Path file) {
        return file.subpath(folder.getNameCount(), file.getNameCount())
                .toString()
                .replace(File.separatorChar, '/');
    }

    /** The output's settings, without a figure if its target draws none. */
    ExportSettings settings() {
        ExportSettings stored = output.settings().withFolder(folder);
        return exporter.usesSprites() ? stored : stored.withFigure(null);
    }

    Path realFolder() {
        return FileNames.real(folder);
    }

    /** Whether the two could write one file, on any disk. */
    boolean overlaps(CheckedOutput other) {
        return place().startsWith(other.place()) || other.place().startsWith(place());
    }

    /** One text for all the spellings of the folder, with a slash at its end. */
    String place() {
        String text = FileNames.folded(realFolder().toString()).replace(File.separatorChar, '/');
        return text.endsWith("/") ? text : text + "/";
    }

    private ChosenSprites load(
            Project project, ExportSettings art, List<Recipe> recipes, LoadOptions options, Progress progress) {
        return exporter.readsArt(project, recipes)
                ? ChosenSprites.load(project, art, options.withThorough(isThorough()), progress)
                : ChosenSprites.all(List.of());
    }

    private PresetFile.Contents choosePresets(Project project) {
        PresetFile.Contents all = PresetFile.Contents.of(project).usedBy(settings(), project);
        PresetFile.Contents chosen = settings()
                .request(project.recipes())
                .map(request -> Failure.about("The project", () -> all.choose(request)))
                .orElseGet(() -> PresetFile.Contents.of(List.of(Recipe.ORIGINAL)));
        return exporter.usesSprites() && settings().options().get(Exporter.ORIGINAL) ? chosen.withOriginal() : chosen;
    }

    private static List<String> missingArt(ChosenSprites selection) {
        return selection.sheets().stream()
                .flatMap(sheet -> sheet.sheet().missingArt().stream())
                .map(missing -> "left out " + missing)
                .toList();
    }

    private static List<String> keysOf(List<ExportOption<?>> options) {
        return options.stream().map(ExportOption::key).toList();
    }
}
