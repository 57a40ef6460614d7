package org.tintsmith.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.sheet.FolderImages;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.format.sheet.KnownFolder;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.Relink;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/**
 * Loads a project's art: it reads each sheet from disk, cuts it, and takes the project's settings to their pictures.
 * One thread uses it.
 */
public final class Workspace {
    private final LoadOptions options;
    private final Progress progress;
    private final List<Relink> relinks = new ArrayList<>();
    private Project project;

    public Workspace(Project project, LoadOptions options, Progress progress) {
        this.project = project;
        this.options = options;
        this.progress = progress;
    }

    /** The project, with its keys true to the art of the sheets that have been opened. */
    public Project project() {
        return project;
    }

    /** Loads one of the project's sheets, with each setting on the picture that it was made for. */
    public OpenSheet open(SheetEntry entry) {
        OpenSheet stored = load(project, entry, options, progress);
        Relink relink = Relink.of(stored, progress);
        relinks.add(relink);
        project = relink.applyTo(project.changeSheet(entry.name(), old -> stored.entry()));
        return new OpenSheet(project.sheet(entry.name()).orElseThrow(), stored.sheet());
    }

    /** Settings from the stored project, with their keys true to the art too. */
    public ExportSettings relinked(ExportSettings stored) {
        ExportSettings settings = stored;
        for (Relink relink : relinks) {
            settings = relink.applyTo(settings);
        }
        return settings;
    }

    /** A warning for each sprite that is gone. Where only the artist can place one, it fails unless the run only prints. */
    public List<String> lostSprites() {
        List<String> choices = relinks.stream()
                .flatMap(relink -> relink.describeChoices().stream())
                .toList();
        if (!choices.isEmpty() && !options.onlyPrints()) {
            throw new Failure(choices.get(0)
                    + (choices.size() > 1
                            ? " (and " + Words.count(choices.size() - 1L, "more choice") + ", which relink lists)"
                            : ""));
        }
        return Stream.concat(choices.stream(), relinks.stream().flatMap(relink -> relink.describeGone().stream()))
                .toList();
    }

    /** Reads a sheet and cuts it, with its settings as they are stored. The editor takes the same two steps apart, so that it can cut again without reading. */
    public static OpenSheet load(Project project, SheetEntry entry, LoadOptions options, Progress progress) {
        refuseTooFineGrid(entry);
        FolderScan scan = ArtFolders.scan(project, entry, options);
        Optional<KnownFolder> known = options.known().apply(entry);
        Artwork artwork = known.isPresent()
                ? FolderImages.read(entry.file(), scan, known.get(), progress)
                : read(entry, scan, progress);
        OpenSheet sheet = cutAndWarn(options.edit().apply(entry, artwork), artwork, options);
        known.filter(any -> !entry.savedArt().fingerprints().isEmpty())
                .ifPresent(folder -> folder.restoreFingerprints(sheet.sheet()));
        return sheet;
    }

    /** Reads a sheet's files. {@code scan} applies if the sheet is a folder. */
    public static Artwork read(SheetEntry entry, FolderScan scan, Progress progress) {
        return Files.isDirectory(entry.file())
                ? FolderImages.read(entry.file(), scan, progress)
                : SheetFormat.read(entry, progress);
    }

    /** Joins artwork to a project's settings for it. Every sheet passes through here. A failure names the file. */
    public static OpenSheet cut(SheetEntry entry, Artwork artwork) {
        return new OpenSheet(entry, entry.cut(entry.importSettings() ? artwork : PlainArtwork.of(artwork)));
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

    /** How an export fails on art that cannot be read. Each message names a file, and says why. */
    public static Failure refusalToLeaveOut(List<String> damage) {
        return new Failure(damage.get(0) + " To export without it"
                + (damage.size() > 1 ? " and " + Words.count(damage.size() - 1L) + " more" : "")
                + ", give --keep-going, or set \"keepGoing\" on the output.");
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

    static OpenSheet cutAndWarn(SheetEntry entry, Artwork artwork, LoadOptions options) {
        OpenSheet sheet = cut(entry, artwork);
        warnings(sheet).forEach(warning -> options.warnings().accept(entry.file(), warning));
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
