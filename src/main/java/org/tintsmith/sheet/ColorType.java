package org.tintsmith.sheet;

/** What a file stores for each pixel. */
public enum ColorType {
    GREY(1),
    GREY_ALPHA(2),
    RGB(3),
    RGBA(4),
    INDEXED(1);

    private final int channels;

    ColorType(int channels) {
        this.channels = channels;
    }

    public int channels() {
        return channels;
    }

    public boolean isGrey() {
        return this == GREY || this == GREY_ALPHA;
    }

    public boolean hasAlpha() {
        return this == GREY_ALPHA || this == RGBA;
    }
}
