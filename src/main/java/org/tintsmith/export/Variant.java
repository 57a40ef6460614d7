package org.tintsmith.export;

import java.util.List;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Recolor;

/** One look of a sheet, with the name that goes into file and frame names. Only here does a preset meet a sheet. */
public record Variant(String name, Recolor recolor) {
    /** One for each recipe, in order. */
    public static List<Variant> of(List<Recipe> recipes, OpenSheet sheet) {
        return recipes.stream()
                .map(recipe -> new Variant(
                        recipe.name(), Recolor.of(recipe.lower(), sheet.entry().mode())))
                .toList();
    }

    public static List<Recolor> recolors(List<Variant> variants) {
        return variants.stream().map(Variant::recolor).toList();
    }
}
