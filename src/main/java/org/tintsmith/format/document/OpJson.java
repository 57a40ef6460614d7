package org.tintsmith.format.document;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.tint.Tint;

/** A known op, in JSON. Its fields are the components of its record, so none can be left out. */
record OpJson(Class<? extends Tint> type) {
    private static final Map<String, Class<? extends Tint>> TYPES = Map.ofEntries(
            Map.entry("none", Tint.NONE.getClass()),
            Map.entry("multiply", Tint.Multiply.class),
            Map.entry("mix", Tint.Mix.class),
            Map.entry("add", Tint.Add.class),
            Map.entry("screen", Tint.Screen.class),
            Map.entry("replace", Tint.Replace.class),
            Map.entry("ramp", Tint.Ramp.class),
            Map.entry("hsl", Tint.Hsl.class),
            Map.entry("snap", Tint.Snap.class));

    /** Empty for an unknown op. Letter case makes no difference. */
    static Optional<OpJson> named(String op) {
        return Optional.ofNullable(TYPES.get(op.strip().toLowerCase(Locale.ROOT)))
                .map(OpJson::new);
    }

    List<String> keys() {
        return Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
    }

    Tint read(Json step) {
        List<String> keys = keys();
        if (keys.isEmpty()) {
            return Tint.NONE;
        }
        Object[] values =
                keys.stream().map(key -> OpField.named(key).read(step, key)).toArray();
        Class<?>[] types = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            return type.getConstructor(types).newInstance(values);
        } catch (InvocationTargetException refused) {
            throw step.find(keys.get(0))
                    .orElse(step)
                    .failure("is wrong: " + refused.getTargetException().getMessage());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(type.getName(), impossible);
        }
    }

    static JsonObject write(Tint tint) {
        JsonObject json = new JsonObject().put("op", tint.op());
        for (RecordComponent field : tint.getClass().getRecordComponents()) {
            try {
                json.put(
                        field.getName(),
                        OpField.named(field.getName())
                                .writer()
                                .apply(field.getAccessor().invoke(tint)));
            } catch (ReflectiveOperationException impossible) {
                throw new LinkageError(field.toString(), impossible);
            }
        }
        return json;
    }
}
