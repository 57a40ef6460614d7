package org.tintsmith.export.engine.godot;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tintsmith.project.ExportOption;

/** How each version of Godot spells the parts of a text resource. */
enum GodotSyntax {
    VERSION_3(2, "Texture"),
    VERSION_4(3, "Texture2D");

    private static final Pattern ESCAPED = Pattern.compile("[\"\\\\\\p{Cc}]");

    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}&&[\\x00-\\uffff]]");

    private final int format;
    private final String textureType;

    GodotSyntax(int format, String textureType) {
        this.format = format;
        this.textureType = textureType;
    }

    int version() {
        return this == VERSION_3 ? 3 : 4;
    }

    /** The value that chooses this version, in each flag. */
    String engineId() {
        return "godot" + version();
    }

    String shaderEnding() {
        return this == VERSION_3 ? ".shader" : ".gdshader";
    }

    /** The number that a text resource's header gives as its format. */
    int format() {
        return format;
    }

    String header(int resources) {
        return "[gd_resource type=\"SpriteFrames\" load_steps=" + (resources + 1) + " format=" + format + "]\n\n";
    }

    /** The path is relative to the resource, so that the folder may lie anywhere in a game. */
    String image(String path, int number) {
        return "[ext_resource type=\"" + textureType + "\" path=" + quoted(path) + " id=" + id(number) + "]\n";
    }

    String id(int number) {
        return this == VERSION_3 ? String.valueOf(number) : "\"" + number + "\"";
    }

    String name(String text) {
        return (this == VERSION_3 ? "" : "&") + quoted(text);
    }

    /** The lines that give a resource these values for {@code get_meta}. */
    String metadata(Map<String, String> values) {
        return this == VERSION_3
                ? "__meta__ = " + dictionary(values) + "\n"
                : values.entrySet().stream()
                        .map(entry -> "metadata/" + entry.getKey() + " = " + entry.getValue() + "\n")
                        .collect(Collectors.joining());
    }

    static String dictionary(Map<String, String> values) {
        return values.entrySet().stream()
                .map(entry -> quoted(entry.getKey()) + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** Such as {@code Rect2(0, 0, 16, 16)}. */
    static String value(String type, double... numbers) {
        return Arrays.stream(numbers).mapToObj(ExportOption::plain).collect(Collectors.joining(", ", type + "(", ")"));
    }

    static String decimal(double number) {
        String plain = ExportOption.plain(number);
        return plain.contains(".") ? plain : plain + ".0";
    }

    /** GDScript refuses a mark of text direction even in a string, unless it is escaped. */
    static String quotedInScript(String text) {
        return INVISIBLE.matcher(quoted(text)).replaceAll(GodotSyntax::escaped);
    }

    static String quoted(String text) {
        return '"' + ESCAPED.matcher(text).replaceAll(GodotSyntax::escaped) + '"';
    }

    private static String escaped(MatchResult found) {
        char letter = found.group().charAt(0);
        return Matcher.quoteReplacement(
                letter == '"' || letter == '\\'
                        ? "\\" + letter
                        : "\\u" + HexFormat.of().toHexDigits(letter));
    }
}
