package org.tintsmith.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Lists;

/**
 * A JSON value that knows its key and line, so that a complaint can point at it. Members keep their order, repeated
 * keys too. Comments and trailing commas are accepted, since people type them.
 */
public final class Json {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private final String key;
    private final int line;
    private final int endLine;
    private final JsonToken kind;
    private final String scalar;
    private final List<Json> children;

    private Json(JsonParser parser, String key, Set<String> skipped) throws IOException {
        this.key = key;
        line = parser.currentTokenLocation().getLineNr();
        kind = parser.currentToken();
        scalar = kind.isStructStart() ? "" : parser.getText();
        List<Json> found = new ArrayList<>();
        while (kind.isStructStart() && !parser.nextToken().isStructEnd()) {
            String childKey = key;
            if (isObject()) {
                childKey = parser.currentName();
                parser.nextToken();
            }
            if (skipped.contains(childKey)) {
                parser.skipChildren();
            } else {
                found.add(new Json(parser, childKey, Set.of()));
            }
        }
        children = List.copyOf(found);
        endLine = parser.currentTokenLocation().getLineNr();
    }

    private Json(String key, int line, int endLine, JsonToken kind, String scalar, List<Json> children) {
        this.key = key;
        this.line = line;
        this.endLine = endLine;
        this.kind = kind;
        this.scalar = scalar;
        this.children = children;
    }

    public static Json read(Path file) {
        return readWithout(file, Set.of());
    }

    /** Passes over these members of the outermost object, so that they take no memory. */
    public static Json readWithout(Path file, Set<String> skipped) {
        return TextFile.parse(file, in -> parse(in, skipped));
    }

    /** An entry of an archive, whose name starts any failure to parse it. */
    public static Json parse(String entry, byte[] bytes) {
        return TextFile.parse(entry, bytes, in -> parse(in, Set.of()));
    }

    public static Json parse(String text) {
        return parse(text.getBytes(UTF_8));
    }

    public static Json parse(byte[] bytes) {
        try {
            return parse(new ByteArrayInputStream(bytes), Set.of());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Refuses a file in which the containers under {@code key} hold too many sprites, without building anything. */
    public static void checkSpriteCount(Path file, String key) {
        TextFile.parse(
                file,
                in -> withParser(in, parser -> {
                    long count = 0;
                    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                        if (token.isStructStart() && key.equals(parser.currentName())) {
                            while (!parser.nextToken().isStructEnd()) {
                                Limits.checkSprites(parser.currentToken().isStructStart() ? ++count : count);
                                parser.skipChildren();
                            }
                        }
                    }
                    return count;
                }));
    }

    private static Json parse(InputStream in, Set<String> skipped) throws IOException {
        return withParser(in, parser -> {
            if (parser.nextToken() == null) {
                throw new Failure("the file is empty.");
            }
            Json root = new Json(parser, "", skipped);
            if (parser.nextToken() != null) {
                throw new Failure(
                        "line " + parser.currentTokenLocation().getLineNr() + ": text follows the end of the JSON.");
            }
            return root;
        });
    }

    private interface Reading<T> {
        T from(JsonParser parser) throws IOException;
    }

    private static <T> T withParser(InputStream in, Reading<T> reading) throws IOException {
        try (JsonParser parser = FACTORY.createParser(in)) {
            return reading.from(parser);
        } catch (JsonProcessingException broken) {
            String cause = broken.getOriginalMessage().replaceAll("\\s*\\([^()]*\\[Source:.*|: enable `.*", "");
            String where = broken.getLocation() == null
                    ? ""
                    : "line " + broken.getLocation().getLineNr() + ": ";
            if (cause.contains("character ('<'")) {
                throw new Failure(
                        where + "it is not valid JSON. A \"<\" stands here, as in an unresolved merge conflict.");
            }
            if (cause.contains("end-of-input")) {
                throw new Failure(
                        where + "the JSON is cut short, or is not UTF-8 text. Save or export the file again.");
            }
            throw new Failure(where
                    + (cause.contains("UTF-8")
                            ? "it is not UTF-8 text. Save it as UTF-8."
                            : "it is not valid JSON (" + cause + ")."));
        }
    }

    /** The key of this member, or of the list that this item is in. */
    public String key() {
        return key;
    }

    /** The line on which it starts, from 1. It is 0 for a value that was added after reading. */
    public int line() {
        return line;
    }

    int endLine() {
        return endLine;
    }

    /** Its members or items; none if it is a single value. */
    List<Json> children() {
        return children;
    }

    /** A single value as it is written; empty for an object or a list. */
    public String scalar() {
        return scalar;
    }

    public boolean isObject() {
        return kind == JsonToken.START_OBJECT;
    }

    public boolean isList() {
        return kind == JsonToken.START_ARRAY;
    }

    public List<Json> members() {
        return childrenIf(isObject(), "an object, in { }");
    }

    /** The members of an object that is a table. It refuses a key that stands twice. */
    public List<Json> distinctMembers() {
        Map<String, Json> seen = new HashMap<>();
        for (Json member : members()) {
            member.refuseRepeatOf(seen.put(member.key, member));
        }
        return children;
    }

    public List<Json> items() {
        return childrenIf(isList(), "a list, in [ ]");
    }

    /** A member that is null counts as missing. It refuses a key that stands twice. */
    public Optional<Json> find(String wanted) {
        Json found = null;
        for (Json member : members()) {
            if (member.key.equals(wanted)) {
                member.refuseRepeatOf(found);
                found = member;
            }
        }
        return Optional.ofNullable(found).filter(member -> member.kind != JsonToken.VALUE_NULL);
    }

    public Json get(String wanted) {
        return find(wanted)
                .orElseThrow(() -> new Failure("line " + line + ": the field \"" + wanted + "\" is missing."));
    }

    /** The items of a list that may be left out. */
    public List<Json> itemsOf(String wanted) {
        return find(wanted).map(Json::items).orElse(List.of());
    }

    /** Refuses any other key. */
    public void allowOnly(String... keys) {
        allowOnly(List.of(keys), List.of());
    }

    /** Refuses any key that is in neither list. */
    public void allowOnly(List<String> keys, List<String> others) {
        for (Json member : members()) {
            if (!keys.contains(member.key) && !others.contains(member.key)) {
                throw member.failure("is not known here; the fields are "
                        + Stream.concat(keys.stream(), others.stream()).collect(joining(", ")));
            }
        }
    }

    /** A string, or a number or a boolean as it is written. */
    public String text() {
        if (kind.isStructStart() || kind == JsonToken.VALUE_NULL) {
            throw failure("must be a single value");
        }
        return scalar;
    }

    /** Some exporters write numbers and booleans as strings, so those are taken too. */
    public double number() {
        String text = text();
        return Failure.about("line " + line, () -> TextFile.number("\"" + key + "\"", text));
    }

    public int rounded() {
        return (int) Math.round(number());
    }

    public int wholeNumber(int min, int max) {
        double value = kind.isNumeric() ? Double.parseDouble(scalar) : number();
        if (value != Math.rint(value) || value < min || value > max) {
            throw failure("is " + scalar + ", and must be a whole number from " + min + " to " + max);
        }
        return (int) value;
    }

    public boolean isTrue() {
        if (!text().equalsIgnoreCase("true") && !text().equalsIgnoreCase("false")) {
            throw failure("must be true or false");
        }
        return Boolean.parseBoolean(scalar);
    }

    public Rgb color() {
        return checked(() -> Rgb.parse(text()));
    }

    /** Runs {@code conversion}, and blames this value if it finds an argument illegal. */
    public <T> T checked(Supplier<T> conversion) {
        try {
            return conversion.get();
        } catch (IllegalArgumentException refused) {
            throw failure("is wrong: " + refused.getMessage());
        }
    }

    /** {@code complaint} is the rest of a sentence that starts with this field. */
    public Failure failure(String complaint) {
        return new Failure("line " + line + ": " + (key.isEmpty() ? "the file" : "the field \"" + key + "\"") + " "
                + complaint + ".");
    }

    /** Gives the file's version, after refusing a file that is not of this format, or is of a later version. */
    public int requireFormat(String format, int newestVersion) {
        Json declared = get("format");
        if (!declared.text().equals(format)) {
            throw declared.failure("is \"" + declared.text() + "\", and must be \"" + format + "\"");
        }
        Json version = get("version");
        if (version.wholeNumber(1, Integer.MAX_VALUE) > newestVersion) {
            throw version.failure(
                    "is " + version.text() + ": the file is from a later Tintsmith, and this one reads up to version "
                            + newestVersion + ". Update Tintsmith to open it");
        }
        return version.rounded();
    }

    public Json withKey(String newKey) {
        return new Json(newKey, line, endLine, kind, scalar, children);
    }

    /** This object with a member that is text. */
    public Json with(String memberKey, String text) {
        int at = find(memberKey).map(Json::line).orElse(0);
        return with(memberKey, new Json(memberKey, at, at, JsonToken.VALUE_STRING, text, List.of()));
    }

    public Json with(String memberKey, boolean value) {
        return with(memberKey, parse(String.valueOf(value)));
    }

    /** This object with a member that is a list of texts. */
    public Json with(String memberKey, List<String> texts) {
        return with(
                memberKey,
                new Json(
                        memberKey,
                        0,
                        0,
                        JsonToken.START_ARRAY,
                        "",
                        texts.stream()
                                .map(text -> new Json(memberKey, 0, 0, JsonToken.VALUE_STRING, text, List.of()))
                                .toList()));
    }

    /** This object with a member, which replaces any of that key in its place. */
    public Json with(String memberKey, Json value) {
        Json member = value.withKey(memberKey);
        return members().stream().anyMatch(old -> old.key.equals(memberKey))
                ? changeChildren(old -> old.key.equals(memberKey) ? member : old)
                : withChildren(Lists.appended(children, member));
    }

    public Json without(String memberKey) {
        return withChildren(members().stream()
                .filter(member -> !member.key.equals(memberKey))
                .toList());
    }

    /** This object with an item at the start of one of its lists, which it need not have had. */
    public Json withFirstItem(String listKey, Json item) {
        Json list =
                find(listKey).orElse(new Json(listKey, item.line, item.endLine, JsonToken.START_ARRAY, "", List.of()));
        return with(listKey, list.withChildren(Lists.inserted(list.items(), 0, item)));
    }

    /** This object with each item of one of its lists changed, if it has that list. */
    public Json changeItems(String listKey, UnaryOperator<Json> change) {
        return find(listKey)
                .map(list -> with(listKey, list.changeChildren(change)))
                .orElse(this);
    }

    /** This object or list with each member or item changed. */
    public Json changeChildren(UnaryOperator<Json> change) {
        return withChildren(children.stream().map(change).toList());
    }

    private Json withChildren(List<Json> newChildren) {
        return new Json(key, line, endLine, kind, scalar, newChildren);
    }

    private void refuseRepeatOf(@Nullable Json earlier) {
        if (earlier != null) {
            throw failure("is given twice, here and on line " + earlier.line + ". Keep one");
        }
    }

    void writeTo(JsonGenerator out) throws IOException {
        if (isObject()) {
            out.writeStartObject();
            for (Json member : children) {
                out.writeFieldName(member.key);
                member.writeTo(out);
            }
            out.writeEndObject();
        } else if (isList()) {
            JsonWriter.writeValue(out, children);
        } else if (kind == JsonToken.VALUE_STRING) {
            out.writeString(scalar);
        } else {
            out.writeRawValue(scalar);
        }
    }

    private List<Json> childrenIf(boolean isExpected, String expected) {
        if (!isExpected) {
            throw failure("must be " + expected);
        }
        return children;
    }
}
