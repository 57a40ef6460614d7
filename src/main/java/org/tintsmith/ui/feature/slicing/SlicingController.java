package org.tintsmith.ui.feature.slicing;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;
import org.tintsmith.workspace.SharedGrid;

/** Changes how the current sheet is cut. A slicing that cannot work is explained, and not made. */
public final class SlicingController {
    private final Document document;
    private final Jobs jobs;
    private final SheetLibrary library;
    private final SpriteSelection selection;
    private final StringProperty remark = new SimpleStringProperty("");

    private List<Slicing.Grid> guessedGrids = List.of();
    private String guessedSheet = "";
    private String remarkedSheet = "";
    private boolean refused;

    public SlicingController(
            Document document, Jobs jobs, SheetLibrary library, SpriteSelection selection, ViewOptions options) {
        this.document = document;
        this.jobs = jobs;
        this.library = library;
        this.selection = selection;

        Signal.onChange(() -> guessedSheet = "", document.replaced());
        Signal.onChange(() -> options.slicing.set(false), document.replaced());
        Signal.onChange(
                () -> remark.set(selection.sheetName().equals(remarkedSheet) ? remark.get() : ""), selection.changed());
    }

    /** The latest guess or refusal for the current sheet. */
    ReadOnlyStringProperty remark() {
        return remark;
    }

    boolean remarkIsRefusal() {
        return refused;
    }

    /** The latest guess for the current sheet and the next best. No two cut the same cells, and none those in force. */
    List<Slicing.Grid> alternatives() {
        if (!selection.sheetName().equals(guessedSheet) || artwork().isEmpty()) {
            return List.of();
        }
        Rect image = artwork().orElseThrow().pages().get(0).bounds();
        Set<List<Rect>> seen = new HashSet<>();
        if (hasGrid()) {
            seen.add(cornerCells(grid(), image));
        }
        return guessedGrids.stream()
                .filter(grid -> seen.add(cornerCells(grid, image)))
                .limit(3)
                .toList();
    }

    /** The first cell and the last, which settle all the others. */
    private static List<Rect> cornerCells(Slicing.Grid grid, Rect image) {
        return List.of(grid.cell(0, 0), grid.cell(grid.columns(image.width()) - 1, grid.rows(image.height()) - 1));
    }

    void setKeyTolerance(double levels) {
        selection.adjustSheet(
                "Key tolerance", sheet -> sheet.withKeyTolerance((int) Math.max(0, Math.min(255, Math.round(levels)))));
    }

    public void announce(GridGuess guess) {
        guessedSheet = selection.sheetName();
        guessedGrids = Stream.concat(Stream.ofNullable(guess.grid()), guess.alternatives().stream())
                .toList();
        remark(guessedSheet, describe(guess) + ".", false);
    }

    /** The window writes sizes with a times sign, where the command line has an x. */
    private static String describe(GridGuess guess) {
        return "Guessed " + guess.describe().replaceFirst("^(\\d+)x", "$1×");
    }

    /** The grid in force, or one to start from. */
    Slicing.Grid grid() {
        return grid(selection.entry().map(SheetEntry::slicing).orElse(Slicing.By.FILE), artwork());
    }

    private static Slicing.Grid grid(Slicing chosen, Optional<Artwork> art) {
        if (chosen instanceof Slicing.Grid grid) {
            return grid;
        }
        Rect image = art.map(artwork -> artwork.pages().get(0).bounds()).orElse(new Rect(0, 0, 16, 16));
        int tile = Math.max(16, Integer.highestOneBit(Math.max(image.width(), image.height()) / 128));
        return art.map(Artwork::grid)
                .orElse(new Slicing.Grid(Math.min(tile, image.width()), Math.min(tile, image.height()), 0, 0));
    }

    public void slice(Supplier<Slicing> slicing) {
        reslice(grid -> slicing.get());
    }

    /** Cuts the current sheet by a changed copy of its {@link #grid()}. */
    public void reslice(Function<Slicing.Grid, Slicing> change) {
        String name = selection.sheetName();
        Optional<Artwork> art = artwork();
        document.afterEdits(() -> document.project().sheet(name).ifPresent(sheet -> {
            try {
                SheetEntry sliced = SheetEdits.slice(sheet, change.apply(grid(sheet.slicing(), art)), art);
                remark(name, "", false);
                document.adjust("Slice sheet", project -> project.changeSheet(name, old -> sliced));
            } catch (Failure failure) {
                remark(name, FileNames.of(sheet.file()) + ": " + failure.getMessage(), true);
            }
        }));
    }

    /** Whether the sheet is cut by a grid, be it the artist's or the file's. */
    boolean hasGrid() {
        return selection
                .entry()
                .filter(sheet -> sheet.slicing() instanceof Slicing.Grid
                        || (sheet.slicing() == Slicing.By.FILE
                                && artwork().map(Artwork::grid).isPresent()))
                .isPresent();
    }

    /** The key colour in force, be it the artist's or the file's. */
    Optional<Rgb> key() {
        return selection.entry().map(SheetEntry::key).or(() -> artwork().map(Artwork::key));
    }

    public void guess() {
        String name = selection.sheetName();
        artwork()
                .ifPresent(artwork -> jobs.startInTurn(
                        "Guessing the grid", (before, progress) -> SharedGrid.of(artwork, progress), guess -> {
                            if (guess.slicing() instanceof Slicing.Grid grid && !fits(name, artwork, grid, guess)) {
                                return;
                            }
                            document.edit(
                                    "Guess slicing",
                                    project -> project.changeSheet(
                                            name,
                                            sheet -> SheetEdits.namedForGrid(sheet, artwork)
                                                    .withGuess(guess)));
                            if (name.equals(selection.sheetName())) {
                                announce(guess);
                            }
                        }));
    }

    /** A key colour starts as the image's top left pixel, which it usually is. */
    public void useKey(boolean keyed) {
        String name = selection.sheetName();
        Optional<Page> first = artwork().map(artwork -> artwork.pages().get(0));
        UnaryOperator<Project> change = project -> {
            Rgb key = keyed ? first.map(page -> Rgb.of(page.pixels().get(0, 0))).orElse(Rgb.BLACK) : null;
            return project.changeSheet(name, sheet -> sheet.withKey(key).withKeyTolerance(0));
        };
        if (keyed && first.filter(page -> !page.isLoaded()).isPresent()) {
            jobs.edit("Key colour", (project, progress) -> change.apply(project));
        } else {
            document.edit("Key colour", change);
        }
    }

    /** A large folder may have too many cells. The artist is then told the grid, and why it is not used. */
    private boolean fits(String sheet, Artwork artwork, Slicing.Grid grid, GridGuess guess) {
        try {
            artwork.checkFits(grid);
            return true;
        } catch (Failure failure) {
            remark(sheet, describe(guess) + ", but " + failure.getMessage(), true);
            return false;
        }
    }

    boolean offersSlices() {
        return artwork().filter(artwork -> !artwork.slices().isEmpty()).isPresent()
                || selection
                        .entry()
                        .filter(sheet -> sheet.slicing() == Slicing.By.SLICES)
                        .isPresent();
    }

    /** The kinds of picture in the current folder that its endings leave out. */
    List<String> untakenEndings() {
        return artwork().map(artwork -> artwork.folder().untakenEndings()).orElse(List.of());
    }

    boolean isFolder() {
        return artwork().filter(Artwork::isFolder).isPresent()
                || selection
                        .entry()
                        .filter(sheet -> !sheet.folder().equals(FolderRules.NONE))
                        .isPresent();
    }

    public void setContents(SheetContents contents) {
        selection.editSheet("What the sheet holds", sheet -> sheet.withGrip(contents.grip()));
    }

    void setKey(Rgb key) {
        selection.adjustSheet("Key colour", sheet -> sheet.withKey(key));
    }

    public void useMask(boolean isMask) {
        selection.editSheet(
                "Art or mask",
                sheet -> sheet.withMode(new SheetMode(isMask, sheet.mode().foreground())));
    }

    void setForeground(Rgb foreground) {
        selection.adjustSheet("Foreground", sheet -> sheet.withMode(SheetMode.mask(foreground)));
    }

    private Optional<Artwork> artwork() {
        return library.artwork(selection.sheetName());
    }

    private void remark(String sheet, String text, boolean isRefusal) {
        if (sheet.equals(selection.sheetName())) {
            refused = isRefusal;
            remarkedSheet = sheet;
            remark.set(text);
        }
    }
}
