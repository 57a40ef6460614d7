package org.tintsmith.tint;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The values that a whole-number field of an op may take. Its stored form and its slider follow from this. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Range {
    /** What a number measures. */
    enum Unit {
        /** 255ths. */
        LEVEL,
        PERCENT,
        DEGREES
    }

    int min();

    int max();

    Unit unit();

    /** Whether a file may leave the field out, which makes it 0. */
    boolean optional() default false;
}
