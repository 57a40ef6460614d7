package org.tintsmith.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.Selection;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Gap;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Glob;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.FigureSheet;
import org.tintsmith.workspace.SheetOverrides;
import org.tintsmith.workspace.Workspace;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** SOURCE and the flags that go with it. A flag wins over the project, which wins over the sheet's file. */
final class SourceOptions {
    private static final Pattern TILE = Pattern.compile("(\\d{1,9})(?:[xX×](\\d{1,9}))?");

    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "An image, atlas, tileset, Aseprite file, folder of images or project.")
    private Path source = Path.of("");

    @Option(names = "--frames", description = "Read a GIF or an APNG as its frames, and not as its first picture.")
    private boolean frames;

    @Option(
            names = "--tile",
            paramLabel = "WxH|auto|islands|separate-islands",
            description = "Cut a grid, guess one, or cut by islands of visible pixels.")
    private @Nullable String tile;

    @Option(names = "--margin", paramLabel = "N|XxY", description = "Pixels before the first cell.")
    private @Nullable Gap margin;

    @Option(names = "--spacing", paramLabel = "N|XxY", description = "Pixels between cells.")
    private @Nullable Gap spacing;

    @Option(names = "--key", paramLabel = "COLOR", description = "The colour that stands for clear.")
    private @Nullable Rgb key;

    @Option(
            names = "--key-tolerance",
            paramLabel = "N",
            description = "Also clear colours within N levels of the key on every channel.")
    private @Nullable Integer keyTolerance;

    @Option(
            names = "--mask",
            paramLabel = "FOREGROUND",
            description = "Treat the sheet as a mask with this foreground.")
    private @Nullable Rgb mask;

    @Option(
            names = "--grip",
            paramLabel = "GRIP",
            description =
                    "The default grip: auto, handle, handle-bottom-right, handle-top-left, handle-top-right, centroid, center, bottom, pivot, none or X,Y.")
    private @Nullable Grip grip;

    @Option(
            names = "--alpha-threshold",
            paramLabel = "N",
            description = "The least alpha of a texel of the 3D form, from 1 to 255. The default is 26.")
    private @Nullable Integer alphaThreshold;

    @Option(
            names = "--figure",
            paramLabel = "NAME",
            description = "This figure of the project, in place of its sheets.")
    private @Nullable String figure;

    @Option(
            names = "--sprite",
            paramLabel = "GLOB",
            description = "Only the sprites whose full name matches. Repeatable.")
    private List<String> globs = new ArrayList<>();

    boolean isFigure() {
        return figure != null;
    }

    Source load(Console console) {
        boolean isProject = FileNames.endsWith(source, ProjectFile.ENDING);
        if (isFigure() && !isProject) {
            throw new UsageException("only a project has figures, so --figure needs a " + ProjectFile.ENDING + " file");
        }
        SheetOverrides overrides = overrides(isProject);
        Project project = isProject ? ProjectFile.read(source) : Project.of(List.of(SheetEntry.of(source)), List.of());
        if (!project.outputs().isEmpty()) {
            Workspace.warnings(project, Exporters.optionsOf(Exporters.ALL))
                    .forEach(warning -> console.warn(source, warning));
        }
        try {
            Selection all = open(project, overrides, console);
            return new Source(source, globs.isEmpty() ? all : matching(all, console), project);
        } catch (SheetOverrides.NoGridException noGrid) {
            throw new UsageException("--margin and --spacing need a grid, so give --tile too");
        }
    }

    private Selection open(Project project, SheetOverrides overrides, Console console) {
        String name = figure;
        return name == null
                ? Selection.all(Workspace.open(project, sheet -> true, overrides, console, Progress.NONE)
                        .sheets())
                : Selection.of(Failure.in(
                        source,
                        () -> FigureSheet.open(
                                project,
                                name,
                                overrides,
                                console,
                                warning -> console.warn(source, warning),
                                Progress.NONE)));
    }

    private SheetOverrides overrides(boolean isProject) {
        if (alphaThreshold != null && (alphaThreshold < 1 || alphaThreshold > 255)) {
            throw new UsageException("--alpha-threshold is " + alphaThreshold + ", and must be from 1 to 255");
        }
        requireRange("--margin", margin);
        requireRange("--spacing", spacing);
        UsageException.requireRange("--key-tolerance", requireNonNullElse(keyTolerance, 0), 255);
        if (grip instanceof Grip.At at) {
            Limits.gripRefusal(at.point()).ifPresent(refusal -> {
                throw new UsageException("--grip " + refusal);
            });
        }
        boolean requiresGrid = (margin != null || spacing != null) && tile == null && !isProject;
        return new SheetOverrides(
                givenSlicing().orElse(null),
                "auto".equalsIgnoreCase(tile),
                requiresGrid,
                margin,
                spacing,
                key,
                keyTolerance,
                mask,
                grip,
                alphaThreshold,
                frames);
    }

    private static void requireRange(String flag, @Nullable Gap gap) {
        if (gap != null) {
            UsageException.requireRange(flag, gap.x(), Limits.SIDE);
            UsageException.requireRange(flag, gap.y(), Limits.SIDE);
        }
    }

    /** The slicing that {@code --tile} names outright. */
    private Optional<Slicing> givenSlicing() {
        if (tile == null || tile.equalsIgnoreCase("auto")) {
            return Optional.empty();
        }
        if (tile.equalsIgnoreCase("islands")) {
            return Optional.of(Slicing.By.ISLANDS);
        }
        if (tile.equalsIgnoreCase("separate-islands")) {
            return Optional.of(Slicing.By.SEPARATE_ISLANDS);
        }
        Matcher size = TILE.matcher(tile.strip());
        int width = size.matches() ? Integer.parseInt(size.group(1)) : 0;
        int height = width > 0 && size.group(2) != null ? Integer.parseInt(size.group(2)) : width;
        if (height == 0) {
            throw new UsageException("--tile is \"" + tile + "\", and must be a size such as 16x16, auto or islands");
        }
        return Optional.of(Failure.in(source, () -> new Slicing.Grid(width, height, 0, 0)));
    }

    private Selection matching(Selection all, Console console) {
        List<Glob> patterns = globs.stream().map(Glob::new).toList();
        List<String> names = all.sprites().stream().map(all::fullName).toList();
        List<String> unmatched = patterns.stream()
                .filter(glob -> names.stream().noneMatch(glob::matches))
                .map(Glob::text)
                .toList();
        if (unmatched.size() == patterns.size()) {
            throw new Failure(
                    source,
                    "no sprite matches --sprite " + String.join(", ", unmatched) + ". The names are like "
                            + names.stream().findFirst().orElse("sheet/sprite")
                            + ", and \"tintsmith inspect\" lists them.");
        }
        unmatched.forEach(text -> console.warn(source + ": no sprite matches --sprite " + text + "."));
        return all.limitedTo(sprite -> patterns.stream().anyMatch(glob -> glob.matches(all.fullName(sprite))));
    }
}
