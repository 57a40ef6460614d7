package org.tintsmith.export.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.export.Builder;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** An output whose settings have been checked. Its folder is absolute. */
record Target(Output output, Exporter exporter, Path folder) {
    static Target of(Output output) {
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
            return new Target(output, exporter, folder.toAbsolutePath().normalize());
        });
    }

    /** Runs {@code work}, and names the output in any failure that names no file. */
    static <T> T about(Output output, Supplier<T> work) {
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

    ExportJob open(Project project, List<Path> inputs, Progress progress) {
        return about(
                output,
                () -> ExportJob.open(exporter, project, output.settings().withFolder(folder), inputs, progress));
    }

    ExportPlan plan(ExportJob job, Progress progress) {
        return about(output, () -> Builder.plan(job, progress));
    }

    /** The folder with its links followed, as far as it exists. */
    Path realFolder() {
        return real(folder);
    }

    /** Whether the two could write one file, on any disk. */
    boolean overlaps(Target other) {
        return place().startsWith(other.place()) || other.place().startsWith(place());
    }

    /** One text for all the spellings of the folder, with a slash at its end. */
    String place() {
        String text = FileNames.folded(realFolder().toString()).replace(File.separatorChar, '/');
        return text.endsWith("/") ? text : text + "/";
    }

    static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path parent = path.getParent();
            return parent == null ? path : real(parent).resolve(parent.relativize(path));
        }
    }

    private static List<String> keysOf(List<ExportOption<?>> options) {
        return options.stream().map(ExportOption::key).toList();
    }
}
