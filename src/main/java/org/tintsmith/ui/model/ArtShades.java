package org.tintsmith.ui.model;

import java.util.List;
import java.util.Optional;
import javafx.beans.Observable;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.part.Shades;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.edit.StepEdits;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;

/** What the art is made of, for shares, histograms, hints and fitting ramps. */
public final class ArtShades {
    public final ShadeCount selected;
    public final ShadeCount sheet;
    private final SpriteSelection selection;
    private final Signal changed = new Signal();
    private final Computed<OpenSprite, Shades> leadFit;

    ArtShades(SpriteSelection selection, Jobs jobs) {
        this.selection = selection;
        leadFit =
                new Computed<>(jobs, lead -> lead.shades().groups().art().get(0).get(), changed::fire);
        selected = new ShadeCount(selection, jobs, selection::sprites);
        sheet = new ShadeCount(selection, jobs, this::sheetSprites);
        Signal.onChange(changed::fire, selected.changed(), sheet.changed());
    }

    public Observable changed() {
        return changed;
    }

    /** The art that a part or a ramp is made for: the selected sprites, or with only one selected, its whole sheet. */
    public List<Sprite> workingSprites() {
        return selection.sprites().size() > 1 ? selection.sprites() : sheetSprites();
    }

    /** The shades of {@link #workingSprites()}. */
    public Shades working() {
        return (selection.sprites().size() > 1 ? selected : sheet).shades();
    }

    /** The current sheet's art, as edits of steps and presets need it. */
    public StepEdits.Art forEdits() {
        Optional<OpenSheet> open = selection.sheet();
        Optional<OpenSprite> lead = selection.lead();
        return new StepEdits.Art(
                open.map(each -> each.entry().name()).orElse(""),
                working(),
                selection.mode(),
                open.filter(ArtShades::holdsItems).isPresent(),
                () -> lead.flatMap(sprite ->
                                leadFit.get(sprite, sprite.sprite().page().isKept()))
                        .orElse(Shades.NONE));
    }

    /** Where the grip does not tell, the pixels do, if they are at hand. */
    private static boolean holdsItems(OpenSheet open) {
        return switch (open.defaultGrip() instanceof Grip.Rule rule ? rule : Grip.Rule.PIVOT) {
            case BOTTOM, NONE -> false;
            case PIVOT, CENTER ->
                open.sheet().pages().stream().allMatch(page -> page.isKept())
                        && SheetContents.guess(open.sheet()) == SheetContents.ITEMS;
            default -> true;
        };
    }

    private List<Sprite> sheetSprites() {
        return selection.sheet().map(open -> open.sheet().sprites()).orElse(List.of());
    }
}
