package org.tintsmith.export.engine.unity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.format.unity.MetaFiles;
import org.tintsmith.format.unity.Yaml;
import org.tintsmith.format.unity.YamlReader;
import org.tintsmith.format.unity.YamlWriter;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Resources;

/**
 * A file that Unity writes too. A build changes only what it owns there, and leaves the very bytes if that is right already.
 *
 * @param header what comes before the settings in a new file
 * @param rootKey starts the document that is ours, among those that Unity may add. Empty for a {@code .meta} file
 */
record UnityFile(Path path, String header, String rootKey) {
    /** Changes a document, and says whether it had to. It is given an empty map for a new file. */
    interface Update {
        boolean apply(Yaml document);
    }

    /** A file's text around the document that is ours. */
    private record Parts(String before, Yaml document, String after) {}

    static UnityFile meta(Path asset) {
        return new UnityFile(MetaFiles.of(asset), "", "");
    }

    /** An asset whose main object is of this class. */
    static UnityFile asset(Path path, int classId, String className) {
        return new UnityFile(
                path,
                "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!" + classId + " &" + mainObjectId(classId) + "\n",
                className + ":");
    }

    static long mainObjectId(int classId) {
        return classId * 100_000L;
    }

    /** Settings from a file among this package's resources. */
    static Yaml template(String name) {
        return YamlReader.parse(resource(name));
    }

    static String resource(String name) {
        return new String(Resources.bytes("export/engine/unity/" + name), UTF_8).replace("\r\n", "\n");
    }

    /** What is on disk now. A damaged file is refused, since replacing it would break every reference to its asset. */
    Yaml read() {
        return parts().document;
    }

    PlannedFile plan(Update update) {
        return new PlannedFile(path, new PlannedFile.Maker() {
            @Override
            public AtomicFile.Content content(Runnable checkpoint) {
                checkpoint.run();
                Parts parts = parts();
                if (update.apply(parts.document)) {
                    return AtomicFile.Content.of(parts.before + YamlWriter.text(parts.document) + parts.after);
                }
                byte[] unchanged = TextFile.parse(path, InputStream::readAllBytes);
                return out -> out.write(unchanged);
            }

            @Override
            public boolean merges() {
                return true;
            }
        });
    }

    private Parts parts() {
        String text = Files.isRegularFile(path) ? YamlReader.textOf(path) : "";
        if (text.isBlank()) {
            return new Parts(header, Yaml.map(), "");
        }
        int start = rootKey.isEmpty() ? 0 : text.indexOf("\n" + rootKey) + 1;
        if (start == 0 && !rootKey.isEmpty()) {
            throw new Failure(
                    path,
                    "it is not the text asset that Unity should have here. Delete it, or set Unity's Asset Serialization to Force Text.");
        }
        int next = text.indexOf("\n--- ", start);
        int end = next < 0 ? text.length() : next + 1;
        String before = text.substring(0, start);
        // Blank lines stand for what comes before, so that a failure names the file's own line.
        String own = "\n".repeat((int) before.lines().count()) + text.substring(start, end);
        return new Parts(before, Failure.in(path, () -> YamlReader.parse(own)), text.substring(end));
    }
}
