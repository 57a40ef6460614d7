package org.tintsmith.format.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Writes JSON the same way on every system, indented so that diffs stay small. */
public final class JsonWriter {
    private JsonWriter() {}

    /** {@code value} is anything that a {@link JsonObject} can hold. The text ends with a newline. */
    public static String text(Object value) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        StringWriter text = new StringWriter();
        try (JsonGenerator out = Json.FACTORY.createGenerator(text)) {
            out.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter));
            writeValue(out, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text + "\n";
    }

    static void writeValue(JsonGenerator out, Object value) throws IOException {
        if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Json json) {
            json.writeTo(out);
        } else if (value instanceof JsonObject object) {
            object.writeTo(out);
        } else if (value instanceof Map<?, ?> members) {
            out.writeStartObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                out.writeFieldName(member.getKey() instanceof Json kept ? kept.key() : String.valueOf(member.getKey()));
                writeValue(out, member.getValue());
            }
            out.writeEndObject();
        } else if (isNumeric(value) && value instanceof List<?>) {
            // A list prints itself as JSON, on one line.
            out.writeRawValue(value.toString());
        } else if (value instanceof List<?> list) {
            out.writeStartArray();
            for (Object item : list) {
                writeValue(out, item);
            }
            out.writeEndArray();
        } else {
            out.writeObject(value);
        }
    }

    /** Whether it is a number, or lists of nothing else. */
    private static boolean isNumeric(Object value) {
        return value instanceof Number
                || (value instanceof List<?> list && list.stream().allMatch(JsonWriter::isNumeric));
    }
}
