package org.tintsmith.export.engine.unity;

import com.google.common.primitives.Longs;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.tintsmith.format.unity.Yaml;
import org.tintsmith.format.unity.YamlWriter;

/** The ids by which scenes and clips refer to one picture's sprites. A name keeps the id that it has, and a new id comes from the name. */
final class SpriteIds {
    private static final String SPRITE_CLASS = "213";

    /** YAML allows a key 1,024 characters. A longer name is in the other table only. */
    private static final int MAX_KEY_LENGTH = 1000;

    private final Map<String, Long> stored = new LinkedHashMap<>();

    /** Takes the sprites' own ids, and then those in the tables of each version of Unity. */
    SpriteIds(Yaml importer) {
        Set<Long> taken = new HashSet<>(Set.of(0L));
        BiConsumer<String, String> add = (name, text) -> {
            Long id = Longs.tryParse(text);
            if (id != null && !stored.containsKey(name) && taken.add(id)) {
                stored.put(name, id);
            }
        };
        spritesOf(importer)
                .forEach(sprite -> add.accept(
                        sprite.get("name").text(), sprite.get("internalID").text()));
        importer.get("spriteSheet").get("nameFileIdTable").members().forEach((name, id) -> add.accept(name, id.text()));
        importer.get("internalIDToNameTable")
                .items()
                .forEach(entry -> add.accept(
                        entry.get("second").text(),
                        entry.get("first").get(SPRITE_CLASS).text()));
        importer.get("fileIDToRecycleName").members().forEach((id, name) -> add.accept(name.text(), id));
    }

    static List<Yaml> spritesOf(Yaml importer) {
        return importer.get("spriteSheet").get("sprites").items();
    }

    long of(String name) {
        return stored.getOrDefault(name, fromName(name));
    }

    /** A name that has gone stays in the tables if Unity gave it its id, so that it has that id when it comes back. */
    void writeTables(Yaml importer, List<String> names) {
        Yaml idsByName = Yaml.map();
        Yaml namesById = Yaml.list(List.of());
        Stream.concat(names.stream(), stored.keySet().stream().filter(name -> of(name) != fromName(name)))
                .distinct()
                .forEach(name -> {
                    if (YamlWriter.quoted(name).length() <= MAX_KEY_LENGTH) {
                        idsByName.put(name, of(name));
                    }
                    namesById
                            .items()
                            .add(Yaml.map()
                                    .put("first", Yaml.map().put(SPRITE_CLASS, of(name)))
                                    .put("second", Yaml.quoted(name)));
                });
        importer.members().remove("fileIDToRecycleName");
        importer.put("internalIDToNameTable", namesById).get("spriteSheet").put("nameFileIdTable", idsByName);
    }

    private static long fromName(String name) {
        return HexFormat.fromHexDigitsToLong(Guids.hash(name), 0, 16) >>> 1;
    }
}
