package org.tintsmith.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.workspace.FigureSheet;

/**
 * The sprites that a job works on.
 *
 * @param isPartial whether {@code chosen} was given at all; if not, a bake tints whole images, gutters too
 * @param qualified whether the project has several sheets, so that a name starts with its sheet's
 * @param applied the recipes that are in the pixels already, as those of a figure's layers are
 */
public record Selection(
        List<OpenSheet> sheets,
        Predicate<OpenSprite> chosen,
        boolean isPartial,
        boolean qualified,
        List<Recipe> applied) {
    public Selection(List<OpenSheet> sheets, Predicate<OpenSprite> chosen, boolean isPartial, boolean qualified) {
        this(sheets, chosen, isPartial, qualified, List.of());
    }

    public static Selection of(FigureSheet figure) {
        return new Selection(List.of(figure.sheet()), sprite -> true, false, false, figure.recipes());
    }

    public static Selection all(List<OpenSheet> sheets) {
        return new Selection(sheets, sprite -> true, false, sheets.size() > 1);
    }

    public Selection limitedTo(Predicate<OpenSprite> some) {
        return new Selection(sheets, some, true, qualified, applied);
    }

    public List<OpenSprite> sprites() {
        return sheets.stream().flatMap(sheet -> spritesOf(sheet).stream()).toList();
    }

    public List<OpenSprite> spritesOf(OpenSheet sheet) {
        return sheet.sprites().stream().filter(chosen).toList();
    }

    public String fullName(OpenSprite sprite) {
        return qualified ? sprite.sheetName() + "/" + sprite.name() : sprite.name();
    }

    /** Every file that the sheets were read from. */
    public List<Path> artworkFiles() {
        return sheets.stream()
                .flatMap(sheet -> sheet.sheet().artwork().files().stream())
                .toList();
    }
}
