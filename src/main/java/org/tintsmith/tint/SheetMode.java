package org.tintsmith.tint;

import org.tintsmith.image.Rgb;

/** Whether a sheet is finished art, or a mask that takes a foreground colour before any preset. */
public record SheetMode(boolean isMask, Rgb foreground) {
    public static final SheetMode ART = new SheetMode(false, Rgb.WHITE);

    public static SheetMode mask(Rgb foreground) {
        return new SheetMode(true, foreground);
    }

    /** The tint that runs on every pixel before the preset. Art ignores the foreground. */
    public Tint stage() {
        return isMask ? Tint.multiply(foreground) : Tint.NONE;
    }
}
