package org.tintsmith.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.Gap;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.workspace.SharedGrid;
import picocli.CommandLine.Option;

/** The flags that edit each sheet of a source. A flag wins over the project, which wins over the sheet's file. */
final class SheetFlags {
    private static final Pattern TILE = Pattern.compile("(\\d{1,9})(?:[xX×](\\d{1,9}))?");

    @Option(names = "--frames", description = "Read a GIF or an APNG as its frames, and not as its first picture.")
    private boolean frames;

    @Option(
            names = "--no-import-settings",
            description =
                    "Read images plainly: without Unity's .meta file, with no pivot from a PNG's offsets or a tileset's alignment, and with a JPEG converted to sRGB.")
    private boolean noImportSettings;

    @Option(
            names = "--tile",
            paramLabel = "WxH|auto|islands|separate-islands|slices",
            description = "Cut a grid, guess one, or cut by islands of visible pixels or by Aseprite's slices.")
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
            description =
                    "The least alpha of a texel of the 3D form, from 1 to 255. Without it, soft shadows are left out.")
    private @Nullable Integer alphaThreshold;

    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Leave these files or sub-folders out of a folder. Repeatable.")
    private List<String> excluded = new ArrayList<>();

    @Option(names = "--names-by-file", description = "Name a folder's grid cells IMAGE/0, IMAGE/1 and so on.")
    private boolean namesByFile;

    /** Throws a {@link UsageException} for a value that is out of range. */
    void check(Path source) {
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
        givenSlicing(source);
    }

    /** The edits that need no artwork. A plain image's grid is among them, so that too fine a one is refused before it is read. */
    SheetEntry edit(SheetEntry entry) {
        return withLook(entry)
                .withSlicing(
                        ImageFiles.isImageName(entry.file())
                                ? slicing(guessesGrid() ? entry.withSlicing(Slicing.By.FILE) : entry)
                                : entry.slicing())
                .withFrames(frames || entry.frames())
                .withImportSettings(!noImportSettings && entry.importSettings())
                .withFolder(entry.folder().plus(new FolderRules(excluded, namesByFile, List.of())));
    }

    /**
     * Finishes the edit with the grid that the artwork has or shows.
     *
     * @param isOnlySheet whether the flags were given for this sheet, and not for all those of a project
     */
    SheetEntry fit(SheetEntry stored, Artwork artwork, boolean isOnlySheet, Console console) {
        SheetEntry entry = stored.slicing() == Slicing.By.FILE && artwork.grid() != null
                ? stored.withSlicing(artwork.grid())
                : stored;
        if (guessesGrid()) {
            GridGuess guess = SharedGrid.of(artwork, Progress.NONE);
            console.err().println(entry.file() + ": guessed " + guess.describe());
            entry = Stream.of(entry.key(), artwork.key(), key).allMatch(Objects::isNull)
                    ? entry.withGuess(guess)
                    : entry.withSlicing(guess.slicing());
        }
        if (isOnlySheet
                && tile == null
                && (margin != null || spacing != null)
                && !(entry.slicing() instanceof Slicing.Grid)) {
            throw new UsageException("--margin and --spacing need a grid, so give --tile too");
        }
        return withLook(entry).withSlicing(slicing(entry));
    }

    private boolean guessesGrid() {
        return "auto".equalsIgnoreCase(tile);
    }

    private SheetEntry withLook(SheetEntry entry) {
        return entry.withKey(key == null ? entry.key() : key)
                .withKeyTolerance(requireNonNullElse(keyTolerance, entry.keyTolerance()))
                .withMode(mask == null ? entry.mode() : SheetMode.mask(mask))
                .withGrip(grip == null ? entry.grip() : grip)
                .withAlphaThreshold(alphaThreshold == null ? entry.alphaThreshold() : alphaThreshold);
    }

    /** A new tile size keeps the gaps of the grid that was in force, unless they are given too. */
    private Slicing slicing(SheetEntry entry) {
        Slicing chosen = givenSlicing(entry.file()).orElse(entry.slicing());
        if (!(chosen instanceof Slicing.Grid grid)) {
            return chosen;
        }
        Slicing.Grid gaps = entry.slicing() instanceof Slicing.Grid old ? old : grid;
        return new Slicing.Grid(
                grid.width(),
                grid.height(),
                requireNonNullElse(margin, gaps.margin()),
                requireNonNullElse(spacing, gaps.spacing()));
    }

    private static void requireRange(String flag, @Nullable Gap gap) {
        if (gap != null) {
            UsageException.requireRange(flag, gap.x(), Limits.SIDE);
            UsageException.requireRange(flag, gap.y(), Limits.SIDE);
        }
    }

    /** The slicing that {@code --tile} names outright. */
    private Optional<Slicing> givenSlicing(Path source) {
        if (tile == null || tile.equalsIgnoreCase("auto")) {
            return Optional.empty();
        }
        Optional<Slicing.By> way = Slicing.By.named(tile);
        if (way.isPresent()) {
            return Optional.of(way.get());
        }
        Matcher size = TILE.matcher(tile.strip());
        int width = size.matches() ? Integer.parseInt(size.group(1)) : 0;
        int height = width > 0 && size.group(2) != null ? Integer.parseInt(size.group(2)) : width;
        if (height == 0) {
            throw new UsageException(
                    "--tile is \"" + tile + "\", and must be a size such as 16x16, auto, islands or slices");
        }
        return Optional.of(Failure.in(source, () -> new Slicing.Grid(width, height, 0, 0)));
    }
}
