package org.tintsmith.format.document;

import java.util.List;
import java.util.function.Consumer;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;

/** The members of one object in a preset file that mean nothing here, kept so that they can be written back. */
public record UnknownKeys(List<Json> members) {
    static final UnknownKeys NONE = new UnknownKeys(List.of());

    public UnknownKeys {
        members = List.copyOf(members);
    }

    static UnknownKeys read(Json object, Keys keys, FileVersion version, Consumer<String> warnings) {
        List<Json> members = object.membersBesides(keys.in(version));
        for (Json member : members) {
            String complaint = "is not known here";
            if (keys.in(version).contains(member.key())) {
                complaint = "is given twice";
            } else if (keys.in(FileVersion.V2).contains(member.key())) {
                complaint = "needs the file's \"version\" to be 2";
            }
            warnings.accept(member.failure(complaint + ". It is kept, and has no effect")
                    .getMessage());
        }
        return new UnknownKeys(members);
    }

    /** A key that would gain a meaning in this version gets the ending {@code .v1}. */
    JsonObject addTo(JsonObject object, Keys keys, FileVersion version) {
        members.forEach(member ->
                object.keep(member.key() + (keys.addedIn(version).contains(member.key()) ? ".v1" : ""), member));
        return object;
    }
}
