package org.tintsmith.detect.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tintsmith.detect.part.FoundMaterial;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Failure;

/**
 * Guesses which material of one side a recolour is about. What both sides have, such as a wooden haft, is not: the answer
 * is the largest material that the other side lacks.
 */
final class MaterialGuess {
    /** At this distance from a material's shades, a colour is more unlike it than like it. */
    private static final double LIKENESS = 0.03;
    /** From this novelty, the other side lacks a material. */
    private static final double NEW = 0.3;
    /** A runner-up with this much of the winner's claim makes the guess unsure. */
    private static final double CLOSE = 0.5;
    /** A material with less claim than this is a detail, or is on both sides. */
    private static final double MIN_CLAIM = 0.03;

    /** What is left of a material's claim if the other side has some in the very same colours. */
    private static final double SHARED = 0.35;

    private static final double DETAIL = 0.04;
    private static final double MIN_SPLIT = 0.08;
    private static final int MAX_CANDIDATES = 24;

    /** {@code novelty} runs from 0, where the other side has as much of the material, to 1, where it has none. */
    private record Candidate(FoundMaterial material, double novelty) {}

    /** Materials that are taken as one, the largest first. */
    record Choice(List<FoundMaterial> materials, double claim) {
        String name() {
            return materials.get(0).name();
        }

        double share() {
            return materials.stream().mapToDouble(FoundMaterial::share).sum();
        }

        Map<Rgb, Double> shares() {
            Map<Rgb, Double> shares = new LinkedHashMap<>();
            materials.forEach(material -> shares.putAll(material.shares()));
            return shares;
        }
    }

    private final List<Choice> choices;

    /**
     * Both lists have the largest first, and {@code own} is not empty. Materials that the other side lacks are taken as
     * one if they are within {@code sameHue} degrees.
     */
    MaterialGuess(List<FoundMaterial> own, List<FoundMaterial> other, double sameHue) {
        List<Shading.Shade> others =
                other.stream().flatMap(material -> shadesOf(material).stream()).toList();
        Map<Candidate, List<Candidate>> groups = new LinkedHashMap<>();
        Set<Rgb> known = other.stream()
                .flatMap(material -> material.shares().keySet().stream())
                .collect(Collectors.toSet());
        for (FoundMaterial whole : own.subList(0, Math.min(MAX_CANDIDATES, own.size()))) {
            FoundMaterial material = without(known, whole);
            Candidate candidate =
                    new Candidate(material, novelty(material, others) * (isDrawnIn(other, material) ? SHARED : 1));
            Candidate leader = groups.keySet().stream()
                    .filter(larger -> Math.min(larger.novelty, candidate.novelty) >= NEW
                            && larger.material.hasHueOf(material, sameHue))
                    .findFirst()
                    .orElse(candidate);
            groups.computeIfAbsent(leader, first -> new ArrayList<>()).add(candidate);
        }
        choices = groups.values().stream()
                .map(group -> new Choice(
                        group.stream().map(Candidate::material).toList(),
                        group.stream()
                                .mapToDouble(member -> member.material.share() * member.novelty)
                                .sum()))
                .sorted(Comparator.comparingDouble(Choice::claim).reversed())
                .toList();
    }

    Choice best() {
        return choices.get(0);
    }

    /** The likeliest first. */
    List<Choice> choices() {
        return choices;
    }

    /** @throws Failure if no material has this name */
    Choice named(String name) {
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new Failure("it has no material \"" + name + "\". It has: "
                        + choices.stream().map(Choice::name).collect(Collectors.joining(", ")) + "."));
    }

    /** Whether it has a material, bigger than a detail, that the other side lacks. */
    boolean hasOwnMaterial() {
        return best().claim >= MIN_CLAIM;
    }

    /** Another material that would do nearly as well. */
    Optional<Choice> rival() {
        return choices.stream().skip(1).findFirst().filter(second -> second.claim >= CLOSE * best().claim);
    }

    /**
     * Bronze and wood can look like one material. If the other side has some of its very colours, those are the wood.
     * Greys are the same in all art, so they say nothing.
     */
    private static FoundMaterial without(Set<Rgb> known, FoundMaterial material) {
        Map<Rgb, Double> rest = new LinkedHashMap<>(material.shares());
        rest.keySet().removeAll(known);
        FoundMaterial own = material.withShares(rest);
        double left = own.share() / material.share();
        return material.isMetal() || left < MIN_SPLIT || left > 1 - MIN_SPLIT ? material : own;
    }

    /** Whether the other side uses this material's very colours, for more than a detail. */
    private static boolean isDrawnIn(List<FoundMaterial> other, FoundMaterial material) {
        double share = other.stream()
                .flatMap(theirs -> theirs.shares().entrySet().stream())
                .filter(color -> material.shares().containsKey(color.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .sum();
        return !material.isMetal() && share >= DETAIL;
    }

    /** Shade by shade, how much more of it this side has than the other. */
    private static double novelty(FoundMaterial material, List<Shading.Shade> others) {
        List<Shading.Shade> own = shadesOf(material);
        double novel = 0;
        for (Shading.Shade shade : own) {
            double shared = Math.min(1, amountLike(shade, others) / amountLike(shade, own));
            novel += shade.share() * Math.pow(1 - Math.sqrt(shared), 2);
        }
        return novel / material.share();
    }

    private static double amountLike(Shading.Shade shade, List<Shading.Shade> shades) {
        return shades.stream()
                .mapToDouble(other ->
                        other.share() * Math.exp(-Math.pow(shade.distanceTo(other.color()) / LIKENESS, 2)))
                .sum();
    }

    /** With their shares of the whole art. */
    private static List<Shading.Shade> shadesOf(FoundMaterial material) {
        double whole = material.share();
        return new Shading(material.shares())
                .shades().stream()
                        .map(shade -> new Shading.Shade(shade.color(), shade.share() * whole, shade.rank()))
                        .toList();
    }
}
