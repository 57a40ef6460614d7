package org.tintsmith.format.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tintsmith.project.Comment;
import org.tintsmith.project.Comment.Place;
import org.tintsmith.project.Comment.Segment;
import org.tintsmith.support.Lists;

/** Takes the comments out of a JSON file, which Jackson passes over, and puts them into a later text of that file. */
public final class JsonComments {
    /** Strings are matched too, so that slashes inside one start no comment. */
    private static final Pattern TOKEN = Pattern.compile(
            "\"[^\"\\\\]*+(?:\\\\.[^\"\\\\]*+)*+\"|(?<comment>//[^\\n]*|/\\*.*?\\*/)|\\n", Pattern.DOTALL);

    private JsonComments() {}

    /** The comments of a file, each tied to the nearest value of {@code root}, which was read from that file. */
    public static List<Comment> read(Path file, Json root) {
        String text = TextFile.parse(file, in -> decode(in.readAllBytes())).replaceAll("\r\n?", "\n");
        List<Comment> comments = new ArrayList<>();
        int line = 1;
        boolean followsValue = false;
        int end = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); end = token.end()) {
            String comment = token.group("comment");
            followsValue |= !text.substring(end, token.start()).isBlank();
            if (comment != null) {
                comments.add(anchor(comment.stripTrailing(), line, followsValue, root));
                line += (int) comment.lines().count() - 1;
            } else {
                followsValue = !token.group().equals("\n");
                line += followsValue ? 0 : 1;
            }
        }
        return comments;
    }

    /**
     * Adds comments to a text from {@link JsonWriter}. None is dropped: one whose value has gone is put at the end of the
     * object or list that held the value.
     */
    public static String insert(String text, List<Comment> comments) {
        if (comments.isEmpty()) {
            return text;
        }
        Json root = Json.parse(text);
        List<String> lines = Lists.appended(text.lines().toList(), "");
        Map<Integer, String> above = new HashMap<>();
        Map<Integer, String> beside = new HashMap<>();
        for (Comment comment : comments) {
            Json value = root;
            Place place = comment.place();
            for (Segment segment : comment.path()) {
                Optional<Json> child = find(value, segment);
                if (child.isEmpty()) {
                    place = Place.LAST_INSIDE;
                    break;
                }
                value = child.get();
            }
            if (place == Place.BESIDE && beside.putIfAbsent(value.line(), " " + comment.text()) == null) {
                continue;
            }
            boolean inside = place == Place.LAST_INSIDE && value.endLine() > value.line();
            int line = place == Place.END_OF_FILE ? lines.size() : inside ? value.endLine() : value.line();
            String indent = lines.get(line - 1).replaceFirst("(?s)\\S.*", "") + (inside ? "  " : "");
            above.merge(line, indent + comment.text() + "\n", String::concat);
        }
        List<String> merged = new ArrayList<>();
        for (int line = 1; line <= lines.size(); line++) {
            merged.add(above.getOrDefault(line, "") + lines.get(line - 1) + beside.getOrDefault(line, ""));
        }
        return String.join("\n", merged);
    }

    /** Jackson tells UTF-8 from UTF-16, and makes a reader for the latter. */
    private static String decode(byte[] bytes) throws IOException {
        try (JsonParser parser = Json.FACTORY.createParser(bytes)) {
            if (parser.getInputSource() instanceof Reader reader) {
                StringWriter text = new StringWriter();
                reader.transferTo(text);
                return text.toString();
            }
            return new String(bytes, UTF_8);
        }
    }

    private static Comment anchor(String text, int line, boolean followsValue, Json root) {
        if (line > root.endLine() || (line == root.endLine() && followsValue)) {
            return new Comment(text, List.of(), Place.END_OF_FILE);
        }
        List<Segment> path = new ArrayList<>();
        Json value = root;
        while (value.line() < line) {
            List<Json> children = value.children();
            int index = 0;
            while (index < children.size() && children.get(index).endLine() < line) {
                index++;
            }
            if (index == children.size()) {
                return new Comment(text, path, Place.LAST_INSIDE);
            }
            path.add(new Segment(label(value, children.get(index)), index, children.size()));
            value = children.get(index);
        }
        return new Comment(text, path, followsValue && value.line() == line ? Place.BESIDE : Place.ABOVE);
    }

    /** An item is known by its label, or else by its place while its list keeps its length, as after a rename. */
    private static Optional<Json> find(Json parent, Segment segment) {
        List<Json> children = parent.children();
        Optional<Json> inPlace = children.stream().skip(segment.index()).findFirst();
        return inPlace.filter(child -> label(parent, child).equals(segment.label()))
                .or(() -> children.stream()
                        .filter(child -> label(parent, child).equals(segment.label()))
                        .findFirst())
                .or(() -> inPlace.filter(child -> parent.isList() && children.size() == segment.count()));
    }

    private static String label(Json parent, Json child) {
        if (parent.isObject()) {
            return child.key();
        }
        return child.children().stream()
                .filter(member -> child.isObject() && List.of("name", "op").contains(member.key()))
                .findFirst()
                .orElse(child)
                .scalar();
    }
}
