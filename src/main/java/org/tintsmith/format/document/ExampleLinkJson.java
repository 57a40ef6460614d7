package org.tintsmith.format.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.recipe.ExampleLink;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.FileSearch;

/** A step's linked examples, in JSON. They name a project's sprites, so a preset file holds none. */
final class ExampleLinkJson {
    static final String KEY = "linked";

    private ExampleLinkJson() {}

    /** {@code projectFile} is null in a preset file. */
    static List<ExampleLink> read(Json step, @Nullable Path projectFile) {
        return step.itemsOf(KEY).stream()
                .map(link -> {
                    if (projectFile == null) {
                        throw step.get(KEY).failure("is only for a project. Remove it");
                    }
                    link.allowOnly("path", "sprite", "digest", "taught");
                    return new ExampleLink(
                            FileSearch.resolve(projectFile, link.get("path").text()),
                            link.find("sprite").map(Json::text).orElse(""),
                            link.find("digest").map(Json::text).orElse(""),
                            link.find("taught").map(OpFieldJson::readSwaps).orElse(Map.of()));
                })
                .toList();
    }

    static List<JsonObject> write(List<ExampleLink> links, @Nullable Path projectFolder) {
        return projectFolder == null
                ? List.of()
                : links.stream()
                        .map(link -> new JsonObject()
                                .put("path", FileNames.relative(projectFolder, link.file()))
                                .put("sprite", link.sprite().isEmpty() ? null : link.sprite())
                                .put("digest", link.digest().isEmpty() ? null : link.digest())
                                .put("taught", link.taught().isEmpty() ? null : OpFieldJson.writeSwaps(link.taught())))
                        .toList();
    }
}
