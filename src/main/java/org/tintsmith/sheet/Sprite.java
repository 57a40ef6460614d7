package org.tintsmith.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Marks;
import org.tintsmith.part.Paint;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.support.Cached;

/** One picture of a sheet. Its upright pixels and its shape are worked out when first asked for, on any thread. */
public final class Sprite {

    /** The shape of a sprite up to this size is kept, and larger ones go in the cache. */
    private static final int SMALL_AREA = 128 * 128;

    private final int index;
    private final String key;
    private final Frame frame;
    private final Page page;
    private final UnaryOperator<PixelBuffer> stencil;
    private volatile @Nullable PixelBuffer pixels;
    private volatile @Nullable PaddedShape shape;
    private volatile @Nullable Rect drawn;
    private volatile Map<Object, Object> measures = Map.of();

    Sprite(int index, String key, Frame frame, Page page) {
        this(index, key, frame, page, UnaryOperator.identity());
    }

    /** {@code stencil} takes the frame's rectangle of the page, and leaves what belongs to this sprite. */
    Sprite(int index, String key, Frame frame, Page page, UnaryOperator<PixelBuffer> stencil) {
        this.stencil = stencil;
        this.index = index;
        this.key = key;
        this.frame = frame;
        this.page = page;
    }

    /** A picture as a sprite of no sheet. */
    public static Sprite of(PixelBuffer picture) {
        return new Sprite(0, "", Frame.of("", 0, picture.bounds()), new Page("", picture, false));
    }

    /** Its place among its sheet's sprites. */
    public int index() {
        return index;
    }

    /** What a project stores this sprite's settings under: column and row for a grid cell, else its name. */
    public String key() {
        return key;
    }

    public Frame frame() {
        return frame;
    }

    public Page page() {
        return page;
    }

    /** Whether {@link #pixels()} answers without reading a file. */
    public boolean isLoaded() {
        return page.isLoaded() || (!fillsPage() && copy().isHeld());
    }

    public int width() {
        return frame.width();
    }

    public int height() {
        return frame.height();
    }

    public Rect bounds() {
        return new Rect(0, 0, width(), height());
    }

    /** The part of the untrimmed sprite that {@link #pixels()} covers. The rest is clear. */
    public Rect content() {
        return frame.placed().intersection(bounds());
    }

    /** The upright pixels of {@link #content()}. They may be the page's own, and must not be changed. */
    public PixelBuffer pixels() {
        if (!page.isKept()) {
            return fillsPage() ? page.pixels() : copy().get();
        }
        PixelBuffer known = pixels;
        if (known == null) {
            known = cutFrom(page.pixels());
            pixels = known;
        }
        return known;
    }

    /** The smallest rectangle around the pixels that are not clear, which is empty if there are none. */
    public Rect drawn() {
        Rect known = drawn;
        if (known == null) {
            known = (page.isKept() || !page.isLoaded() ? pixels() : cutFrom(page.pixels()))
                    .boundsOfAlpha(1)
                    .moved(content().x(), content().y());
            drawn = known;
        }
        return known;
    }

    /** The whole sprite, which must not be changed. */
    public PixelBuffer untrimmed() {
        Rect content = content();
        if (content.equals(bounds())) {
            return pixels();
        }
        PixelBuffer whole = new PixelBuffer(width(), height());
        whole.paste(pixels(), content.x(), content.y());
        return whole;
    }

    /** The pixel at a texel of the untrimmed sprite; clear outside. */
    public int pixelAt(Texel texel) {
        Rect content = content();
        return content.contains(texel.x(), texel.y())
                ? pixels().get(texel.x() - content.x(), texel.y() - content.y())
                : 0;
    }

    public PaddedShape shape() {
        if (!keepsShapes()) {
            return droppableShape(SpriteShape.MIN_OPAQUE_ALPHA).get();
        }
        PaddedShape known = shape;
        if (known == null) {
            known = measureShape(SpriteShape.MIN_OPAQUE_ALPHA);
            shape = known;
        }
        return known;
    }

    /**
     * Computes a value about this sprite once for each {@code name}, and keeps it. Later layers cache their results
     * here.
     */
    public <T> T measure(Object name, Class<T> type, Supplier<T> work) {
        Object known = measures.get(name);
        if (known == null) {
            known = work.get();
            synchronized (this) {
                Map<Object, Object> more = new HashMap<>(measures);
                more.put(name, known);
                measures = Map.copyOf(more);
            }
        }
        return type.cast(known);
    }

    /** Takes over what was worked out for the same sprite of an earlier load, unless its picture has changed. */
    synchronized void inheritFrom(Sprite earlier) {
        if (frame.equals(earlier.frame) && page.sharesPixelsWith(earlier.page)) {
            shape = earlier.shape;
            drawn = earlier.drawn;
            measures = earlier.measures;
        }
    }

    public boolean isMeasured(Object name) {
        return measures.containsKey(name);
    }

    /** The shape in which a texel is opaque from this alpha upward. */
    public PaddedShape shape(int minAlpha) {
        if (minAlpha == SpriteShape.MIN_OPAQUE_ALPHA) {
            return shape();
        }
        return keepsShapes()
                ? measure(minAlpha, PaddedShape.class, () -> measureShape(minAlpha))
                : droppableShape(minAlpha).get();
    }

    /** Whether {@link #shape()} and {@link #shape(int)} have both been measured. */
    public boolean hasShape(int minAlpha) {
        if (!keepsShapes()) {
            return droppableShape(SpriteShape.MIN_OPAQUE_ALPHA).isHeld()
                    && droppableShape(minAlpha).isHeld();
        }
        return shape != null && (minAlpha == SpriteShape.MIN_OPAQUE_ALPHA || isMeasured(minAlpha));
    }

    /** The shades of {@link #pixels()} under this paint. They are worked out on each call. */
    public ShadeMap shades(Paint paint) {
        return ShadeMap.of(pixels(), marks(paint));
    }

    /** Adds those shades to a count of several sprites. */
    public void countShades(Paint paint, Shades.Builder count) {
        marks(paint)
                .ifPresentOrElse(
                        marks -> count.addAll(
                                ShadeMap.of(pixels(), Optional.of(marks)).shades()),
                        () -> count.addAll(pixels()));
    }

    private Optional<Marks> marks(Paint paint) {
        Rect content = content();
        Optional<Marks> marks = page.layers().topmost().map(layers -> layers.copy(this::cutFrom));
        if (!paint.isEmpty()) {
            marks = marks.or(() -> Optional.of(Marks.blank(content.width(), content.height())));
            marks.orElseThrow()
                    .paint(paint, content, texel -> new Texel(texel.x() - content.x(), texel.y() - content.y()));
        }
        return marks;
    }

    /** The palette of its page, if that has one, with the entries of {@link #pixels()}. */
    public Optional<Indexing> indexing() {
        return Optional.ofNullable(page.indexing())
                .map(whole -> new Indexing(
                        whole.palette(), () -> cutFrom(whole.entries().get())));
    }

    /** The light that a premultiplied page adds to {@link #pixels()}, if the page has any. */
    public Optional<PixelBuffer> light() {
        return Optional.ofNullable(page.light()).map(this::cutFrom);
    }

    private PaddedShape measureShape(int minAlpha) {
        PixelBuffer solid = minAlpha == SpriteShape.MIN_OPAQUE_ALPHA
                ? pixels()
                : pixels().map(pixel -> Argb.alpha(pixel) >= minAlpha ? Argb.ALPHA_MASK : 0);
        return PaddedShape.ofTrimmed(solid, content().x(), content().y(), width(), height());
    }

    private boolean keepsShapes() {
        return page.isKept() || bounds().area() <= SMALL_AREA;
    }

    private Cached<PaddedShape> droppableShape(int minAlpha) {
        return new Cached<>(
                List.of(page.version(), frame, minAlpha),
                PaddedShape.class,
                bounds().area() / 4,
                () -> measureShape(minAlpha));
    }

    private boolean fillsPage() {
        return frame.stored().equals(page.bounds())
                && frame.turn() == Turn.NONE
                && content().equals(page.bounds());
    }

    /** A cached copy of the pixels, since a view of the page would keep the whole page in memory. */
    private Cached<PixelBuffer> copy() {
        return new Cached<>(
                List.of(page.version(), frame),
                PixelBuffer.class,
                Integer.BYTES * content().area(),
                () -> {
                    PixelBuffer region = cutFrom(page.pixels());
                    return PixelBuffer.wrap(region.width(), region.height(), region.toArray());
                });
    }

    /** Cuts this sprite's {@link #content()}, upright, from a picture that is laid out like its page. */
    private PixelBuffer cutFrom(PixelBuffer whole) {
        Rect visible = content().moved(-frame.offset().x(), -frame.offset().y());
        return visible.isEmpty()
                ? new PixelBuffer(0, 0)
                : frame.turn().upright(stencil.apply(frame.storedIn(whole))).region(visible);
    }
}
