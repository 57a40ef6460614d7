package org.tintsmith.format.unity;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes YAML in Unity's own layout. Unity reads only a part of the language, so a general writer will not do. */
public final class YamlWriter {
    private static final Pattern PLAIN_KEY = Pattern.compile("(?i)(?!(?:true|false|yes|no|on|off|null)$)[a-z_]\\w*");
    private static final Pattern ESCAPED = Pattern.compile("[^ -~]|[\"\\\\]");

    /** The one map whose keys are numbers, those of Unity's classes. Any other key of digits is a name. */
    private static final String BY_CLASS = "first";

    private final StringBuilder out = new StringBuilder();

    private YamlWriter() {}

    public static String text(Yaml map) {
        YamlWriter writer = new YamlWriter();
        writer.writeMap(map, "", "", false);
        return writer.out.toString();
    }

    /** In double quotes and in ASCII, which makes it a string in C# too. */
    public static String quoted(String text) {
        return '"'
                + ESCAPED.matcher(text)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(escape(found.group().codePointAt(0))))
                + '"';
    }

    private static String escape(int letter) {
        if (letter == '"' || letter == '\\') {
            return "\\" + (char) letter;
        }
        return Character.isBmpCodePoint(letter) ? "\\u%04X".formatted(letter) : "\\U%08X".formatted(letter);
    }

    private void writeMap(Yaml map, String firstIndent, String indent, boolean isByClass) {
        String before = firstIndent;
        for (Map.Entry<String, Yaml> member : map.members().entrySet()) {
            Yaml value = member.getValue();
            out.append(before)
                    .append(isByClass && member.getKey().matches("\\d+") ? member.getKey() : key(member.getKey()))
                    .append(':');
            before = indent;
            if (isBlock(value)) {
                out.append('\n');
                writeMap(value, indent + "  ", indent + "  ", member.getKey().equals(BY_CLASS));
            } else if (!value.items().isEmpty()) {
                out.append('\n');
                writeItems(value, indent);
            } else {
                out.append(' ').append(inline(value)).append('\n');
            }
        }
    }

    private void writeItems(Yaml list, String indent) {
        for (Yaml item : list.items()) {
            if (isBlock(item)) {
                writeMap(item, indent + "- ", indent + "  ", false);
            } else if (!item.items().isEmpty()) {
                out.append(indent).append("-\n");
                writeItems(item, indent + "  ");
            } else {
                out.append(indent).append("- ").append(inline(item)).append('\n');
            }
        }
    }

    private static boolean isBlock(Yaml value) {
        return value.kind() == Yaml.Kind.MAP && !value.members().isEmpty();
    }

    private static String key(String text) {
        return PLAIN_KEY.matcher(text).matches() ? text : quoted(text);
    }

    private static String inline(Yaml value) {
        return switch (value.kind()) {
            case PLAIN, NUMBER -> value.text();
            case QUOTED -> quoted(value.text());
            case LIST -> value.items().stream().map(YamlWriter::inline).collect(joining(", ", "[", "]"));
            case MAP, INLINE_MAP ->
                value.members().entrySet().stream()
                        .map(member -> key(member.getKey()) + ": " + inline(member.getValue()))
                        .collect(joining(", ", "{", "}"));
        };
    }
}
