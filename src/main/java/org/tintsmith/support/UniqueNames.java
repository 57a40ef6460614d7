package org.tintsmith.support;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Hands out distinct names. A name that is taken gets a separator and 2, 3, and so on. */
public final class UniqueNames {
    private final String separator;
    private final UnaryOperator<String> fold;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();

    public UniqueNames(String separator) {
        this(separator, UnaryOperator.identity());
    }

    /** Two names count as one if {@code fold} makes them equal. */
    public UniqueNames(String separator, UnaryOperator<String> fold) {
        this.separator = separator;
        this.fold = fold;
    }

    /** {@code wanted}, or if that is one of {@code others}, the same with the next free number after a space. */
    public static String beside(Stream<String> others, String wanted) {
        return beside(others, wanted, UnaryOperator.identity());
    }

    /** The same, where two names count as one if {@code fold} makes them equal. */
    public static String beside(Stream<String> others, String wanted, UnaryOperator<String> fold) {
        UniqueNames names = new UniqueNames(" ", fold);
        others.map(fold).forEach(names.taken::add);
        boolean countsOn =
                names.taken.contains(fold.apply(wanted)) && names.taken.contains(fold.apply(unnumbered(wanted)));
        return names.claim(countsOn ? unnumbered(wanted) : wanted);
    }

    private static String unnumbered(String name) {
        return name.replaceFirst(" \\d+$", "");
    }

    public String claim(String wanted) {
        return claim(wanted, "");
    }

    /** The number, if one is needed, goes between {@code stem} and {@code ending}. */
    public String claim(String stem, String ending) {
        String name = stem + ending;
        String wanted = fold.apply(name);
        for (String folded = wanted; !taken.add(folded); folded = fold.apply(name)) {
            name = stem + separator + (lastNumber.merge(wanted, 1, Integer::sum) + 1) + ending;
        }
        return name;
    }
}
