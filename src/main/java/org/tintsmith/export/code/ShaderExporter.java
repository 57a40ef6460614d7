package org.tintsmith.export.code;

import java.util.List;
import java.util.function.Function;
import org.tintsmith.export.Fidelity;
import org.tintsmith.part.Part;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Progress;

/** A target whose shaders see a texel's colour and nothing else. */
public abstract class ShaderExporter extends CodeExporter {
    protected ShaderExporter(String id, String label, String description, String fileName) {
        super(id, label, description, fileName);
    }

    @Override
    public final boolean readsArt(Project project, List<Recipe> recipes) {
        return recipes.stream().anyMatch(Recipe::usesParts)
                && (PartEdits.hasPaint(project)
                        || project.parts().stream().anyMatch(part -> isLayered(part) || hasNoColors(part)));
    }

    @Override
    public final Function<Recipe, Fidelity> judge(List<Part> parts, List<OpenSprite> art, Progress progress) {
        if (art.isEmpty()) {
            return recipe -> withoutArt(recipe, parts);
        }
        MarkedTexels marked = new MarkedTexels(parts, art, progress);
        return recipe -> marked.spriteSpoiledBy(recipe)
                .map(sprite -> Fidelity.baked(
                        "a shader sees no paint or layers, and would get " + describe(sprite) + " wrong"))
                .orElse(Fidelity.EXACT);
    }

    /** Any part's layers may take texels from the parts that the recipe names. A part with no rule is made of paint. */
    private static Fidelity withoutArt(Recipe recipe, List<Part> parts) {
        return parts.stream()
                .filter(part -> isLayered(part)
                        ? recipe.usesParts()
                        : hasNoColors(part) && !recipe.lower(part.name()).equals(recipe.lower()))
                .findFirst()
                .map(part -> Fidelity.baked("a shader sees no " + (isLayered(part) ? "layers" : "paint")
                        + ", which the part \"" + part.name() + "\" needs, and there is no art to judge on"))
                .orElse(Fidelity.EXACT);
    }

    private static boolean isLayered(Part part) {
        return !part.layers().isEmpty();
    }

    private static boolean hasNoColors(Part part) {
        return part.colors().isEmpty() && part.ranges().isEmpty();
    }
}
