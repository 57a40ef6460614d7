package org.tintsmith.format.document;

import java.util.List;
import java.util.function.Consumer;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;

/** The members of one object in a preset file that mean nothing here, kept so that they can be written back. */
public record UnknownKeys(List<Json> members) {
    /** No version will give a meaning to a key or an op that starts with this, so such a key needs no warning. */
    static final String PREFIX = "x-";

    static final UnknownKeys NONE = new UnknownKeys(List.of());

    public UnknownKeys {
        members = List.copyOf(members);
    }

    static UnknownKeys read(Json object, List<String> known, Consumer<String> warnings) {
        List<Json> members = object.members().stream()
                .filter(member -> !known.contains(member.key()))
                .toList();
        members.stream()
                .filter(member -> !member.key().startsWith(PREFIX))
                .forEach(member -> warnings.accept(member.failure("is not known here. It is kept, and has no effect")
                        .getMessage()));
        return new UnknownKeys(members);
    }

    JsonObject addTo(JsonObject object) {
        members.forEach(object::keep);
        return object;
    }
}
