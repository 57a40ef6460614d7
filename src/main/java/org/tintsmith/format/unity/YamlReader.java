package org.tintsmith.format.unity;

import com.google.common.io.CharStreams;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Iterator;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.support.Failure;

/** Reads one document of Unity's YAML. Unity writes no aliases, and they are refused. */
public final class YamlReader {
    private static final int MAX_DEPTH = 64;
    private static final LoadSettings SETTINGS =
            LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();

    private final Iterator<Event> events;

    private YamlReader(String text) {
        events = new Parse(SETTINGS).parseString(text).iterator();
    }

    /** A file's text, with plain line ends. A failure names the file. */
    public static String textOf(Path file) {
        return TextFile.parse(file, in -> {
            try {
                return CharStreams.toString(new YamlUnicodeReader(in)).replaceAll("\\r\\n?", "\n");
            } catch (CharacterCodingException otherEncoding) {
                throw new Failure("it is not UTF-8 text. Save it as UTF-8.");
            }
        });
    }

    /** Throws a {@link Failure} unless the text is a map. */
    public static Yaml parse(String text) {
        try {
            return new YamlReader(text).document();
        } catch (MarkedYamlEngineException broken) {
            throw invalid(broken.getProblem()
                    + broken.getProblemMark()
                            .map(mark -> ", at line " + (mark.getLine() + 1))
                            .orElse(""));
        } catch (YamlEngineException | IllegalArgumentException | IndexOutOfBoundsException broken) {
            // The library reports a wrong escape with the JDK's own exceptions.
            throw invalid(String.valueOf(broken.getMessage()));
        }
    }

    private Yaml document() {
        Yaml root = null;
        while (events.hasNext()) {
            Event event = events.next();
            if (event instanceof MappingStartEvent && root == null) {
                root = value(event, 0);
            } else if (event instanceof MappingStartEvent || event instanceof SequenceStartEvent) {
                throw invalid("line " + lineOf(event) + " starts something other than its settings");
            }
        }
        if (root == null) {
            throw invalid("it holds no settings");
        }
        return root;
    }

    private Yaml value(Event event, int depth) {
        int line = lineOf(event);
        if (depth > MAX_DEPTH) {
            throw invalid("line " + line + " is nested too deeply");
        }
        if (event instanceof ScalarEvent scalar) {
            boolean isPlain = scalar.isPlain() && scalar.getValue().indexOf('\n') < 0;
            return new Yaml(isPlain ? Yaml.Kind.PLAIN : Yaml.Kind.QUOTED, scalar.getValue(), line);
        }
        if (event instanceof SequenceStartEvent) {
            Yaml list = new Yaml(Yaml.Kind.LIST, "", line);
            for (Event item = events.next(); !(item instanceof CollectionEndEvent); item = events.next()) {
                list.items().add(value(item, depth + 1));
            }
            return list;
        }
        if (event instanceof MappingStartEvent start) {
            Yaml map = new Yaml(start.isFlow() ? Yaml.Kind.INLINE_MAP : Yaml.Kind.MAP, "", line);
            for (Event key = events.next(); !(key instanceof CollectionEndEvent); key = events.next()) {
                map.put(value(key, depth + 1).text(), value(events.next(), depth + 1));
            }
            return map;
        }
        throw invalid("line " + line + " has an alias");
    }

    private static int lineOf(Event event) {
        return event.getStartMark().map(mark -> mark.getLine() + 1).orElse(0);
    }

    private static Failure invalid(String cause) {
        return new Failure(
                "it is not YAML as Unity writes it (" + cause + "). Mend it, or restore it from version control.");
    }
}
