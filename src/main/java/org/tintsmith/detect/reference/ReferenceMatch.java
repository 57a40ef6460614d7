package org.tintsmith.detect.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tintsmith.detect.part.ArtMaterials;
import org.tintsmith.detect.part.FoundMaterial;
import org.tintsmith.detect.reference.MaterialGuess.Choice;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Part;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Tint;

/**
 * A recolour of one material of some art, after a material of a different drawing.
 *
 * @param part the source's material
 * @param verdict says which material was taken on each side
 * @param doubts why the guess may be wrong, a sentence for each reason. Empty if it is sure
 */
public record ReferenceMatch(Part part, Tint.Ramp ramp, String verdict, List<String> doubts) {
    /** A material with this much of what is inside the outline is all that the outline is drawn around. */
    private static final double SOLE = 0.9;

    /** Many sprites draw one material in hues this many degrees apart. */
    private static final double SOURCE_HUES = 28;
    /** One picture draws it in nearer hues. */
    private static final double REFERENCE_HUES = 12;
    /** Shades this near in lightness may play the same role. */
    private static final double AS_DARK = 0.15;

    /**
     * Each of {@code from} and {@code to} names a material, of the source and of the reference, or is blank for a guess.
     *
     * @throws Failure if a side has no material, or none of that name
     */
    public static ReferenceMatch of(
            List<PixelBuffer> source, Reference reference, String from, String to, Progress progress) {
        ArtMaterials art = ArtMaterials.whole(source, progress);
        if (art.all().isEmpty()) {
            throw new Failure("the source has no material to recolour: it is all clear or translucent.");
        }
        MaterialGuess own = new MaterialGuess(art.all(), reference.found().all(), SOURCE_HUES);
        MaterialGuess other = new MaterialGuess(reference.found().all(), art.all(), REFERENCE_HUES);
        Choice taken = to.isBlank() ? other.best() : Failure.about("the reference", () -> other.named(to));
        Choice changed = from.isBlank() ? own.best() : Failure.about("the source", () -> own.named(from));
        List<String> doubts = new ArrayList<>();
        if (to.isBlank() && !other.hasOwnMaterial()) {
            doubts.add("The reference has no main material that the source lacks.");
            taken = largest(other);
            // The least harm is to match a material with its own like.
            changed = from.isBlank() ? nearest(own, taken) : changed;
        } else if (from.isBlank() && !own.hasOwnMaterial()) {
            doubts.add("The source has no main material that the reference lacks.");
        } else {
            own.rival()
                    .filter(rival -> from.isBlank())
                    .ifPresent(rival -> doubts.add("The source's " + describe(rival) + " may be meant instead."));
            other.rival()
                    .filter(rival -> to.isBlank())
                    .ifPresent(rival -> doubts.add("The reference's " + describe(rival) + " may be meant instead."));
        }
        Map<Rgb, Double> before = colorsOf(changed, art, taken);
        Map<Rgb, Double> after = colorsOf(taken, reference.found(), changed);
        return new ReferenceMatch(
                partOf(changed, before.keySet(), art),
                Transfer.between(new Shading(before).evened(), new Shading(after).evened()),
                "the source's " + describe(changed) + " takes the reference's " + describe(taken),
                List.copyOf(doubts));
    }

    /**
     * An outline around this material alone counts as its darkest shade, if the other side's material has as dark a line
     * among its own shades.
     */
    private static Map<Rgb, Double> colorsOf(Choice choice, ArtMaterials side, Choice other) {
        Map<Rgb, Double> colors = new LinkedHashMap<>(choice.shares());
        double inside = side.all().stream().mapToDouble(FoundMaterial::share).sum();
        if (choice.share() >= SOLE * inside && !side.outline().isEmpty()) {
            double outline =
                    side.outline().values().stream().mapToDouble(share -> share).sum();
            double asDark =
                    new Shading(other.shares()).shareUpTo(new Shading(side.outline()).meanLightness() + AS_DARK);
            if (other.share() >= SOLE && 2 * asDark >= outline) {
                colors.putAll(side.outline());
            }
        }
        return colors;
    }

    private static Part partOf(Choice choice, Set<Rgb> colors, ArtMaterials art) {
        Part part = Part.named(choice.name());
        for (FoundMaterial material : choice.materials()) {
            part = art.addTo(part, material);
        }
        Set<Rgb> listed = new LinkedHashSet<>(part.colors());
        art.outline().keySet().stream().filter(colors::contains).forEach(listed::add);
        Set<Rgb> except = new LinkedHashSet<>(part.except());
        for (FoundMaterial whole : art.all()) {
            if (choice.materials().stream().anyMatch(material -> material.name().equals(whole.name()))) {
                List<Rgb> shared = whole.shares().keySet().stream()
                        .filter(color -> !colors.contains(color))
                        .toList();
                except.addAll(shared);
                shared.forEach(listed::remove);
            }
        }
        except.removeAll(listed);
        return part.withColors(listed).withExcept(except);
    }

    private static Choice largest(MaterialGuess guess) {
        return guess.choices().stream()
                .max(Comparator.comparingDouble(Choice::share))
                .orElseThrow();
    }

    private static Choice nearest(MaterialGuess guess, Choice to) {
        Shading wanted = new Shading(to.shares());
        return guess.choices().stream()
                .min(Comparator.comparingDouble(choice -> new Shading(choice.shares()).distanceTo(wanted)))
                .orElseThrow();
    }

    private static String describe(Choice choice) {
        return "\"" + choice.name() + "\" (" + Math.max(1, Math.round(100 * choice.share())) + "%)";
    }
}
