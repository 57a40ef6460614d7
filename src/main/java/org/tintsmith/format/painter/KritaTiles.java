package org.tintsmith.format.painter;

import com.google.common.io.ByteStreams;
import com.ning.compress.lzf.ChunkDecoder;
import com.ning.compress.lzf.util.ChunkDecoderFactory;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.support.Limits;

/**
 * The pixels of a Krita layer: five lines of header, and then tiles. Each has a line {@code X,Y,LZF,LENGTH} and a byte that
 * says whether it is packed. A packed tile has the first byte of every pixel, then the second, and so on.
 */
final class KritaTiles {
    private static final int SIDE = 64;
    private static final int AREA = SIDE * SIDE;
    private static final int MAX_PIXEL_BYTES = 20;
    private static final int MAX_LINE = 64;
    private static final Pattern HEADER =
            Pattern.compile("VERSION 2,TILEWIDTH 64,TILEHEIGHT 64,PIXELSIZE (\\d\\d?),DATA (\\d{1,9})");
    private static final Pattern TILE = Pattern.compile("(-?\\d{1,9}),(-?\\d{1,9}),LZF,(\\d{1,6})");
    private static final ChunkDecoder LZF = ChunkDecoderFactory.safeInstance();

    private final PixelBuffer canvas;
    private final Texel origin;
    private final int channels;

    private KritaTiles(PixelBuffer canvas, Texel origin, int channels) {
        this.canvas = canvas;
        this.origin = origin;
        this.channels = channels;
    }

    /** A picture of the canvas that is opaque wherever the layer's last channel is not zero. */
    static PixelBuffer alpha(Archive archive, String entry, int channels, Rect size, Texel origin) throws IOException {
        KritaTiles tiles = new KritaTiles(new PixelBuffer(size.width(), size.height()), origin, channels);
        if (archive.has(entry + ".defaultpixel")) {
            byte[] pixel = archive.read(entry + ".defaultpixel", MAX_PIXEL_BYTES, InputStream::readAllBytes);
            tiles.canvas.fill(tiles.cover(pixel, pixel.length, 0, 1));
        }
        return archive.read(entry, MAX_PIXEL_BYTES * Limits.PIXELS, in -> tiles.read(new BufferedInputStream(in)));
    }

    private PixelBuffer read(InputStream in) throws IOException {
        Matcher header = match(HEADER, String.join(",", line(in), line(in), line(in), line(in), line(in)));
        int pixelBytes = Integer.parseInt(header.group(1));
        int count = Integer.parseInt(header.group(2));
        Limits.checkPixels((long) count * AREA);
        byte[] unpacked = new byte[AREA * pixelBytes];
        for (int index = 0; index < count; index++) {
            Matcher tile = match(TILE, line(in));
            byte[] stored = new byte[Integer.parseInt(tile.group(3))];
            ByteStreams.readFully(in, stored);
            boolean isPacked = stored.length > 0 && stored[0] == 1;
            try {
                if (isPacked) {
                    LZF.decodeChunk(stored, 1, stored.length, unpacked, 0, unpacked.length);
                } else {
                    System.arraycopy(stored, 1, unpacked, 0, unpacked.length);
                }
            } catch (IndexOutOfBoundsException damaged) {
                throw new IOException(damaged);
            }
            Rect place = new Rect(
                    origin.x() + Integer.parseInt(tile.group(1)),
                    origin.y() + Integer.parseInt(tile.group(2)),
                    SIDE,
                    SIDE);
            Rect shown = place.intersection(canvas.bounds());
            for (int y = shown.y(); y < shown.bottom(); y++) {
                for (int x = shown.x(); x < shown.right(); x++) {
                    int at = (y - place.y()) * SIDE + x - place.x();
                    canvas.set(
                            x,
                            y,
                            isPacked
                                    ? cover(unpacked, pixelBytes, at, AREA)
                                    : cover(unpacked, pixelBytes, at * pixelBytes, 1));
                }
            }
        }
        return canvas;
    }

    /** A pixel's bytes start at {@code first} and lie {@code step} apart. */
    private int cover(byte[] bytes, int pixelBytes, int first, int step) {
        for (int index = pixelBytes - pixelBytes / channels; index < pixelBytes; index++) {
            if (bytes[first + index * step] != 0) {
                return Argb.ALPHA_MASK;
            }
        }
        return 0;
    }

    private static Matcher match(Pattern pattern, String text) throws IOException {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.matches()) {
            throw new IOException(text);
        }
        return matcher;
    }

    private static String line(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0 || line.length() > MAX_LINE) {
                throw new EOFException();
            }
            line.append((char) next);
        }
        return line.toString();
    }
}
