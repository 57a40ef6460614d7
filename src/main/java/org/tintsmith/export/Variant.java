package org.tintsmith.export;

import java.lang.ref.SoftReference;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Tinter;
import org.tintsmith.tint.SheetMode;

/** One look of a sheet, with the name that goes into file and frame names. Only here does a preset meet a sheet. */
public final class Variant {
    private final Recipe recipe;
    private final boolean usesFit;
    private final PartRules rules;
    private final SheetMode mode;

    /** The tables of thousands of combinations need not all fit in memory. */
    private volatile SoftReference<@Nullable Tinter> compiled = new SoftReference<>(null);

    Variant(Recipe recipe, PartRules rules, OpenSheet sheet) {
        this.recipe = recipe;
        this.usesFit = recipe.usesFit();
        this.rules = rules;
        this.mode = sheet.entry().mode();
    }

    /** One for each recipe that belongs to the sheet, in order. */
    public static List<Variant> of(List<Recipe> recipes, PartRules rules, OpenSheet sheet) {
        return recipes.stream()
                .filter(recipe -> recipe.sheets().includes(sheet.entry().name()))
                .map(recipe -> new Variant(recipe, rules, sheet))
                .toList();
    }

    public Recipe recipe() {
        return recipe;
    }

    public String name() {
        return recipe.name();
    }

    public boolean usesParts() {
        return recipe.usesParts();
    }

    public boolean usesFit() {
        return usesFit;
    }

    /** Whether a texel's colour is not enough to tint it. */
    public boolean needsShades() {
        return usesParts() || usesFit();
    }

    public Tinter tinter() {
        Tinter tinter = compiled.get();
        if (tinter == null) {
            tinter = new Tinter(recipe, rules, mode);
            compiled = new SoftReference<>(tinter);
        }
        return tinter;
    }

    /** The recolouring of texels of no part, which is all of it unless it {@link #needsShades}. */
    public Recolor recolor() {
        return tinter().forPart(0);
    }
}
