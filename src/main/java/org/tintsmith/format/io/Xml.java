package org.tintsmith.format.io;

import com.ctc.wstx.exc.WstxLazyException;
import com.ctc.wstx.stax.WstxInputFactory;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.tintsmith.support.Failure;

/** One XML element's name and attributes. Files are streamed, and no DTD or external entity is ever loaded. */
public record Xml(String path, int line, Map<String, String> attributes) {
    private static final int MAX_DEPTH = 64;

    /** Hands over each element as it opens. Its path is like {@code /tileset/tile/image}. */
    public static void forEachElement(Path file, Consumer<Xml> visitor) {
        forEachElement(file, visitor, text -> {});
    }

    /** Also tells when the innermost open element closes, with its text if it holds no elements. */
    public static void forEachElement(Path file, Consumer<Xml> opened, Consumer<String> closed) {
        TextFile.parse(file, parser(reader -> stream(reader, opened, closed)));
    }

    /** The same for an entry of an archive, whose name starts any failure. */
    public static void forEachElement(String entry, byte[] bytes, Consumer<Xml> opened, Consumer<String> closed) {
        TextFile.parse(entry, bytes, parser(reader -> stream(reader, opened, closed)));
    }

    /** The name of the outermost element. No more of the file is read. */
    public static String rootName(Path file) {
        return TextFile.parse(file, parser(reader -> {
            while (!reader.isStartElement()) {
                reader.next();
            }
            return reader.getLocalName();
        }));
    }

    private interface ReaderAction<T> {
        T from(XMLStreamReader reader) throws XMLStreamException;
    }

    private static <T> TextFile.Parser<T> parser(ReaderAction<T> action) {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return in -> {
            try {
                return action.from(factory.createXMLStreamReader(in));
            } catch (XMLStreamException | WstxLazyException broken) {
                String cause = String.valueOf(broken.getMessage())
                        .replaceFirst("(?s)\\s*at \\[row,col.*?: \\[(\\d+).*", ", at line $1");
                throw new Failure(
                        cause.contains("UTF-8")
                                ? "it is not UTF-8 text. Save it as UTF-8."
                                : "it is cut short or is not valid XML (" + cause + ").");
            }
        };
    }

    /** Returns the reader, at its end. */
    private static XMLStreamReader stream(XMLStreamReader reader, Consumer<Xml> visitor, Consumer<String> closed)
            throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        Deque<String> paths = new ArrayDeque<>(List.of(""));
        while (reader.hasNext()) {
            reader.next();
            if (reader.isStartElement()) {
                if (paths.size() > MAX_DEPTH) {
                    throw new Failure("its elements are nested too deeply for a sprite sheet.");
                }
                paths.push(paths.element() + "/" + reader.getLocalName());
                text.setLength(0);
                Map<String, String> attributes = new HashMap<>();
                for (int i = 0; i < reader.getAttributeCount(); i++) {
                    attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
                }
                visitor.accept(new Xml(paths.element(), reader.getLocation().getLineNumber(), attributes));
            } else if (reader.isEndElement()) {
                paths.pop();
                closed.accept(text.toString());
                text.setLength(0);
            } else if (reader.isCharacters() || reader.getEventType() == XMLStreamReader.CDATA) {
                text.append(reader.getText());
            }
        }
        return reader;
    }

    public Optional<String> find(String name) {
        return Optional.ofNullable(attributes.get(name));
    }

    public String get(String name) {
        return find(name)
                .orElseThrow(() -> new Failure("line " + line + ": the attribute \"" + name + "\" is missing."));
    }

    public double number(String name) {
        return TextFile.number("line " + line + ": \"" + name + "\"", get(name));
    }

    public int rounded(String name) {
        return (int) Math.round(number(name));
    }

    public int rounded(String name, int fallback) {
        return attributes.containsKey(name) ? rounded(name) : fallback;
    }

    /** The last name of its path. */
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
