package org.tintsmith.tint;

import org.tintsmith.image.Argb;

/** The kind of {@link Tint#NONE}. It is hidden, so no other program's switch over tints can do without a default. */
record NoTint() implements Tint {
    @Override
    public String op() {
        return "none";
    }

    @Override
    public boolean isIdentity() {
        return true;
    }

    @Override
    public int apply(int rgb) {
        return rgb & Argb.RGB_MASK;
    }
}
