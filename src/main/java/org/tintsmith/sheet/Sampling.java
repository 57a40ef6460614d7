package org.tintsmith.sheet;

/** How an atlas tells an engine to sample a page: its filters for drawing smaller and larger, and the ways in which it wraps. */
public record Sampling(Filter minify, Filter magnify, boolean wrapsX, boolean wrapsY) {
    /** That of a page whose file says nothing. */
    public static final Sampling DEFAULT = new Sampling(Filter.NEAREST, Filter.NEAREST, false, false);

    /** OpenGL's filters. Of a mipmap's two words, the first is within a level and the second between levels. */
    public enum Filter {
        NEAREST("Nearest"),
        LINEAR("Linear"),
        MIPMAP("MipMap"),
        MIPMAP_NEAREST_NEAREST("MipMapNearestNearest"),
        MIPMAP_LINEAR_NEAREST("MipMapLinearNearest"),
        MIPMAP_NEAREST_LINEAR("MipMapNearestLinear"),
        MIPMAP_LINEAR_LINEAR("MipMapLinearLinear");

        private final String id;

        Filter(String id) {
            this.id = id;
        }

        /** Its name in a libGDX or Spine atlas. */
        public String id() {
            return id;
        }
    }

    /** Whether either filter is other than the nearest texel. */
    public boolean isFiltered() {
        return minify != Filter.NEAREST || magnify != Filter.NEAREST;
    }

    public boolean hasMipmaps() {
        return minify != Filter.NEAREST && minify != Filter.LINEAR;
    }

    public boolean wraps() {
        return wrapsX || wrapsY;
    }
}
