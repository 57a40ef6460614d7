package org.tintsmith.ui.feature.browser;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SpriteSelection;

/** Names the selected sprites. */
public record SpriteNamer(Jobs jobs, SpriteSelection selection) {
    /**
     * With several selected, each "#" becomes a number from 0 in the sheet's order and each "*" the present name; with
     * neither, the number is added. A blank name gives the sprites their own back.
     */
    public void rename(String pattern) {
        selection.sheet().ifPresent(open -> {
            List<Sprite> sprites = selection.sprites();
            Map<String, String> names = new HashMap<>();
            for (int place = 0; place < sprites.size(); place++) {
                OpenSprite sprite = open.open(sprites.get(place));
                names.put(
                        sprite.sprite().key(),
                        pattern.isBlank()
                                ? sprite.sprite().frame().name()
                                : sprites.size() == 1 ? pattern : filled(pattern, place, sprite.name()));
            }
            Set<String> taken = open.sprites().stream()
                    .filter(other -> !names.containsKey(other.sprite().key()))
                    .map(OpenSprite::name)
                    .collect(Collectors.toCollection(HashSet::new));
            names.values().stream()
                    .filter(name -> !taken.add(name))
                    .findFirst()
                    .ifPresentOrElse(
                            name -> jobs.fail(new Failure(
                                    "Another sprite of this sheet is named \"" + name + "\". Choose another name.")),
                            () -> selection.editSheet(
                                    sprites.size() == 1 ? "Rename sprite" : "Rename sprites",
                                    sheet -> sheet.changeSprites(
                                            names.keySet(),
                                            (key, settings) -> settings.withName(
                                                    open.sheet()
                                                                    .sprite(key)
                                                                    .orElseThrow()
                                                                    .frame()
                                                                    .name()
                                                                    .equals(names.get(key))
                                                            ? null
                                                            : names.get(key)))));
        });
    }

    private static String filled(String pattern, int number, String present) {
        String whole = pattern.contains("#") || pattern.contains("*") ? pattern : pattern + "_#";
        return whole.replace("#", String.valueOf(number)).replace("*", present);
    }
}
