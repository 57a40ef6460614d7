package org.tintsmith.detect.relink;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A sprite's key as its numbers and the text around them. Keys with the same text form a series, such as the frames of
 * a file or the cells of a grid.
 */
record NumberedKey(String text, String series, List<Integer> numbers) {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    /** Frames in their order, and cells and islands row by row. */
    static final Comparator<NumberedKey> IN_ORDER = Comparator.comparing(NumberedKey::series)
            .thenComparing(NumberedKey::compareLastNumberFirst)
            .thenComparing(NumberedKey::text);

    static NumberedKey of(String key) {
        return new NumberedKey(
                key,
                NUMBER.matcher(key).replaceAll("\0"),
                NUMBER.matcher(key)
                        .results()
                        .map(number -> Integer.valueOf(number.group()))
                        .toList());
    }

    boolean isInSeriesWith(NumberedKey other) {
        return series.equals(other.series) && numbers.size() == other.numbers.size();
    }

    long distanceTo(NumberedKey other) {
        return IntStream.range(0, numbers.size())
                .mapToLong(i -> Math.abs(numbers.get(i) - other.numbers.get(i)))
                .sum();
    }

    /** This key, moved as {@code from} moved to become {@code to}. All three are of one series. */
    String movedLike(NumberedKey from, NumberedKey to) {
        Iterator<Integer> places = IntStream.range(0, numbers.size()).iterator();
        return NUMBER.matcher(text).replaceAll(digits -> {
            int i = places.next();
            String number = String.valueOf(numbers.get(i) + to.numbers.get(i) - from.numbers.get(i));
            boolean isPadded = digits.group().length() > 1 && digits.group().startsWith("0");
            return "0".repeat(isPadded ? Math.max(0, digits.group().length() - number.length()) : 0) + number;
        });
    }

    private int compareLastNumberFirst(NumberedKey other) {
        int order = Integer.compare(numbers.size(), other.numbers.size());
        for (int i = numbers.size() - 1; order == 0 && i >= 0; i--) {
            order = numbers.get(i).compareTo(other.numbers.get(i));
        }
        return order;
    }
}
