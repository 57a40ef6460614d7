package org.tintsmith.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Layers;
import org.tintsmith.support.Cached;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Remembered;

/** One image of a sheet. Its pixels have straight alpha and are never changed. It keeps them, or reads them on demand. */
public final class Page {
    /**
     * What decoding an image gives.
     *
     * @param indexing null unless the image has a palette
     * @param light what each channel of a premultiplied page holds above its alpha, which is added to what lies behind
     *     it. Straight alpha cannot say that. It is null if there is none
     */
    public record Content(
            PixelBuffer pixels,
            @Nullable Indexing indexing,
            Storage storage,
            @Nullable PixelBuffer light,
            List<String> warnings) {
        /** Pixels that no file stores. */
        public static Content of(PixelBuffer pixels) {
            return new Content(pixels, null, Storage.RGBA, null, List.of());
        }

        Content map(IntUnaryOperator change) {
            return new Content(
                    pixels.map(change), indexing == null ? null : indexing.map(change), storage, light, warnings);
        }

        private Content straightened() {
            Content straight = map(Page::straighten);
            PixelBuffer added = pixels.map(Page::lightOf);
            boolean hasLight = Arrays.stream(added.toArray()).anyMatch(pixel -> pixel != 0);
            return new Content(straight.pixels, straight.indexing, storage, hasLight ? added : null, warnings);
        }
    }

    private final String name;
    private final Rect bounds;
    private final Supplier<Content> content;
    private final boolean premultiplied;
    private final Layers layers;
    private final double scale;

    private Page(
            String name, Rect bounds, Supplier<Content> content, boolean premultiplied, Layers layers, double scale) {
        this.name = name;
        this.bounds = bounds;
        this.content = content;
        this.premultiplied = premultiplied;
        this.layers = layers;
        this.scale = scale;
    }

    public Page(String name, Content content, Layers layers) {
        this(name, content.pixels().bounds(), constant(content), false, layers, 1);
    }

    public Page(String name, PixelBuffer pixels, boolean premultiplied) {
        this(name, pixels.bounds(), constant(Content.of(pixels)), premultiplied, Layers.NONE, 1);
    }

    /** This page, whose stored values are premultiplied, with straight ones. */
    public Page straightened() {
        return new Page(name, bounds, constant(content().straightened()), true, layers, scale);
    }

    /** A page that is decoded when it is needed, and may be dropped. Pages of one {@code version} share their pixels. */
    public static Page onDemand(String name, Rect bounds, Object version, Supplier<Content> decoder) {
        return new Page(name, bounds, cached(version, bounds, decoder), false, Layers.NONE, 1);
    }

    /** The image's name without its extension; in a folder, with its sub-folders. */
    public String name() {
        return name;
    }

    /** Its size, which is known without its pixels. */
    public Rect bounds() {
        return bounds;
    }

    /** Whether the file stores it premultiplied. */
    public boolean premultiplied() {
        return premultiplied;
    }

    public Layers layers() {
        return layers;
    }

    /** The size at which an atlas says that its art was exported, where 1 is full size. */
    public double scale() {
        return scale;
    }

    /** Unless it {@link #isLoaded}, this reads the file and may fail, as {@link #pixels} and {@link #indexing} do. */
    public Content content() {
        return content.get();
    }

    public PixelBuffer pixels() {
        return content().pixels();
    }

    public @Nullable Indexing indexing() {
        return content().indexing();
    }

    public ColorProfile profile() {
        return content().storage().profile();
    }

    /** See {@link Content}. It reads no file. */
    public @Nullable PixelBuffer light() {
        return premultiplied ? content().light() : null;
    }

    /**
     * Whether it keeps its pixels permanently. If not, callers must not keep them, or the cache cannot free them.
     */
    public boolean isKept() {
        return !(content instanceof Cached<?>);
    }

    /** Whether its pixels can be had at once. */
    public boolean isLoaded() {
        return !(content instanceof Cached<?> cached) || cached.isHeld();
    }

    public void load() {
        Content unused = content();
    }

    /** Equal for pages whose pixels come from the same state of the same file. */
    public Object version() {
        return content instanceof Cached<?> cached ? cached.key() : this;
    }

    /** Whether both have their pixels from the same state of one file. It reads no file unless a page is {@link #keptOnceRead}. */
    @SuppressWarnings("ReferenceEquality")
    boolean sharesPixelsWith(Page other) {
        boolean areKept = isKept() && other.isKept();
        return areKept ? content() == other.content() : version().equals(other.version());
    }

    /** This page, decoded now and kept. */
    public Page kept() {
        return with(constant(content()));
    }

    /** As {@link #kept}, but it is decoded only when its pixels are first asked for. */
    public Page keptOnceRead() {
        return with(new Remembered<>(content));
    }

    /**
     * A copy that is transparent if its file turns out to be damaged. {@code damaged} is told why, on any thread.
     */
    public Page orClear(Consumer<String> damaged) {
        return isKept()
                ? this
                : with(cached(List.of(version(), "or clear"), bounds, () -> {
                    try {
                        return peek();
                    } catch (Failure failure) {
                        damaged.accept(failure.getMessage());
                        return Content.of(new PixelBuffer(bounds.width(), bounds.height()));
                    }
                }));
    }

    public Page withLayers(Layers newLayers) {
        return new Page(name, bounds, content, premultiplied, newLayers, scale);
    }

    public Page withScale(double newScale) {
        return new Page(name, bounds, content, premultiplied, layers, newScale);
    }

    /** This page with each colour changed, in its palette too. */
    public Page map(IntUnaryOperator change) {
        return map(change, change);
    }

    /** {@code changeName} is part of the cache key, so equal names must mean the same change. */
    private Page map(Object changeName, IntUnaryOperator change) {
        return changed(changeName, own -> own.map(change));
    }

    /** This page with its whole content changed. Equal names must mean the same change. */
    public Page changed(Object changeName, UnaryOperator<Content> change) {
        if (content instanceof Remembered<?>) {
            return with(new Remembered<>(() -> change.apply(content())));
        }
        return with(
                isKept()
                        ? constant(change.apply(content()))
                        : cached(List.of(version(), changeName), bounds, () -> change.apply(peek())));
    }

    /** As {@link #content}, but it adds nothing to the cache. */
    public Content peek() {
        return content instanceof Cached<Content> cached ? cached.getWithoutHolding() : content();
    }

    private Page with(Supplier<Content> newContent) {
        return new Page(name, bounds, newContent, premultiplied, layers, scale);
    }

    private static Supplier<Content> constant(Content content) {
        return () -> content;
    }

    private static Supplier<Content> cached(Object version, Rect bounds, Supplier<Content> source) {
        return new Cached<>(version, Content.class, Integer.BYTES * bounds.area(), source);
    }

    /** This page with every pixel {@link #isNear near} the key colour made (0, 0, 0, 0). */
    Page keyed(Rgb key, int tolerance) {
        return map(List.of(key, tolerance), pixel -> isNear(pixel, key, tolerance) ? 0 : pixel);
    }

    public static int straighten(int pixel) {
        int alpha = Argb.alpha(pixel);
        IntUnaryOperator straight = value -> alpha == 0 ? value : Math.min(255, (value * 255 + alpha / 2) / alpha);
        return Argb.pack(
                alpha,
                straight.applyAsInt(Argb.red(pixel)),
                straight.applyAsInt(Argb.green(pixel)),
                straight.applyAsInt(Argb.blue(pixel)));
    }

    /** What a premultiplied pixel's channels hold above its alpha. */
    public static int lightOf(int pixel) {
        int alpha = Argb.alpha(pixel);
        return Argb.pack(
                0,
                Math.max(0, Argb.red(pixel) - alpha),
                Math.max(0, Argb.green(pixel) - alpha),
                Math.max(0, Argb.blue(pixel) - alpha));
    }

    public static int premultiply(int pixel) {
        return (pixel & Argb.ALPHA_MASK) | (Argb.over(pixel, 0) & Argb.RGB_MASK);
    }

    /** Whether no channel of the pixel is further than {@code tolerance} from the colour's. */
    public static boolean isNear(int pixel, Rgb color, int tolerance) {
        return Math.abs(Argb.red(pixel) - color.red()) <= tolerance
                && Math.abs(Argb.green(pixel) - color.green()) <= tolerance
                && Math.abs(Argb.blue(pixel) - color.blue()) <= tolerance;
    }
}
