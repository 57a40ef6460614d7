package org.tintsmith.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dd.plist.NSArray;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSNumber;
import com.dd.plist.NSObject;
import com.dd.plist.NSString;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Words;

/**
 * A value of a property list, with its key and line for error messages.
 *
 * <p>dd-plist parses the binary form. The XML form is streamed through {@link Xml}, because dd-plist drops all but one
 * of a repeated key, and needs more than 512 MB for an atlas of 100,000 frames.
 *
 * @param line 0 in a binary file
 * @param members is a supplier because a binary file may refer to one value many times
 */
public record Plist(String key, int line, String text, Supplier<List<Plist>> members) {
    /** An XML element that has not closed yet. */
    private record OpenElement(Xml element, List<Plist> children) {}

    /** The file's outermost value. */
    public static Plist read(Path file) {
        boolean binary = TextFile.parse(file, in -> new String(in.readNBytes(6), UTF_8).equals("bplist"));
        return binary ? TextFile.parse(file, in -> of("", BinaryPlist.parse(in.readAllBytes()))) : readXml(file);
    }

    private static Plist of(String key, @Nullable NSObject value) {
        String text = value instanceof NSString || value instanceof NSNumber ? value.toString() : "";
        return new Plist(key, 0, text, () -> {
            if (value instanceof NSDictionary dictionary) {
                return dictionary.entrySet().stream()
                        .map(entry -> of(entry.getKey(), entry.getValue()))
                        .toList();
            }
            return value instanceof NSArray array
                    ? Arrays.stream(array.getArray()).map(item -> of("", item)).toList()
                    : List.of();
        });
    }

    private static Plist readXml(Path file) {
        Deque<OpenElement> open = new ArrayDeque<>();
        Deque<String> keys = new ArrayDeque<>(List.of(""));
        List<Plist> outermost = new ArrayList<>();
        Xml.forEachElement(
                file,
                element -> {
                    open.push(
                            new OpenElement(element, element.path().equals("/plist") ? outermost : new ArrayList<>()));
                    keys.push("");
                },
                text -> {
                    OpenElement closed = open.pop();
                    keys.pop();
                    String kind = closed.element.name();
                    if (kind.equals("key")) {
                        keys.pop();
                        keys.push(text);
                    } else if (!open.isEmpty()) {
                        List<Plist> children = List.copyOf(closed.children);
                        String value = kind.equals("true") || kind.equals("false") ? kind : text;
                        open.element()
                                .children
                                .add(new Plist(keys.element(), closed.element.line(), value, () -> children));
                    }
                });
        return outermost.stream()
                .findFirst()
                .orElseThrow(
                        () -> new Failure(file, "it has no <plist> that holds a value, so it is not a property list."));
    }

    /** The members of a dictionary or the items of an array, in order. */
    public List<Plist> children() {
        return members.get();
    }

    public Optional<Plist> find(String wanted) {
        return children().stream().filter(child -> child.key.equals(wanted)).findFirst();
    }

    public Plist get(String wanted) {
        return find(wanted).orElseThrow(() -> new Failure(where() + "the key \"" + wanted + "\" is missing."));
    }

    public boolean isTrue() {
        return text.strip().matches("(?i)true|yes|1");
    }

    public double number() {
        return numbers(1)[0];
    }

    /** The numbers in a text such as <code>{{0,0},{16,16}}</code> or {@code 0 0 16 16}. */
    public double[] numbers() {
        return Arrays.stream(text.split("[\\s{},]+"))
                .filter(part -> !part.isEmpty())
                .mapToDouble(part -> TextFile.number(subject(), part))
                .toArray();
    }

    public double[] numbers(int count) {
        double[] numbers = numbers();
        if (numbers.length != count) {
            throw new Failure(subject() + " is \"" + text + "\", and needs " + Words.count(count, "number") + ".");
        }
        return numbers;
    }

    private String subject() {
        return where() + "\"" + key + "\"";
    }

    private String where() {
        return line == 0 ? "" : "line " + line + ": ";
    }
}
