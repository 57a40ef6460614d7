package org.tintsmith.export.code;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tintsmith.export.Fidelity;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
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
        return recipes.stream().anyMatch(recipe -> recipe.usesParts() && !recipe.usesFit())
                && (PartEdits.hasPaint(project)
                        || project.parts().stream().anyMatch(part -> isLayered(part) || hasNoColors(part)));
    }

    @Override
    public final Function<Recipe, Fidelity> judge(
            PresetFile.Contents presets, List<OpenSprite> art, Progress progress) {
        MarkedTexels marked = new MarkedTexels(presets.parts(), art, progress);
        return recipe -> pastShaders(recipe)
                .or(() -> disagreement(recipe, presets))
                .orElseGet(() -> art.isEmpty()
                        ? withoutArt(recipe, partsFor(recipe, presets))
                        : marked.spriteSpoiledBy(recipe)
                                .map(sprite -> Fidelity.baked("a shader sees no paint or layers, and would get "
                                        + describe(sprite) + " wrong"))
                                .orElse(Fidelity.EXACT));
    }

    /** The parts that a recipe's shader tells apart: those of its first sheet, which serve the others too unless it must be baked. */
    protected static List<Part> partsFor(Recipe recipe, PresetFile.Contents presets) {
        return recipe.sheets().among(presets.sheets()).stream()
                .findFirst()
                .map(sheet -> rulesOn(sheet, presets))
                .orElse(presets.parts());
    }

    private static Optional<Fidelity> pastShaders(Recipe recipe) {
        if (recipe.usesFit()) {
            return Optional.of(Fidelity.baked("a shader sees one texel, and cannot fit a ramp to a sprite"));
        }
        return recipe.steps().stream()
                        .allMatch(step -> step.off() || step.step().isIdentity() || ShaderSteps.canRun(step.tint()))
                ? Optional.empty()
                : Optional.of(Fidelity.baked(
                        "a shader cannot follow an example past its own colours; the palette export can"));
    }

    private static List<Part> rulesOn(String sheet, PresetFile.Contents presets) {
        return Part.onSheet(presets.parts(), sheet).stream()
                .map(part -> part.withSheets(SheetScope.ALL))
                .toList();
    }

    /** A shader is not told which sheet it draws, so the recipe's parts must be the same colours on all of its sheets. */
    private static Optional<Fidelity> disagreement(Recipe recipe, PresetFile.Contents presets) {
        List<String> sheets = recipe.sheets().among(presets.sheets());
        List<Part> first = deciding(recipe, partsFor(recipe, presets));
        return sheets.stream()
                .filter(sheet -> !deciding(recipe, rulesOn(sheet, presets)).equals(first))
                .findFirst()
                .map(other -> Fidelity.baked("its parts differ between the sheets " + sheets.get(0) + " and " + other
                        + ", so no one shader serves both"));
    }

    /** The parts that the recipe treats specially, and those that can take a colour from them: an earlier one, or one with a list. */
    private static List<Part> deciding(Recipe recipe, List<Part> parts) {
        int end = IntStream.range(0, parts.size())
                .filter(index -> !recipe.lower(parts.get(index).name()).equals(recipe.lower()))
                .max()
                .orElse(-1);
        return IntStream.range(0, end < 0 ? 0 : parts.size())
                .filter(index -> index <= end || !parts.get(index).colors().isEmpty())
                .mapToObj(parts::get)
                .toList();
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
