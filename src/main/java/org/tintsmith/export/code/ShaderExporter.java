package org.tintsmith.export.code;

import java.util.List;
import org.tintsmith.export.Fidelity;
import org.tintsmith.part.Part;
import org.tintsmith.recipe.Recipe;

/** A target whose shaders see a texel's colour and nothing else. */
public abstract class ShaderExporter extends CodeExporter {
    protected ShaderExporter(String id, String label, String description, String fileName) {
        super(id, label, description, fileName);
    }

    @Override
    public final Fidelity fidelity(Recipe recipe) {
        return Fidelity.EXACT;
    }

    /** Any part's paint or layers may take texels from the parts that the recipe names. */
    @Override
    public final Fidelity fidelity(Recipe recipe, List<Part> parts, boolean painted) {
        boolean layered = parts.stream().anyMatch(part -> !part.layers().isEmpty());
        String unseen = painted && layered ? "paint or layers" : painted ? "paint" : "layers";
        return recipe.usesParts() && (painted || layered)
                ? Fidelity.byColorOnly(
                        "a shader sees no " + unseen + "; bake it, or use the palette export, for an exact result")
                : Fidelity.EXACT;
    }
}
