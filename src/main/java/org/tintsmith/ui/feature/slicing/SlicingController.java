package org.tintsmith.ui.feature.slicing;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.tintsmith.detect.grid.GridGuess;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.ui.control.Prompts;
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
    private final Prompts prompts;
    private final StringProperty remark = new SimpleStringProperty("");

    private List<Slicing.Grid> guessedGrids = List.of();
    private String guessedSheet = "";
    private String remarkedSheet = "";
    private boolean refused;

    public SlicingController(
            Document document,
            Jobs jobs,
            SheetLibrary library,
            SpriteSelection selection,
            ViewOptions options,
            Prompts prompts) {
        this.document = document;
        this.jobs = jobs;
        this.library = library;
        this.selection = selection;
        this.prompts = prompts;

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

    /** The latest guess for the current sheet and the next best, but for the one in force. */
    List<Slicing.Grid> alternatives() {
        return selection.entry().filter(sheet -> sheet.name().equals(guessedSheet)).stream()
                .flatMap(sheet -> guessedGrids.stream().filter(grid -> !grid.equals(sheet.slicing())))
                .limit(3)
                .toList();
    }

    void setKeyTolerance(double levels) {
        selection.adjustSheet(
                "Key tolerance", sheet -> sheet.withKeyTolerance((int) Math.max(0, Math.min(255, Math.round(levels)))));
    }

    public void announce(GridGuess guess) {
        guessedSheet = selection.sheetName();
        guessedGrids = Stream.concat(Stream.ofNullable(guess.grid()), guess.alternatives().stream())
                .toList();
        remark("Guessed " + guess.describe() + ".", false);
    }

    /** The grid in force, or one to start from. */
    Slicing.Grid grid() {
        Slicing chosen = selection.entry().map(SheetEntry::slicing).orElse(Slicing.By.FILE);
        if (chosen instanceof Slicing.Grid grid) {
            return grid;
        }
        Rect image = artwork().map(artwork -> artwork.pages().get(0).bounds()).orElse(new Rect(0, 0, 16, 16));
        int tile = Math.max(16, Integer.highestOneBit(Math.max(image.width(), image.height()) / 128));
        return artwork()
                .map(Artwork::grid)
                .orElse(new Slicing.Grid(Math.min(tile, image.width()), Math.min(tile, image.height()), 0, 0));
    }

    public void slice(Supplier<Slicing> slicing) {
        try {
            Slicing next = slicing.get();
            if (next instanceof Slicing.Grid grid) {
                artwork().ifPresent(artwork -> artwork.checkFits(grid));
            }
            remark("", false);
            selection.adjustSheet(
                    "Slice sheet",
                    sheet -> artwork()
                            .filter(any -> next instanceof Slicing.Grid)
                            .map(artwork -> namedForGrid(sheet, artwork))
                            .orElse(sheet)
                            .withSlicing(next));
        } catch (Failure failure) {
            remark(
                    selection
                                    .entry()
                                    .map(sheet -> FileNames.of(sheet.file()) + ": ")
                                    .orElse("")
                            + failure.getMessage(),
                    true);
        }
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
                .ifPresent(artwork -> jobs.start("Guessing the grid", progress -> SharedGrid.of(artwork), guess -> {
                    if (guess.slicing() instanceof Slicing.Grid grid && !fits(artwork, grid, guess)) {
                        return;
                    }
                    document.edit(
                            "Guess slicing",
                            project -> project.changeSheet(
                                    name, sheet -> namedForGrid(sheet, artwork).withGuess(guess)));
                    if (name.equals(selection.sheetName())) {
                        announce(guess);
                    }
                }));
    }

    /** A key colour starts as the image's top left pixel, which it usually is. */
    void useKey(boolean keyed) {
        Optional<Page> first = artwork().map(artwork -> artwork.pages().get(0));
        Consumer<Rgb> use = corner -> selection.editSheet(
                "Key colour", sheet -> sheet.withKey(keyed ? corner : null).withKeyTolerance(0));
        if (!keyed || first.filter(page -> !page.isLoaded()).isEmpty()) {
            use.accept(first.filter(Page::isLoaded)
                    .map(page -> Rgb.of(page.pixels().get(0, 0)))
                    .orElse(Rgb.BLACK));
        } else {
            jobs.start(
                    "Reading the key colour",
                    progress -> Rgb.of(first.orElseThrow().pixels().get(0, 0)),
                    use);
        }
    }

    /** A folder that gets its first grid names its cells by file, so that a new file renames nothing. */
    private static SheetEntry namedForGrid(SheetEntry sheet, Artwork artwork) {
        return artwork.kind() == Artwork.Kind.FOLDER
                        && !(sheet.slicing() instanceof Slicing.Grid)
                        && sheet.sprites().keySet().stream().noneMatch(key -> key.contains(","))
                ? sheet.withFolder(sheet.folder().withNamesByFile(true))
                : sheet;
    }

    /** A large folder may have too many cells. The artist is then told the grid, and why it is not used. */
    private boolean fits(Artwork artwork, Slicing.Grid grid, GridGuess guess) {
        try {
            artwork.checkFits(grid);
            return true;
        } catch (Failure failure) {
            remark("Guessed " + guess.describe() + ", but " + failure.getMessage(), true);
            return false;
        }
    }

    boolean isFolder() {
        return artwork()
                        .filter(artwork -> artwork.kind() == Artwork.Kind.FOLDER)
                        .isPresent()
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

    /** Drops the names and grips whose sprites are gone, after a question. Nothing else ever drops them. */
    public void dropOrphans() {
        List<String> keys = selection.sheet().map(OpenSheet::orphanedKeys).orElse(List.of());
        String question = "Drop the names and grips of " + Words.count(keys.size(), "sprite") + "?";
        if (prompts.confirm(
                question,
                "Their cells or names are not in the sheet as it is now. If you keep them, they come back with their sprites.",
                "Drop",
                "Keep")) {
            selection.editSheet(
                    "Drop names and grips", sheet -> sheet.changeSprites(keys, (key, settings) -> SpriteSettings.NONE));
        }
    }

    private Optional<Artwork> artwork() {
        return library.artwork(selection.sheetName());
    }

    private void remark(String text, boolean isRefusal) {
        refused = isRefusal;
        remarkedSheet = selection.sheetName();
        remark.set(text);
    }
}
