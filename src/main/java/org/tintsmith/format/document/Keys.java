package org.tintsmith.format.document;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.format.io.Json;

/** The keys that each kind of object may have. A new key goes in the second list; the first is version 1's, and is fixed. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
enum Keys {
    PRESET_FILE(List.of("format", "version", "presets"), List.of("parts")),
    PROJECT(List.of("format", "version", "sheets", "presets", "export"), List.of("parts", "figures", "outputs")),
    PRESET(List.of("name", "steps"), List.of("group")),
    /** Besides the fields of its op. */
    STEP(List.of("op", "only"), List.of("parts", "off")),
    SHEET(
            List.of("name", "path", "slicing", "key", "mode", "foreground", "grip", "sprites"),
            List.of("keyTolerance", "alphaThreshold", "animations", "frames")),
    SPRITE(List.of("name", "grip"), List.of("angle", "paint", "points"));

    private final List<String> original;
    private final List<String> added;

    Keys(List<String> original, List<String> added) {
        this.original = original;
        this.added = added;
    }

    List<String> in(FileVersion version) {
        return Stream.concat(original.stream(), addedIn(version).stream()).toList();
    }

    /** The keys of this version that version 1 lacks. */
    List<String> addedIn(FileVersion version) {
        return version == FileVersion.V1 ? List.of() : added;
    }

    /** A member, unless its key has no meaning in this version. */
    Optional<Json> find(Json object, String key, FileVersion version) {
        return in(version).contains(key) ? object.find(key) : Optional.empty();
    }

    /** Refuses any key but these and the {@code others}. */
    void check(Json object, FileVersion version, List<String> others) {
        for (Json member : object.members()) {
            if (version == FileVersion.V1 && added.contains(member.key())) {
                throw member.failure("is not known in version 1. Set the file's \"version\" to 2");
            }
        }
        object.allowOnly(Stream.concat(in(version).stream(), others.stream()).toArray(String[]::new));
    }

    void check(Json object, FileVersion version) {
        check(object, version, List.of());
    }
}
