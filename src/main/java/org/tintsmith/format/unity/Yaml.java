package org.tintsmith.format.unity;

import com.google.common.primitives.Doubles;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tintsmith.format.io.TextFile;

/**
 * A value in one of Unity's YAML files: a scalar, a list or a map. It can be changed. A scalar is kept as its text, since
 * only Unity knows its type, and a 64-bit id or a guid would not survive as a number.
 */
public final class Yaml {
    /** Unity keeps numbers as floats, and writes them with seven to nine digits. */
    private static final double FLOAT_PRECISION = 2e-6;

    /** What a value is, and how it is written. */
    enum Kind {
        PLAIN,
        QUOTED,
        NUMBER,
        LIST,
        MAP,
        /** A map on one line, as Unity writes vectors and references. */
        INLINE_MAP
    }

    private final Kind kind;
    private final String text;
    private final int line;
    private final List<Yaml> items = new ArrayList<>();
    private final Map<String, Yaml> members = new LinkedHashMap<>();

    Yaml(Kind kind, String text, int line) {
        this.kind = kind;
        this.text = text;
        this.line = line;
    }

    /** A whole number, a guid or one of Unity's own words. Never a user's text. */
    public static Yaml plain(Object value) {
        return new Yaml(Kind.PLAIN, value.toString(), 0);
    }

    public static Yaml quoted(String text) {
        return new Yaml(Kind.QUOTED, text, 0);
    }

    public static Yaml decimal(double value) {
        return new Yaml(
                Kind.NUMBER,
                new BigDecimal(Float.toString((float) value))
                        .stripTrailingZeros()
                        .toPlainString(),
                0);
    }

    public static Yaml list(List<Yaml> items) {
        Yaml list = new Yaml(Kind.LIST, "", 0);
        list.items.addAll(items);
        return list;
    }

    public static Yaml map() {
        return new Yaml(Kind.MAP, "", 0);
    }

    public static Yaml inlineMap() {
        return new Yaml(Kind.INLINE_MAP, "", 0);
    }

    Kind kind() {
        return kind;
    }

    public boolean isMap() {
        return kind == Kind.MAP || kind == Kind.INLINE_MAP;
    }

    /** Empty for a list or a map. */
    public String text() {
        return text;
    }

    /** A list's own items, which may be changed. */
    public List<Yaml> items() {
        return items;
    }

    /** A map's own members, which may be changed. */
    public Map<String, Yaml> members() {
        return members;
    }

    public boolean has(String key) {
        return members.containsKey(key);
    }

    /** A missing member reads as an empty scalar. */
    public Yaml get(String key) {
        Yaml member = members.get(key);
        return member == null ? new Yaml(Kind.PLAIN, "", line) : member;
    }

    /** Throws a {@link Failure} that names the line, unless the member is a number. */
    public double number(String key) {
        return TextFile.number("line " + get(key).line + ": \"" + key + "\"", get(key).text);
    }

    public double number(String key, double fallback) {
        return has(key) ? number(key) : fallback;
    }

    public Yaml put(String key, Yaml value) {
        members.put(key, value);
        return this;
    }

    public Yaml put(String key, long value) {
        return put(key, plain(value));
    }

    /** Whether this says all that {@code wanted} does. A map may say more, and a number may differ as a float's rounding does. */
    public boolean holds(Yaml wanted) {
        return switch (wanted.kind) {
            case PLAIN, QUOTED -> text.equals(wanted.text);
            case NUMBER -> {
                Double own = Doubles.tryParse(text);
                double other = Double.parseDouble(wanted.text);
                yield own != null && Math.abs(own - other) <= FLOAT_PRECISION * Math.max(1, Math.abs(other));
            }
            case LIST ->
                items.size() == wanted.items.size()
                        && IntStream.range(0, items.size())
                                .allMatch(i -> items.get(i).holds(wanted.items.get(i)));
            case MAP, INLINE_MAP ->
                wanted.members.entrySet().stream()
                        .allMatch(member -> get(member.getKey()).holds(member.getValue()));
        };
    }

    /** Takes the members of {@code wanted} at every depth, and keeps all others. Returns whether that changed what it says. */
    public boolean merge(Yaml wanted) {
        boolean changes = !holds(wanted);
        wanted.members.forEach((key, value) -> {
            if (value.isMap() && get(key).isMap()) {
                get(key).merge(value);
            } else if (!has(key) || !get(key).holds(value)) {
                put(key, value);
            }
        });
        return changes;
    }
}
