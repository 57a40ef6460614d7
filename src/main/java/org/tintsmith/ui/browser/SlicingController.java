package org.tintsmith.ui.browser;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.GridGuess;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Words;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewMode;

/** Changes how the current sheet is cut. A slicing that cannot work is explained, and not made. */
public final class SlicingController {
    private final EditorModel model;
    private final Prompts prompts;
    private final StringProperty remark = new SimpleStringProperty("");
    private ViewMode modeBefore = ViewMode.SPRITE;
    private String remarkedSheet = "";
    private boolean refused;

    public SlicingController(EditorModel model, Prompts prompts) {
        this.model = model;
        this.prompts = prompts;
        Signal.onChange(this::showSheetWhileSlicing, model.view.slicing);
        Signal.onChange(() -> model.view.slicing.set(false), model.document.replaced());
        Signal.onChange(
                () -> remark.set(model.sprites.sheetName().equals(remarkedSheet) ? remark.get() : ""),
                model.sprites.changed());
    }

    /** The latest guess or refusal for the current sheet. */
    ReadOnlyStringProperty remark() {
        return remark;
    }

    boolean remarkIsRefusal() {
        return refused;
    }

    public void announce(GridGuess guess) {
        remark("Guessed " + guess.describe() + ".", false);
    }

    /** The grid in force, or one to start from. */
    Slicing.Grid grid() {
        Slicing chosen = model.sprites.entry().map(SheetEntry::slicing).orElse(Slicing.By.FILE);
        if (chosen instanceof Slicing.Grid grid) {
            return grid;
        }
        Rect image = artwork()
                .map(artwork -> artwork.pages().get(0).pixels().bounds())
                .orElse(new Rect(0, 0, 16, 16));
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
            model.sprites.adjustSheet("Slice sheet", sheet -> sheet.withSlicing(next));
        } catch (Failure failure) {
            remark(
                    model.sprites
                                    .entry()
                                    .map(sheet -> FileNames.of(sheet.file()) + ": ")
                                    .orElse("")
                            + failure.getMessage(),
                    true);
        }
    }

    void guess() {
        String name = model.sprites.sheetName();
        artwork()
                .ifPresent(artwork -> model.jobs.start(
                        "Guessing the grid",
                        progress -> GridGuess.of(artwork.pages().get(0)),
                        guess -> {
                            model.document.edit(
                                    "Guess slicing",
                                    project -> project.changeSheet(
                                            name,
                                            sheet -> sheet.withSlicing(guess.slicing())
                                                    .withKey(guess.key())));
                            announce(guess);
                        }));
    }

    /** A key colour starts as the image's top left pixel, which it usually is. */
    void useKey(boolean keyed) {
        Rgb corner = artwork()
                .map(artwork -> Rgb.of(artwork.pages().get(0).pixels().get(0, 0)))
                .orElse(Rgb.BLACK);
        model.sprites.editSheet("Key colour", sheet -> sheet.withKey(keyed ? corner : null));
    }

    void setKey(Rgb key) {
        model.sprites.adjustSheet("Key colour", sheet -> sheet.withKey(key));
    }

    public void useMask(boolean isMask) {
        model.sprites.editSheet(
                "Art or mask",
                sheet -> sheet.withMode(new SheetMode(isMask, sheet.mode().foreground())));
    }

    void setForeground(Rgb foreground) {
        model.sprites.adjustSheet("Foreground", sheet -> sheet.withMode(SheetMode.mask(foreground)));
    }

    /** Drops the names and grips whose sprites are gone, after a question. Nothing else ever drops them. */
    public void dropOrphans() {
        List<String> keys = model.sprites.sheet().map(OpenSheet::orphanedKeys).orElse(List.of());
        String question = "Drop the names and grips of " + Words.count(keys.size(), "sprite") + "?";
        if (prompts.ask(
                        question,
                        "Their cells or names are not in the sheet as it is now. If you keep them, they come back with their sprites.",
                        "Drop",
                        "Keep")
                .equals("Drop")) {
            model.sprites.editSheet(
                    "Drop names and grips", sheet -> sheet.changeSprites(keys, (key, settings) -> SpriteSettings.NONE));
        }
    }

    private Optional<Artwork> artwork() {
        return model.library.artwork(model.sprites.sheetName());
    }

    private void remark(String text, boolean isRefusal) {
        refused = isRefusal;
        remarkedSheet = model.sprites.sheetName();
        remark.set(text);
    }

    private void showSheetWhileSlicing() {
        if (model.view.slicing.get()) {
            modeBefore = model.view.mode.get();
            model.view.mode.set(ViewMode.SHEET);
        } else if (model.view.mode.get() == ViewMode.SHEET) {
            model.view.mode.set(modeBefore);
        }
    }
}
