package org.tintsmith.project;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One option of an export target. Its flag, its control in the dialog and its key in a project all come from here.
 *
 * @param flag on the command line. A {@link Kind#FLAG}'s turns it on, or off if it starts with "--no-"
 * @param defaultValue is always valid. A number's may lie outside the bounds, and then means "not set"
 */
public record ExportOption<T>(
        Kind kind,
        String key,
        String flag,
        String label,
        String help,
        Class<T> type,
        T defaultValue,
        double min,
        double max,
        List<String> choices) {
    /** What sort of value an option takes. */
    public enum Kind {
        FLAG,
        WHOLE,
        DECIMAL,
        CHOICE,
        TEXT
    }

    public static ExportOption<Boolean> flag(String key, String flag, String label, String help, boolean defaultValue) {
        return new ExportOption<>(Kind.FLAG, key, flag, label, help, Boolean.class, defaultValue, 0, 0, List.of());
    }

    public static ExportOption<Integer> whole(
            String key, String flag, String label, String help, int defaultValue, int min, int max) {
        return new ExportOption<>(Kind.WHOLE, key, flag, label, help, Integer.class, defaultValue, min, max, List.of());
    }

    public static ExportOption<Double> decimal(
            String key, String flag, String label, String help, double defaultValue, double min, double max) {
        return new ExportOption<>(
                Kind.DECIMAL, key, flag, label, help, Double.class, defaultValue, min, max, List.of());
    }

    /** The first choice is the default. Choices are in lower case, and are read in either. */
    public static ExportOption<String> choice(
            String key, String flag, String label, String help, List<String> choices) {
        return new ExportOption<>(Kind.CHOICE, key, flag, label, help, String.class, choices.get(0), 0, 0, choices);
    }

    public static ExportOption<String> text(String key, String flag, String label, String help, String defaultValue) {
        return new ExportOption<>(Kind.TEXT, key, flag, label, help, String.class, defaultValue, 0, 0, List.of());
    }

    /** The value that a text stands for, if it is the default or keeps to the rule. */
    public Optional<T> parse(String text) {
        if (text.equals(defaultValue.toString())) {
            return Optional.of(defaultValue);
        }
        String word = text.toLowerCase(Locale.ROOT);
        Optional<?> value = switch (kind) {
            case FLAG ->
                word.equals("true") || word.equals("false") ? Optional.of(Boolean.valueOf(word)) : Optional.empty();
            case WHOLE ->
                number(text).filter(number -> number == Math.rint(number)).map(Double::intValue);
            case DECIMAL -> number(text);
            case CHOICE -> Optional.of(word).filter(choices::contains);
            case TEXT -> Optional.of(text);
        };
        return value.map(type::cast);
    }

    public boolean isInBounds(double number) {
        return number >= min && number <= max;
    }

    /** What a value must be, such as "from 0 to 256". */
    public String rule() {
        return switch (kind) {
            case FLAG -> "true or false";
            case WHOLE, DECIMAL -> "from " + plain(min) + " to " + plain(max);
            case CHOICE -> "one of " + String.join(", ", choices);
            case TEXT -> "text";
        };
    }

    /** A number with all its digits, and no exponent or trailing zeros. */
    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private Optional<Double> number(String text) {
        try {
            double number = Double.parseDouble(text) + 0.0;
            return isInBounds(number) || number == ((Number) defaultValue).doubleValue()
                    ? Optional.of(number)
                    : Optional.empty();
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }
}
