package org.tintsmith.recipe;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Range;
import org.tintsmith.tint.Tint;

/** One field of an op. Its name is its key in a file, and its kind decides how it is stored and edited. */
public final class TintField {
    /** The types that a field may have. */
    public enum Kind {
        /** An {@link Rgb}. */
        COLOR,
        /** An {@code int} with a {@link Range}. */
        NUMBER,
        /** An enum. Its first constant is the default, which files leave out. */
        CHOICE,
        /** A {@code Map<Rgb, Rgb>}. */
        COLOR_PAIRS,
        /** A {@code List<Rgb>}. */
        PALETTE,
        /** A {@code List<Tint.Ramp.Stop>}. */
        STOPS
    }

    private final RecordComponent component;

    public TintField(RecordComponent component) {
        this.component = component;
    }

    public String name() {
        return component.getName();
    }

    public Kind kind() {
        Class<?> type = component.getType();
        if (type == Rgb.class) {
            return Kind.COLOR;
        } else if (type == int.class) {
            return Kind.NUMBER;
        } else if (type.isEnum()) {
            return Kind.CHOICE;
        } else if (holds(Map.class, Rgb.class, Rgb.class)) {
            return Kind.COLOR_PAIRS;
        } else if (holds(List.class, Rgb.class)) {
            return Kind.PALETTE;
        } else if (holds(List.class, Tint.Ramp.Stop.class)) {
            return Kind.STOPS;
        }
        throw new IllegalStateException("No kind of field has the type of " + component);
    }

    /** For a {@link Kind#NUMBER}. */
    public Range range() {
        return requireNonNull(component.getAnnotation(Range.class), () -> component + " needs a @Range");
    }

    /** For a {@link Kind#CHOICE}. */
    public List<Enum<?>> choices() {
        return Stream.of(component.getType().getEnumConstants())
                .<Enum<?>>map(choice -> (Enum<?>) choice)
                .toList();
    }

    public Object valueIn(Tint tint) {
        try {
            return component.getAccessor().invoke(tint);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(component.toString(), impossible);
        }
    }

    private boolean holds(Class<?> container, Class<?>... elements) {
        return component.getGenericType() instanceof ParameterizedType generic
                && generic.getRawType().equals(container)
                && Arrays.equals(generic.getActualTypeArguments(), elements);
    }
}
