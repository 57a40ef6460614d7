package org.tintsmith.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;

/** Opens text files, within the size limit. */
public final class TextFile {
    /** Makes a value from a file's bytes. */
    public interface Parser<T> {
        T parse(InputStream in) throws IOException;
    }

    private TextFile() {}

    /** Any failure names the file. */
    public static <T> T parse(Path file, Parser<T> parser) {
        return Failure.in(file, () -> {
            try (InputStream in = Files.newInputStream(file)) {
                Limits.checkTextBytes(Files.size(file));
                return parser.parse(in);
            } catch (IOException failure) {
                throw Failure.reading(file, failure);
            }
        });
    }

    /** Parses an entry of an archive, whose name starts any failure. */
    static <T> T parse(String entry, byte[] bytes, Parser<T> parser) {
        return Failure.about(entry, () -> {
            try {
                return parser.parse(new ByteArrayInputStream(bytes));
            } catch (IOException notText) {
                throw new Failure("it is not UTF-8 text.");
            }
        });
    }

    /** Hands over each line of a UTF-8 file, stripped. A failure names the line. */
    public static void forEachLine(Path file, Consumer<String> reader) {
        parse(file, in -> {
            LineNumberReader lines = new LineNumberReader(new InputStreamReader(in, UTF_8));
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.indexOf(0) >= 0) {
                    throw new Failure("it is not UTF-8 text. Save it as UTF-8.");
                }
                try {
                    reader.accept(line.replace("\uFEFF", "").strip());
                } catch (Failure failure) {
                    throw new Failure("line " + lines.getLineNumber() + ": " + failure.getMessage());
                }
            }
            return lines.getLineNumber();
        });
    }

    /** A number from a text format, which may have a fraction. Its size is kept clear of overflow. */
    public static double number(String name, String text) {
        try {
            double value = new BigDecimal(text.strip()).doubleValue();
            if (Math.abs(value) > 1e9) {
                throw new Failure(name + " is " + text + ", past the limit of 16,384 pixels on a side.");
            }
            return value;
        } catch (NumberFormatException notANumber) {
            throw new Failure(name + " is \"" + text + "\", and must be a number.");
        }
    }
}
