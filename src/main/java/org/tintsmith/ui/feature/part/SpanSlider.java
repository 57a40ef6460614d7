package org.tintsmith.ui.feature.part;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Shades;
import org.tintsmith.part.Span;
import org.tintsmith.render.Pen;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.ViewOptions;

/** One channel of a colour range: two handles over a histogram of the art, and their numbers. */
final class SpanSlider extends VBox {
    private static final int BINS = 64;
    private static final int CLIPPED_BINS = 2;
    private static final int BAND = 5;
    private static final int HEIGHT = 34;

    private record Counted(ColorRange others, Shades art) {}

    /** One column of pixels: the rows at which its two bars start, and its colours from the top down. */
    private record Column(int allTop, int heldTop, int ground, int all, int held, int band) {
        int barAt(int y) {
            return y >= heldTop ? held : y >= allTop ? all : ground;
        }
    }

    private final Channel channel;
    private final ViewOptions options;
    private final Consumer<Optional<Span>> changed;
    private final PixelCanvas bar = new PixelCanvas(this::paint);
    private final Field first;
    private final Field last;
    private final double[] all = new double[BINS];
    private final double[] held = new double[BINS];
    private @Nullable Counted counted;
    private Span span;
    private boolean draggingFirst;

    /** {@code changed} is given nothing when the span covers the whole channel. */
    SpanSlider(Channel channel, String label, ViewOptions options, Consumer<Optional<Span>> changed) {
        this.channel = channel;
        this.options = options;
        this.changed = changed;
        span = whole();
        first = Field.number(channel.key() + "-first", label + " from", 1, value -> move(true, value));
        last = Field.number(channel.key() + "-last", label + " to", 1, value -> move(false, value));
        Widgets.named(
                bar,
                channel.key() + "-span",
                "Drag an edge. The bars show how much of the art has each " + label.toLowerCase(Locale.ROOT));
        bar.setMinHeight(HEIGHT);
        bar.setPrefHeight(HEIGHT);
        bar.setCursor(Cursor.H_RESIZE);
        bar.setOnMousePressed(event -> {
            double value = valueAt(event);
            draggingFirst = span.first() == span.last()
                    ? value < span.first()
                    : Math.abs(value - span.first()) < Math.abs(value - span.last());
            move(draggingFirst, value);
        });
        bar.setOnMouseDragged(event -> move(draggingFirst, valueAt(event)));
        getStyleClass().add("span-slider");
        getChildren()
                .addAll(Widgets.row(Widgets.caption(label), Widgets.spacer(), first, Widgets.caption("to"), last), bar);
    }

    void show(ColorRange range, Shades art) {
        span = range.spans().getOrDefault(channel, whole());
        first.show(String.valueOf(span.first()));
        last.show(String.valueOf(span.last()));
        Counted now = new Counted(range.with(channel, null), art);
        if (!now.equals(counted)) {
            counted = now;
            count(now.others, art);
        }
        bar.repaint();
    }

    private void count(ColorRange others, Shades art) {
        Arrays.fill(all, 0);
        Arrays.fill(held, 0);
        for (int shade = 0; shade < art.size(); shade++) {
            int value = channel.of(art.pixel(shade));
            if (value != Channel.NO_HUE) {
                int bin = value * BINS / (channel.max() + 1);
                all[bin] += (double) art.visibleCount(shade);
                held[bin] += others.holds(art.pixel(shade)) ? (double) art.visibleCount(shade) : 0;
            }
        }
    }

    private Span whole() {
        return new Span(0, channel.max());
    }

    private double valueAt(MouseEvent event) {
        return event.getX() / bar.getWidth() * channel.max();
    }

    /** Only a hue wraps round, so there a handle may leave at one end and come in at the other. */
    private void move(boolean isFirst, double to) {
        int value = (int) Math.round(to);
        if (channel == Channel.HUE && !span.equals(whole())) {
            value = Math.floorMod(value, channel.max() + 1);
        } else {
            boolean wraps = span.first() > span.last();
            value = Math.max(
                    isFirst || wraps ? 0 : span.first(),
                    Math.min(isFirst && !wraps ? span.last() : channel.max(), value));
        }
        changed.accept(Optional.of(isFirst ? new Span(value, span.last()) : new Span(span.first(), value))
                .filter(next -> !next.equals(whole())));
    }

    /** Bars grow with the square root and the tallest are cut, so that a rare material still shows beside an outline. */
    private void paint(Pen pen) {
        PixelBuffer frame = pen.frame();
        int width = frame.width();
        int room = frame.height() - pen.pixels(BAND);
        double tallest = Math.max(1, Arrays.stream(all).sorted().toArray()[BINS - CLIPPED_BINS - 1]);
        int ink = options.dark.get() ? 0xffffff : 0;
        Column[] columns = new Column[width];
        Arrays.setAll(columns, x -> {
            int value = x * (channel.max() + 1) / width;
            int bin = x * BINS / width;
            boolean inside = span.contains(value);
            int ground = inside ? Argb.over(Inks.LOW_ROWS, options.surround()) : options.surround();
            int whole = Argb.over(0x28000000 | ink, ground);
            return new Column(
                    room - (int) Math.ceil(room * Math.sqrt(Math.min(1, all[bin] / tallest))),
                    room - (int) Math.ceil(room * Math.sqrt(Math.min(1, held[bin] / tallest))),
                    ground,
                    whole,
                    Argb.over(inside ? Inks.SELECTION : 0x50000000 | ink, whole),
                    Argb.over(sample(value), options.surround()));
        });
        int[] row = new int[width];
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < width; x++) {
                row[x] = y < room ? columns[x].barAt(y) : columns[x].band;
            }
            frame.writeRow(0, y, row, width);
        }

        int thickness = pen.pixels(3);
        IntStream.of(span.first(), span.last())
                .forEach(value -> pen.fill(
                        new Rect(
                                Math.min(value, channel.max()) * (width - thickness) / channel.max(),
                                0,
                                thickness,
                                frame.height()),
                        Argb.ALPHA_MASK | ink));
    }

    /** A pixel that has this value, for the band under the bars. */
    private int sample(int value) {
        return switch (channel) {
            case HUE -> Argb.ALPHA_MASK | new Tint.Hsl(value, 0, 0).apply(0xe04040);
            case SATURATION -> Argb.pack(255, 220, 220 - value * 2, 220 - value * 2);
            case LUMA -> Argb.pack(255, value, value, value);
            case ALPHA -> Argb.pack(value, 160, 160, 168);
        };
    }
}
