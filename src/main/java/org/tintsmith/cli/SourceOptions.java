package org.tintsmith.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.Selection;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.GridGuess;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Glob;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.SheetMode;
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

    @Option(
            names = "--tile",
            paramLabel = "WxH|auto|islands",
            description = "Cut a grid, guess one, or cut by islands of visible pixels.")
    private @Nullable String tile;

    @Option(names = "--margin", paramLabel = "N", description = "Pixels before the first cell.")
    private @Nullable Integer margin;

    @Option(names = "--spacing", paramLabel = "N", description = "Pixels between cells.")
    private @Nullable Integer spacing;

    @Option(names = "--key", paramLabel = "COLOR", description = "The colour that stands for clear.")
    private @Nullable Rgb key;

    @Option(
            names = "--mask",
            paramLabel = "FOREGROUND",
            description = "Treat the sheet as a mask with this foreground.")
    private @Nullable Rgb mask;

    @Option(
            names = "--grip",
            paramLabel = "GRIP",
            description =
                    "The default grip: handle, handle-bottom-right, handle-top-left, handle-top-right, centroid, center, pivot or X,Y.")
    private @Nullable Grip grip;

    @Option(
            names = "--sprite",
            paramLabel = "GLOB",
            description = "Only the sprites whose full name matches. Repeatable.")
    private List<String> globs = new ArrayList<>();

    Source load(Console console) {
        Optional<Slicing> given = givenSlicing();
        Project project = FileNames.endsWith(source, ProjectFile.ENDING)
                ? ProjectFile.read(source)
                : Project.of(List.of(SheetEntry.of(source)), List.of(), ExportSettings.DEFAULT);
        Selection all = Selection.all(project.sheets().stream()
                .map(entry -> open(entry, given, console))
                .toList());
        return new Source(source, globs.isEmpty() ? all : matching(all, console), project.presets());
    }

    /** The slicing that {@code --tile} names outright. */
    private Optional<Slicing> givenSlicing() {
        UsageException.requireRange("--margin", requireNonNullElse(margin, 0), Limits.SIDE);
        UsageException.requireRange("--spacing", requireNonNullElse(spacing, 0), Limits.SIDE);
        if (tile == null || tile.equalsIgnoreCase("auto")) {
            return Optional.empty();
        }
        if (tile.equalsIgnoreCase("islands")) {
            return Optional.of(Slicing.By.ISLANDS);
        }
        Matcher size = TILE.matcher(tile.strip());
        int width = size.matches() ? Integer.parseInt(size.group(1)) : 0;
        int height = width > 0 && size.group(2) != null ? Integer.parseInt(size.group(2)) : width;
        if (height == 0) {
            throw new UsageException("--tile is \"" + tile + "\", and must be a size such as 16x16, auto or islands");
        }
        return Optional.of(Failure.in(source, () -> new Slicing.Grid(width, height, 0, 0)));
    }

    private OpenSheet open(SheetEntry stored, Optional<Slicing> given, Console console) {
        boolean guesses = "auto".equalsIgnoreCase(tile);
        if (!guesses
                && ImageFiles.isImageName(stored.file())
                && !Files.isDirectory(stored.file())
                && withGaps(given.orElse(stored.slicing()), stored.slicing()) instanceof Slicing.Grid grid) {
            // Too fine a grid is refused by the declared size, before the pixels are read.
            Failure.in(stored.file(), () -> Limits.checkSprites(grid.cellsIn(ImageFiles.measure(stored.file()))));
        }
        Artwork artwork = SheetFormat.read(stored.file(), Progress.NONE);
        Slicing slicing =
                stored.slicing() == Slicing.By.FILE && artwork.grid() != null ? artwork.grid() : stored.slicing();
        Rgb usedKey = key == null ? stored.key() : key;
        if (guesses) {
            GridGuess guess = GridGuess.of(artwork.pages().get(0));
            console.err().println(stored.file() + ": guessed " + guess.describe());
            slicing = guess.slicing();
            usedKey = usedKey == null && artwork.key() == null ? guess.key() : usedKey;
        }
        SheetEntry entry = stored.withSlicing(withGaps(given.orElse(slicing), slicing))
                .withKey(usedKey)
                .withMode(mask == null ? stored.mode() : SheetMode.mask(mask))
                .withGrip(grip == null ? stored.grip() : grip);
        Sheet sheet = entry.cut(artwork);
        sheet.warnings().forEach(warning -> console.warn(entry.file() + ": " + warning));
        return new OpenSheet(entry, sheet);
    }

    /** The tile size of {@code chosen}, with each gap from its flag or else from the grid that was in force. */
    private Slicing withGaps(Slicing chosen, Slicing inForce) {
        if (!(chosen instanceof Slicing.Grid grid)) {
            if ((margin != null || spacing != null)
                    && tile == null
                    && !FileNames.endsWith(source, ProjectFile.ENDING)) {
                throw new UsageException("--margin and --spacing need a grid, so give --tile too");
            }
            return chosen;
        }
        Slicing.Grid gaps = inForce instanceof Slicing.Grid old ? old : grid;
        return new Slicing.Grid(
                grid.width(),
                grid.height(),
                requireNonNullElse(margin, gaps.margin()),
                requireNonNullElse(spacing, gaps.spacing()));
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
