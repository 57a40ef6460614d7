package org.tintsmith.format.document;

import java.util.List;
import java.util.Optional;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.TintField;
import org.tintsmith.tint.Tint;

/** A known op, in JSON: its name, and then each of its fields. */
record OpJson(OpType op) {
    /** Empty for an unknown op. */
    static Optional<OpJson> named(String name) {
        return OpType.named(name).map(OpJson::new);
    }

    List<String> keys() {
        return op.fields().stream().map(TintField::name).toList();
    }

    Tint read(Json step) {
        try {
            return op.create(field -> OpFieldJson.read(field, step));
        } catch (IllegalArgumentException refused) {
            throw step.find(keys().get(0)).orElse(step).failure("is wrong: " + refused.getMessage());
        }
    }

    static JsonObject write(Tint tint) {
        JsonObject json = new JsonObject().put("op", tint.op());
        OpType.of(tint)
                .fields()
                .forEach(field -> json.put(field.name(), OpFieldJson.write(field, field.valueIn(tint))));
        return json;
    }
}
