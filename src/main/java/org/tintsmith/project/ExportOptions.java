package org.tintsmith.project;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Words;

/**
 * The values of an export's options, as text by key. Each target reads the ones that concern it, and the rest are kept.
 * An option at its default is left out. A stored value may be wrong: it is judged when it is read.
 */
public record ExportOptions(Map<String, String> values) {
    public static final ExportOptions DEFAULT = new ExportOptions(Map.of());

    public ExportOptions {
        values = Map.copyOf(values);
    }

    /** Throws a {@link Failure} if the stored value breaks the option's rule. */
    public <T> T get(ExportOption<T> option) {
        return option.parse(text(option))
                .orElseThrow(() -> new Failure(
                        Words.capitalised(problem(option).orElseThrow()) + ". Change it in the export's settings."));
    }

    /** The value as it is stored, right or wrong. */
    public String text(ExportOption<?> option) {
        return values.getOrDefault(option.key(), option.defaultValue().toString());
    }

    /** A clause that says what is wrong with the stored value, if anything is. */
    public Optional<String> problem(ExportOption<?> option) {
        return option.parse(text(option)).isPresent()
                ? Optional.empty()
                : Optional.of(
                        "the export's \"" + option.key() + "\" is " + text(option) + ", and must be " + option.rule());
    }

    public <T> ExportOptions with(ExportOption<T> option, T value) {
        return withText(option, String.valueOf(value));
    }

    public ExportOptions withText(ExportOption<?> option, String text) {
        Map<String, String> changed = new HashMap<>(values);
        changed.put(option.key(), option.parse(text).map(String::valueOf).orElse(text));
        changed.remove(option.key(), option.defaultValue().toString());
        return new ExportOptions(changed);
    }
}
