package org.tintsmith.recipe;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tintsmith.tint.Tint;

/**
 * An op, as its record in {@link Tint} declares it. Its name is the record's, in lower case, and its fields are the record's
 * components. Files and controls are built from this, so they need no list of ops.
 */
public record OpType(Class<? extends Tint> type) {
    /** Every op that this release knows. */
    public static final List<OpType> ALL = recordsUnder(Tint.class)
            .filter(type -> type != Tint.Unknown.class)
            .map(OpType::new)
            .toList();

    public static OpType of(Tint tint) {
        return new OpType(tint.getClass());
    }

    /** Empty for an unknown op. Letter case makes no difference. */
    public static Optional<OpType> named(String name) {
        return ALL.stream()
                .filter(op -> op.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    /** What {@link Tint#op} gives. */
    public String name() {
        return type.isInstance(Tint.NONE)
                ? Tint.NONE.op()
                : type.getSimpleName().toLowerCase(Locale.ROOT);
    }

    public List<TintField> fields() {
        return Stream.of(type.getRecordComponents()).map(TintField::new).toList();
    }

    /**
     * A tint of this op, with the value that {@code values} gives for each field.
     *
     * @throws IllegalArgumentException if the op refuses the values
     */
    public Tint create(Function<TintField, Object> values) {
        if (type.isInstance(Tint.NONE)) {
            return Tint.NONE;
        }
        Class<?>[] types = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            return type.getConstructor(types)
                    .newInstance(fields().stream().map(values).toArray());
        } catch (InvocationTargetException refused) {
            throw new IllegalArgumentException(refused.getTargetException().getMessage(), refused);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(type.getName(), impossible);
        }
    }

    /** The tint, which must be of this op, with one field changed. */
    public Tint with(Tint tint, TintField changed, Object value) {
        return create(field -> field.name().equals(changed.name()) ? value : field.valueIn(tint));
    }

    private static Stream<Class<? extends Tint>> recordsUnder(Class<? extends Tint> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(kind -> recordsUnder(kind.asSubclass(Tint.class)))
                : Stream.of(type);
    }
}
