package org.tintsmith.format.image;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineByte;
import ar.com.hjg.pngj.PngReaderByte;
import ar.com.hjg.pngj.chunks.PngChunkPLTE;
import ar.com.hjg.pngj.chunks.PngChunkTRNS;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Chunk;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Indexing;
import org.tintsmith.sheet.Storage;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Expands PNGJ's rows, of any colour type and depth, into pixels. */
public final class PngDecoder {
    private final ImageInfo info;
    private final int[] palette;
    /** The samples of the one colour that is clear, for types without alpha. */
    private final int[] clearColor;

    private PngDecoder(PngReaderByte reader) {
        info = reader.imgInfo;
        PngChunkTRNS transparency = reader.getMetadata().getTRNS();
        palette = info.indexed ? palette(reader.getMetadata().getPLTE(), transparency) : new int[0];
        if (transparency == null || info.indexed || info.alpha) {
            clearColor = new int[] {-1, -1, -1};
        } else {
            clearColor = info.greyscale
                    ? new int[] {transparency.getGray(), transparency.getGray(), transparency.getGray()}
                    : transparency.getRGB();
        }
    }

    static DecodedImage read(Path file, Rect size, Consumer<String> warnings, Progress progress) {
        List<Chunk> carried = PngMetadata.carried(file, warnings);
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, size, carried, progress);
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
    }

    public static PixelBuffer pixelsOf(byte[] png, Rect size) {
        return read(new ByteArrayInputStream(png), size, List.of(), Progress.NONE)
                .pixels();
    }

    static DecodedImage read(InputStream in, Rect size, List<Chunk> carried, Progress progress) {
        try {
            PngReaderByte reader = new PngReaderByte(in);
            try {
                reader.setMaxTotalBytesRead(0);
                reader.setChunksToSkip("tEXt", "zTXt", "iTXt", "iCCP", "sPLT", "hIST", "bKGD", "sBIT", "tIME", "fdAT");
                return new PngDecoder(reader).decode(reader, size, carried, progress);
            } finally {
                reader.close();
            }
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException damaged) {
            // PNGJ reports bad data through several kinds of unchecked exception.
            throw ImageFiles.damaged();
        }
    }

    private DecodedImage decode(PngReaderByte reader, Rect size, List<Chunk> carried, Progress progress) {
        PixelBuffer image = new PixelBuffer(size.width(), size.height());
        int[] row = new int[size.width()];
        byte[] indices = new byte[info.indexed ? (int) size.area() : 0];
        for (int y = 0; y < size.height(); y++) {
            progress.advance(y, size.height());
            ImageLineByte line = reader.readRowByte();
            expand(line, row);
            if (info.indexed) {
                System.arraycopy(line.getScanlineByte(), 0, indices, y * row.length, row.length);
            }
            image.writeRow(0, y, row, row.length);
        }
        reader.end();
        Indexing indexing = info.indexed ? Indexing.of(palette, size.width(), size.height(), indices) : null;
        return new DecodedImage(image, indexing, PngMetadata.storage(plainStorage(), carried, this::level, indexing));
    }

    private Storage plainStorage() {
        ColorType type = switch (info.channels) {
            case 1 -> info.indexed ? ColorType.INDEXED : ColorType.GREY;
            case 2 -> ColorType.GREY_ALPHA;
            case 3 -> ColorType.RGB;
            default -> ColorType.RGBA;
        };
        boolean hasKey = Arrays.stream(clearColor).allMatch(sample -> sample >= 0 && sample < 1 << info.bitDepth);
        Storage plain = Storage.of(type, info.bitDepth);
        return hasKey
                ? plain.as(
                        type, plain.bits(), new Rgb(level(clearColor[0]), level(clearColor[1]), level(clearColor[2])))
                : plain;
    }

    private void expand(ImageLineByte line, int[] row) {
        if (info.channels == 4 && info.bitDepth == 8) {
            ByteBuffer.wrap(line.getScanlineByte()).asIntBuffer().get(row);
            for (int x = 0; x < row.length; x++) {
                row[x] = Integer.rotateRight(row[x], 8);
            }
        } else {
            for (int x = 0; x < row.length; x++) {
                row[x] = info.indexed ? palette[line.getElem(x) & 0xff] : pixel(line, x * info.channels);
            }
        }
    }

    private int pixel(ImageLineByte line, int first) {
        int red = line.getElem(first);
        int green = info.greyscale ? red : line.getElem(first + 1);
        int blue = info.greyscale ? red : line.getElem(first + 2);
        boolean isClear = red == clearColor[0] && green == clearColor[1] && blue == clearColor[2];
        int alpha = info.alpha ? level(line.getElem(first + info.channels - 1)) : isClear ? 0 : 255;
        return Argb.pack(alpha, level(red), level(green), level(blue));
    }

    private int level(int sample) {
        return switch (info.bitDepth) {
            case 8 -> sample;
            case 16 -> (sample + 128) / 257;
            default -> sample * 255 / ((1 << info.bitDepth) - 1);
        };
    }

    private static int[] palette(PngChunkPLTE colors, @Nullable PngChunkTRNS transparency) {
        int[] alphas = transparency == null ? new int[0] : transparency.getPalletteAlpha();
        int[] palette = new int[colors.getNentries()];
        Arrays.setAll(palette, index -> (index < alphas.length ? alphas[index] : 255) << 24 | colors.getEntry(index));
        return palette;
    }
}
