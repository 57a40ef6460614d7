package org.tintsmith.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.sheet.FolderImages;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** A project, and those of its sheets that have been read from disk and cut. */
public record Workspace(Project project, List<OpenSheet> sheets) {
    /** Hears what is found out about each sheet, as it is opened. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void guessed(Path file, GridGuess guess) {}

        default void warn(Path file, String warning) {}
    }

    /** Reads a sheet and cuts it. The editor takes the same two steps apart, so that it can cut again without reading. */
    public static OpenSheet load(SheetEntry entry, FolderScan scan, Progress progress) {
        refuseTooFineGrid(entry);
        return cut(entry, read(entry, scan, progress));
    }

    /** Reads a sheet's files. {@code scan} applies if the sheet is a folder. */
    public static Artwork read(SheetEntry entry, FolderScan scan, Progress progress) {
        return Files.isDirectory(entry.file())
                ? FolderImages.read(entry.file(), scan, progress)
                : SheetFormat.read(entry, progress);
    }

    /** Joins artwork to a project's settings for it. Every sheet passes through here. A failure names the file. */
    public static OpenSheet cut(SheetEntry entry, Artwork artwork) {
        return new OpenSheet(entry, entry.cut(artwork));
    }

    /** Opens the wanted sheets as the project says. */
    public static Workspace open(Project project, Predicate<SheetEntry> wanted, Progress progress) {
        return open(project, wanted, SheetOverrides.NONE, Listener.NONE, progress);
    }

    public static Workspace open(
            Project project,
            Predicate<SheetEntry> wanted,
            SheetOverrides overrides,
            Listener listener,
            Progress progress) {
        return open(project, wanted, overrides, FolderOptions.NONE, listener, progress);
    }

    public static Workspace open(
            Project project,
            Predicate<SheetEntry> wanted,
            SheetOverrides overrides,
            FolderOptions folders,
            Listener listener,
            Progress progress) {
        return new Workspace(
                project,
                project.sheets().stream()
                        .filter(wanted)
                        .map(entry -> openSheet(entry, overrides, folders.scan(project, entry), listener, progress))
                        .toList());
    }

    /** What the artist should know of a sheet: what its cutting found, and stored numbers that an export will refuse. */
    public static List<String> warnings(OpenSheet sheet) {
        return Stream.concat(
                        sheet.sheet().warnings().stream(),
                        gripProblem(sheet.sprites())
                                .map(problem -> problem + ". An export that holds grips will refuse it.")
                                .stream())
                .toList();
    }

    /** A warning for each of these options whose value in the project an export will refuse. */
    public static List<String> warnings(Project project, List<ExportOption<?>> options) {
        return project.outputs().stream()
                .flatMap(output -> options.stream().map(output.settings().options()::problem))
                .flatMap(Optional::stream)
                .map(problem -> problem + ". An export that uses it will refuse it.")
                .toList();
    }

    /** A clause about the first of these sprites whose grip is past the limit. It measures no shape. */
    public static Optional<String> gripProblem(List<OpenSprite> sprites) {
        for (OpenSprite sprite : sprites) {
            Optional<String> refusal = sprite.givenGripPoint().flatMap(Limits::gripRefusal);
            if (refusal.isPresent()) {
                return Optional.of("the grip of the sprite " + sprite.name() + " at " + refusal.get());
            }
        }
        return Optional.empty();
    }

    static OpenSheet openSheet(
            SheetEntry stored, SheetOverrides overrides, FolderScan scan, Listener listener, Progress progress) {
        if (!overrides.guessesGrid() && isPlainImage(stored.file())) {
            refuseTooFineGrid(overrides.applyTo(stored));
        }
        return cut(
                stored,
                read(stored.withFrames(stored.frames() || overrides.frames()), scan, progress),
                overrides,
                listener);
    }

    static OpenSheet cut(SheetEntry stored, Artwork artwork, SheetOverrides overrides, Listener listener) {
        Path file = stored.file();
        SheetEntry entry = stored.slicing() == Slicing.By.FILE && artwork.grid() != null
                ? stored.withSlicing(artwork.grid())
                : stored;
        if (overrides.guessesGrid()) {
            GridGuess guess = artwork.folder().namesByFile()
                    ? SharedGrid.of(artwork)
                    : GridGuess.of(artwork.pages().get(0));
            listener.guessed(file, guess);
            entry = Stream.of(stored.key(), artwork.key(), overrides.key()).allMatch(Objects::isNull)
                    ? entry.withGuess(guess)
                    : entry.withSlicing(guess.slicing());
        }
        entry = overrides.applyTo(entry);
        OpenSheet sheet = cut(entry, artwork);
        warnings(sheet).forEach(warning -> listener.warn(file, warning));
        return sheet;
    }

    /** Judges by the image's declared size, which saves decoding a huge picture only to refuse it. */
    private static void refuseTooFineGrid(SheetEntry entry) {
        Path file = entry.file();
        if (entry.slicing() instanceof Slicing.Grid grid && isPlainImage(file)) {
            Failure.in(file, () -> Limits.checkSprites(grid.cellsIn(ImageFiles.measure(file))));
        }
    }

    private static boolean isPlainImage(Path file) {
        return ImageFiles.isImageName(file) && !Files.isDirectory(file);
    }
}
