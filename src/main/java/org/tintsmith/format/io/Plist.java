package org.tintsmith.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Words;

/** A value of an XML property list. It knows its key and line, so that a complaint can point at it. */
public final class Plist {
    private final String kind;
    private final int line;
    private final List<Plist> children = new ArrayList<>();
    private String key = "";
    private String nextKey = "";
    private String text = "";

    private Plist(String kind, int line) {
        this.kind = kind;
        this.line = line;
    }

    /** The file's outermost value. */
    public static Plist read(Path file) {
        if (TextFile.parse(file, in -> new String(in.readNBytes(6), UTF_8)).equals("bplist")) {
            throw new Failure(
                    file, "it is a binary property list. Export it as XML, or run \"plutil -convert xml1\" on it.");
        }
        Plist document = new Plist("", 1);
        Deque<Plist> open = new ArrayDeque<>(List.of(document));
        Xml.forEachElement(file, element -> open.push(new Plist(element.name(), element.line())), text -> {
            Plist closed = open.pop();
            closed.text = text;
            open.element().add(closed);
        });
        return document.children.stream()
                .filter(root -> root.kind.equals("plist"))
                .flatMap(root -> root.children.stream())
                .findFirst()
                .orElseThrow(
                        () -> new Failure(file, "it has no <plist> that holds a value, so it is not a property list."));
    }

    private void add(Plist child) {
        if (child.kind.equals("key")) {
            nextKey = child.text;
        } else {
            child.key = nextKey;
            children.add(child);
        }
    }

    public String key() {
        return key;
    }

    /** The members of a dictionary or the items of an array, in order. */
    public List<Plist> children() {
        return Collections.unmodifiableList(children);
    }

    public Optional<Plist> find(String wanted) {
        return children.stream().filter(child -> child.key.equals(wanted)).findFirst();
    }

    public Plist get(String wanted) {
        return find(wanted).orElseThrow(() -> new Failure("line " + line + ": the key \"" + wanted + "\" is missing."));
    }

    public String text() {
        return text;
    }

    public boolean isTrue() {
        return kind.equals("true") || text.strip().matches("(?i)true|yes|1");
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
        return "line " + line + ": \"" + key + "\"";
    }
}
