package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.detect.reference.Reference;
import org.tintsmith.detect.reference.ReferenceMatch;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.tint.Step;
import picocli.CommandLine.Option;

/** The side of {@code match} that takes a material from a different drawing. */
final class ReferenceOptions {
    /** A larger source is judged by evenly spaced pages that hold about this many texels. */
    private static final long MAX_TEXELS = 1 << 24;

    @Option(
            names = "--from",
            paramLabel = "MATERIAL",
            description =
                    "With a different drawing as VARIANT: the material of BASE to recolour. The default is a guess.")
    private String from = "";

    @Option(
            names = "--to",
            paramLabel = "MATERIAL",
            description = "With a different drawing as VARIANT: its material to take. The default is a guess.")
    private String to = "";

    boolean namesMaterial() {
        return !from.isBlank() || !to.isBlank();
    }

    /** Adds the files that it reads to {@code read}, and warns of each doubt. */
    AddedPreset addPreset(
            PresetFile.Contents file, String name, Path source, Path reference, List<Path> read, Console console) {
        Artwork art = SheetFormat.read(source, Progress.NONE);
        Artwork finished = SheetFormat.read(reference, Progress.NONE);
        read.addAll(art.files());
        read.addAll(finished.files());
        List<PixelBuffer> pictures = sample(art, finished);
        Reference materials = Failure.in(
                reference, () -> new Reference(finished.pages().get(0).pixels(), Progress.NONE));
        ReferenceMatch match = Failure.about(
                source + " and " + reference, () -> ReferenceMatch.of(pictures, materials, from, to, Progress.NONE));
        match.doubts().forEach(doubt -> console.warn("unsure. " + doubt + " Name the materials with --from and --to."));
        return new AddedPreset(withPreset(file, name, match, pictures), match.verdict());
    }

    /**
     * A texel is in one part alone. So where another of the file's parts holds some of the material, the step lists the
     * material's colours instead, and neither preset takes from the other.
     */
    private static PresetFile.Contents withPreset(
            PresetFile.Contents file, String name, ReferenceMatch match, List<PixelBuffer> art) {
        Part part = file.parts().stream()
                .filter(known -> known.equals(match.part().withName(known.name())))
                .findFirst()
                .orElseGet(() -> match.part()
                        .withName(UniqueNames.beside(
                                file.parts().stream().map(Part::name),
                                match.part().name())));
        PartRules own = new PartRules(List.of(part));
        PartRules others = new PartRules(
                file.parts().stream().filter(known -> !known.equals(part)).toList());
        List<Integer> held = art.stream()
                .flatMapToInt(picture -> Arrays.stream(picture.toArray()))
                .distinct()
                .filter(pixel -> Argb.alpha(pixel) > 0 && own.numberOf(pixel, Mark.NONE) > 0)
                .boxed()
                .toList();
        Recipe recipe = Recipe.ORIGINAL.withName(name);
        if (held.stream().anyMatch(pixel -> others.numberOf(pixel, Mark.NONE) > 0)) {
            Set<Rgb> colors = held.stream().map(Rgb::of).collect(Collectors.toCollection(LinkedHashSet::new));
            return file.withRecipe(recipe.withSteps(List.of(new RecipeStep(new Step(match.ramp(), colors)))));
        }
        return file.withParts(file.parts().contains(part) ? file.parts() : Lists.appended(file.parts(), part))
                .withRecipe(recipe.withSteps(
                        List.of(new RecipeStep(new Step(match.ramp())).withParts(List.of(part.name())))));
    }

    /** The reference may lie in the source's folder, and is no part of the source. */
    private static List<PixelBuffer> sample(Artwork art, Artwork reference) {
        long texels =
                art.pages().stream().mapToLong(page -> page.bounds().area()).sum();
        int stride = (int) (texels / MAX_TEXELS) + 1;
        int[] finished = reference.pages().get(0).pixels().toArray();
        return IntStream.iterate(0, index -> index < art.pages().size(), index -> index + stride)
                .mapToObj(index -> art.pages().get(index).pixels())
                .filter(pixels -> art.pages().size() == 1 || !Arrays.equals(pixels.toArray(), finished))
                .toList();
    }
}
