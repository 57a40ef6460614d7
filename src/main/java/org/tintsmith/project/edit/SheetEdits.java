package org.tintsmith.project.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;

/** The edits of a project's sheets, and of the settings of their sprites. */
public final class SheetEdits {
    private SheetEdits() {}

    /** Adds a sheet at the end, numbered if its name is taken. */
    public static Project add(Project project, SheetEntry sheet) {
        String name = UniqueNames.beside(project.sheets().stream().map(SheetEntry::name), sheet.name());
        return project.withSheets(Lists.appended(project.sheets(), sheet.withName(name)));
    }

    /** Its parts and presets are kept. One that was this sheet's alone belongs to none, until it is shared with another. */
    public static Project remove(Project project, String name) {
        UnaryOperator<SheetScope> without =
                scope -> scope.isAll() ? scope : scope.minus(SheetScope.of(name), project.sheetNames());
        return project.withParts(
                project.parts().stream()
                        .map(part -> part.withSheets(without.apply(part.sheets())))
                        .toList(),
                project.recipes().stream()
                        .map(recipe -> recipe.withSheets(without.apply(recipe.sheets())))
                        .toList(),
                project.sheets().stream()
                        .filter(sheet -> !sheet.name().equals(name))
                        .toList());
    }

    public static Project changeSprite(Project project, OpenSprite sprite, UnaryOperator<SpriteSettings> change) {
        return project.changeSheet(sprite.sheetName(), sheet -> changeSprites(sheet, List.of(sprite.sprite()), change));
    }

    public static SheetEntry changeSprites(
            SheetEntry sheet, List<Sprite> sprites, UnaryOperator<SpriteSettings> change) {
        return sheet.changeSprites(
                sprites.stream().map(Sprite::key).toList(), (key, settings) -> change.apply(settings));
    }

    /** Refuses a grid that does not fit the artwork, if that has been read. */
    public static SheetEntry slice(SheetEntry sheet, Slicing slicing, Optional<Artwork> artwork) {
        if (slicing instanceof Slicing.Grid grid && artwork.isPresent()) {
            artwork.get().checkFits(grid);
            return namedForGrid(sheet, artwork.get()).withSlicing(grid);
        }
        return sheet.withSlicing(slicing);
    }

    /** A folder that gets its first grid names its cells by file, so that a new file renames nothing. */
    public static SheetEntry namedForGrid(SheetEntry sheet, Artwork artwork) {
        return artwork.isFolder()
                        && !(sheet.slicing() instanceof Slicing.Grid)
                        && sheet.sprites().keySet().stream().noneMatch(key -> key.contains(","))
                ? sheet.withFolder(sheet.folder().withNamesByFile(true))
                : sheet;
    }

    /**
     * Names sprites, and refuses a name that another sprite of the sheet has. For several sprites, each "#" becomes a
     * number from 0 and each "*" the present name; with neither, the number is added. A blank pattern gives the sprites
     * their own names back.
     */
    public static SheetEntry renameSprites(OpenSheet sheet, List<Sprite> sprites, String pattern) {
        Set<String> keys = sprites.stream().map(Sprite::key).collect(Collectors.toSet());
        Set<String> taken = sheet.sprites().stream()
                .filter(other -> !keys.contains(other.sprite().key()))
                .map(OpenSprite::name)
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, SpriteSettings> renamed = new HashMap<>();
        for (int number = 0; number < sprites.size(); number++) {
            OpenSprite sprite = sheet.open(sprites.get(number));
            String own = sprite.sprite().frame().name();
            String name =
                    pattern.isBlank() ? own : sprites.size() == 1 ? pattern : filled(pattern, number, sprite.name());
            if (!taken.add(name)) {
                throw new Failure("Another sprite of this sheet is named \"" + name + "\". Choose another name.");
            }
            renamed.put(sprite.sprite().key(), sprite.settings().withName(name.equals(own) ? null : name));
        }
        return sheet.entry().changeSprites(keys, renamed::getOrDefault);
    }

    private static String filled(String pattern, int number, String present) {
        String whole = pattern.contains("#") || pattern.contains("*") ? pattern : pattern + "_#";
        return whole.replace("#", String.valueOf(number)).replace("*", present);
    }
}
