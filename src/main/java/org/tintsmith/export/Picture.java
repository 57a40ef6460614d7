package org.tintsmith.export;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.format.image.PngEncoder;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Storage;

/** A picture that is made a row at a time as it is written, so that it takes no memory. Threads may share it. */
public record Picture(int width, int height, Supplier<PngEncoder.Rows> rows) {
    public static Picture of(PixelBuffer image) {
        return new Picture(image.width(), image.height(), () -> (y, row) -> image.readRow(0, y, row, row.length));
    }

    /** An area of an untrimmed sprite, whose {@code content} is {@code stored}. {@code margin} fills each row first. */
    static Picture framed(PixelBuffer stored, Rect content, Rect area, PngEncoder.Rows margin) {
        return new Picture(area.width(), area.height(), () -> (y, row) -> {
            margin.fill(y, row);
            Rect line = new Rect(area.x(), area.y() + y, area.width(), 1).intersection(content);
            if (!line.isEmpty()) {
                PixelBuffer.wrap(row.length, 1, row)
                        .paste(stored.region(line.moved(-content.x(), -content.y())), line.x() - area.x(), 0);
            }
        });
    }

    /** An area of the upright, untrimmed sprite. */
    static Picture of(Sprite sprite, Rect area) {
        return new Picture(
                area.width(),
                area.height(),
                () -> framed(sprite.pixels(), sprite.content(), area, (y, row) -> Arrays.fill(row, 0))
                        .rows
                        .get());
    }

    public Picture recolored(Recolor recolor) {
        return recolor == Recolor.IDENTITY
                ? this
                : new Picture(width, height, () -> {
                    PngEncoder.Rows source = rows.get();
                    int[] original = new int[width];
                    return (y, row) -> {
                        source.fill(y, original);
                        recolor.apply(original, row, width);
                    };
                });
    }

    /** Has the last word on a row that has been recoloured. */
    public interface Retouch {
        void apply(int y, int[] tinted, int[] original);
    }

    /** This picture, retouched beside the one that it was made from. */
    public Picture retouched(Picture from, Retouch retouch) {
        return new Picture(width, height, () -> {
            PngEncoder.Rows tinted = rows.get();
            PngEncoder.Rows source = from.rows.get();
            int[] original = new int[width];
            return (y, row) -> {
                tinted.fill(y, row);
                source.fill(y, original);
                retouch.apply(y, row, original);
            };
        });
    }

    /** The same picture, drawn now and held compressed, so that it no longer needs what it was made from. */
    public Picture detached() {
        ByteBuffer plain = ByteBuffer.allocate(Integer.BYTES * width * height);
        plain.asIntBuffer().put(draw().toArray());
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(plain.array());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return inflating(packed.toByteArray(), width, height);
    }

    private static Picture inflating(byte[] packed, int width, int height) {
        return new Picture(width, height, () -> {
            int[] pixels = new int[width * height];
            try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
                ByteBuffer.wrap(in.readAllBytes()).asIntBuffer().get(pixels);
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
            return of(PixelBuffer.wrap(width, height, pixels)).rows.get();
        });
    }

    /** All its pixels at once. */
    public PixelBuffer draw() {
        PixelBuffer image = new PixelBuffer(width, height);
        PngEncoder.Rows source = rows.get();
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            source.fill(y, row);
            image.writeRow(0, y, row, width);
        }
        return image;
    }

    public AtomicFile.Content png(Runnable checkpoint) {
        return png(Storage.RGBA, checkpoint);
    }

    /** Its pixels must fit the storage, which has no palette. */
    public AtomicFile.Content png(Storage storage, Runnable checkpoint) {
        PngEncoder.Rows source = rows.get();
        return PngEncoder.of(
                width,
                height,
                (y, row) -> {
                    checkpoint.run();
                    source.fill(y, row);
                },
                storage);
    }

    /** This picture as a PNG of RGBA, or with a palette in the order of first use. {@code name} is for a refusal. */
    public PlannedFile.Maker png(ColorProfile profile, boolean indexed, String name) {
        Storage storage = Storage.RGBA.withProfile(profile.forColor());
        if (!indexed) {
            return checkpoint -> png(storage, checkpoint);
        }
        IndexedPng png = IndexedPng.of(width, height, rows.get()).orElseThrow(() -> IndexedPng.tooManyColors(name));
        return checkpoint -> png.withPalette(png.palette(), storage);
    }
}
