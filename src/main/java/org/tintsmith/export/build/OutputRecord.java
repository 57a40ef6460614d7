package org.tintsmith.export.build;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;

/**
 * What one output last wrote, and from what. Paths are relative to the output's folder.
 *
 * @param project the project's file, since projects may share a folder
 * @param key the digest of all that the output depends on
 * @param art by sheet name, the files of each atlas or tileset
 */
record OutputRecord(String project, String output, String key, Map<String, List<String>> art, List<Batch> batches) {
    /** Files that are made from the same things, whose digest is {@code key}. Each has the digest of its bytes. */
    record Batch(String key, Map<String, String> files) {}

    static final OutputRecord NONE = new OutputRecord("", "", "", Map.of(), List.of());

    Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>();
        batches.forEach(batch -> files.putAll(batch.files));
        return files;
    }

    static OutputRecord read(Json json) {
        Map<String, List<String>> art = new TreeMap<>();
        json.find("art")
                .ifPresent(sheets -> sheets.members()
                        .forEach(sheet -> art.put(
                                sheet.key(),
                                sheet.items().stream().map(Json::text).toList())));
        List<Batch> batches = new ArrayList<>();
        for (Json batch : json.itemsOf("batches")) {
            Map<String, String> files = new LinkedHashMap<>();
            for (Json file : batch.get("files").members()) {
                if (!isInside(file.key())) {
                    throw file.failure("is not a file inside this folder");
                }
                files.put(file.key(), file.text());
            }
            batches.add(new Batch(batch.get("key").text(), files));
        }
        return new OutputRecord(
                json.get("project").text(),
                json.get("output").text(),
                json.get("key").text(),
                art,
                batches);
    }

    JsonObject toJson() {
        return new JsonObject()
                .put("project", project)
                .put("output", output)
                .put("key", key)
                .put("art", art.isEmpty() ? null : object(art))
                .put(
                        "batches",
                        batches.stream()
                                .map(batch ->
                                        new JsonObject().put("key", batch.key).put("files", object(batch.files)))
                                .toList());
    }

    private static JsonObject object(Map<String, ?> members) {
        JsonObject json = new JsonObject();
        members.forEach(json::put);
        return json;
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
