package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.PageNames;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.build.Build;
import org.tintsmith.export.build.CommandOptions;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.ShortTemplates;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.support.Words;
import org.tintsmith.workspace.LinkedExamples;
import org.tintsmith.workspace.LoadOptions;

/**
 * What a command's file and flags come to.
 *
 * @param project the file's, with the flags applied. For a plain sheet or a preset file, it holds nothing else
 * @param settings what an output takes from it
 * @param presets those that the command may choose from, which came from {@code presetFile}
 */
record Source(
        Path file,
        Project project,
        ExportSettings settings,
        LoadOptions loading,
        Path presetFile,
        PresetFile.Contents presets) {

    /** A source that brings its own presets. */
    Source(Path file, Project project, ExportSettings settings, LoadOptions loading) {
        this(file, project, settings, loading, file, PresetFile.Contents.of(project));
    }

    /** Takes the presets of another file, if one is given. Its parts replace the project's of the same name. */
    Source withPresetsOf(@Nullable Path other, Console console) {
        if (other == null) {
            return this;
        }
        PresetFile.Contents given = FileNames.endsWith(other, ProjectFile.ENDING)
                ? PresetFile.Contents.of(readProject(other, console))
                : PresetFile.read(other, project.parts(), console::warn);
        List<Part> here = given.parts().stream()
                .map(part -> part.sheets().isAll()
                        ? part
                        : part.withSheets(SheetScope.of(part.sheets().among(project.sheetNames()))))
                .toList();
        List<Part> parts =
                Failure.in(other, () -> PartEdits.withImported(project, here).parts());
        return new Source(file, project.withParts(parts), settings, loading, other, given.withParts(parts));
    }
    /** For a command that only prints.  */
    ChosenSprites load(Console console) {
        ChosenSprites selection =
                Failure.in(file, () -> ChosenSprites.load(project, settings, loading.forPrinting(), Progress.NONE));
        selection.warnings().forEach(warning -> console.warn(file, warning));
        return selection;
    }

    /** Gives the project one more output, and builds that alone. */
    void export(Exporter exporter, ExportOptions flags, Path out, PresetFile.Contents chosen, Console console) {
        Output output = new Output(
                UniqueNames.beside(project.outputs().stream().map(Output::name), "--out"),
                settings.withTarget(exporter.id()).withFolder(out).withOptions(withNames(flags, exporter, chosen)));
        List<Path> inputs = Stream.concat(Stream.of(file, presetFile), LinkedExamples.filesOf(presets.recipes()))
                .toList();
        ExportPlan plan = Build.once(
                project.withOutputs(Lists.appended(project.outputs(), output)),
                output,
                new CommandOptions(file, out, chosen, loading, inputs),
                console.progress());
        plan.warnings().forEach(console::warn);
        plan.report().forEach(console.out()::println);
        console.err().println("wrote " + Words.count(plan.files().size(), "file") + " to " + out);
    }

    /** A command names its files and frames as briefly as it can. That is all that it does differently from a project. */
    private ExportOptions withNames(ExportOptions flags, Exporter exporter, PresetFile.Contents chosen) {
        boolean severalSheets = settings.figure() == null && project.sheets().size() > 1;
        String given = flags.values().get(NameTemplate.NAMES.key());
        Optional<String> names = given == null
                ? ShortTemplates.template(
                        exporter.id(), severalSheets, chosen.recipes().size() > 1)
                : Optional.of(ShortTemplates.withFullNames(
                        given, severalSheets && exporter.id().equals("atlas")));
        ExportOptions options =
                offUnlessGiven(offUnlessGiven(flags, PageNames.NAME_BY_SHEET), AtlasOptions.KEEP_FIRST_NAME);
        return names.map(template -> options.with(NameTemplate.NAMES, template)).orElse(options);
    }

    private static ExportOptions offUnlessGiven(ExportOptions flags, ExportOption<Boolean> flag) {
        return flags.with(flag, Boolean.parseBoolean(flags.values().get(flag.key())));
    }

    /** A project as the editor would show it: taught by its linked examples as they now are. Its file is not changed. */
    static Project readProject(Path file, Console console) {
        return LinkedExamples.follow(ProjectFile.read(file), console::warn, Progress.NONE);
    }
}
