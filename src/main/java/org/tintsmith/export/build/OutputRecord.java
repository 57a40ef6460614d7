package org.tintsmith.export.build;

import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.support.Lists;

/**
 * What one output last wrote, and from what. Paths are relative to the output's folder.
 *
 * @param project the project's file, since projects may share a folder
 * @param key the digest of all that the output depends on
 * @param repaintKey from {@link RepaintedImages#key}; empty unless the sprites {@link RepaintedImages#standAlone}
 * @param art by sheet name, the files of each atlas or tileset
 * @param images the notes of {@link KnownImages}
 */
record OutputRecord(
        String project,
        String output,
        String key,
        String repaintKey,
        Map<String, List<String>> art,
        Map<String, Map<String, String>> images,
        Map<String, Written> files) {
    /** The digest of a file's bytes, and that of what it was made from. */
    record Written(String digest, String source) {}

    static final OutputRecord NONE = new OutputRecord("", "", "", "", Map.of(), Map.of(), Map.of());

    OutputRecord withProject(String name) {
        return new OutputRecord(name, output, key, repaintKey, art, images, files);
    }

    static OutputRecord read(Json json) {
        Map<String, List<String>> art = new TreeMap<>();
        for (Json sheet : membersOf(json, "art")) {
            art.put(sheet.key(), sheet.items().stream().map(Json::text).toList());
        }
        Map<String, Map<String, String>> images = new TreeMap<>();
        for (Json folder : membersOf(json, "folders")) {
            Map<String, String> notes = new LinkedHashMap<>();
            folder.members().forEach(image -> notes.put(image.key(), image.text()));
            images.put(folder.key(), notes);
        }
        Map<String, Written> files = new LinkedHashMap<>();
        // Version 1 lists the files in batches, with no source for each.
        for (Json holder : Lists.appended(json.itemsOf("batches"), json)) {
            for (Json file : membersOf(holder, "files")) {
                if (!isInside(file.key())) {
                    throw file.failure("is not a file inside this folder");
                }
                String[] digests = file.text().split(" ", 2);
                files.put(file.key(), new Written(digests[0], digests.length > 1 ? digests[1] : ""));
            }
        }
        return new OutputRecord(
                json.get("project").text(),
                json.get("output").text(),
                json.get("key").text(),
                json.find("repaintKey").map(Json::text).orElse(""),
                art,
                images,
                files);
    }

    JsonObject toJson() {
        return new JsonObject()
                .put("project", project)
                .put("output", output)
                .put("key", key)
                .put("repaintKey", repaintKey.isEmpty() ? null : repaintKey)
                .put("art", art.isEmpty() ? null : art)
                .put("folders", images.isEmpty() ? null : images)
                .put("files", Maps.transformValues(files, file -> file.digest + " " + file.source));
    }

    private static List<Json> membersOf(Json owner, String key) {
        return owner.find(key).map(Json::members).orElse(List.of());
    }

    /** No export writes a hidden name, so a dot at the start of any part rules it out, along with "..". */
    private static boolean isInside(String path) {
        return !path.isEmpty()
                && !path.startsWith("/")
                && !path.startsWith(".")
                && !path.contains("/.")
                && path.indexOf('\\') < 0
                && path.indexOf(':') < 0
                && path.indexOf(0) < 0;
    }
}
