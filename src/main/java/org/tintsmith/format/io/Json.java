package org.tintsmith.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;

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
    }

    public static Json read(Path file) {
        return readWithout(file, Set.of());
    }

    /** Passes over these members of the outermost object, so that they take no memory. */
    public static Json readWithout(Path file, Set<String> skipped) {
        return TextFile.parse(file, in -> parse(in, skipped));
    }

    public static Json parse(String text) {
        try {
            return parse(new ByteArrayInputStream(text.getBytes(UTF_8)), Set.of());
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

    public boolean isObject() {
        return kind == JsonToken.START_OBJECT;
    }

    public boolean isList() {
        return kind == JsonToken.START_ARRAY;
    }

    public List<Json> members() {
        return childrenIf(isObject(), "an object, in { }");
    }

    public List<Json> items() {
        return childrenIf(isList(), "a list, in [ ]");
    }

    /** A member that is null counts as missing. */
    public Optional<Json> find(String wanted) {
        for (Json member : members()) {
            if (member.key.equals(wanted) && member.kind != JsonToken.VALUE_NULL) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }

    public Json get(String wanted) {
        return find(wanted)
                .orElseThrow(() -> new Failure("line " + line + ": the field \"" + wanted + "\" is missing."));
    }

    /** The items of a list that may be left out. */
    public List<Json> itemsOf(String wanted) {
        return find(wanted).map(Json::items).orElse(List.of());
    }

    /** Refuses any other key, and a key that comes twice. */
    public void allowOnly(String... keys) {
        Set<String> seen = new HashSet<>();
        for (Json member : members()) {
            if (!List.of(keys).contains(member.key)) {
                throw member.failure("is not known here; the fields are " + String.join(", ", keys));
            }
            if (!seen.add(member.key)) {
                throw member.failure("is given twice");
            }
        }
    }

    /** The members that {@link #find} gives for none of these keys: those of other keys, and repeats. */
    public List<Json> membersBesides(List<String> keys) {
        Set<String> seen = new HashSet<>();
        return members().stream()
                .filter(member ->
                        !keys.contains(member.key) || (member.kind != JsonToken.VALUE_NULL && !seen.add(member.key)))
                .toList();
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
