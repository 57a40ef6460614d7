package org.tintsmith.format.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import ar.com.hjg.pngj.chunks.ChunkRaw;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Chunk;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** The frames of an APNG. Each patch is made into a PNG of its own, so that one decoder reads them all. */
final class ApngFrames {
    private static final int CONTROL_BYTES = 26;

    private record Declared(int frames, int plays) {}

    private final Rect size;
    private final int count;
    private final FrameCanvas canvas;
    private final List<Chunk> carried;
    private final Map<String, byte[]> shared = new LinkedHashMap<>();
    private final ByteArrayOutputStream data = new ByteArrayOutputStream();
    private int started;

    /**
     * The current frame's control chunk. It is null before the first frame, where a picture is only a fallback for
     * still viewers.
     */
    private @Nullable ByteBuffer control;

    private ApngFrames(Rect size, int count, List<Chunk> carried) {
        this.carried = carried;
        this.size = size;
        this.count = count;
        canvas = new FrameCanvas(size, count);
    }

    /** The number of frames that a PNG declares before its pixels, or else 1. */
    static int count(Path file) {
        return declared(file).frames;
    }

    static int plays(Path file) {
        return declared(file).plays;
    }

    private static Declared declared(Path file) {
        try (DataInputStream in = open(file)) {
            while (true) {
                long length = Integer.toUnsignedLong(in.readInt());
                String type = new String(in.readNBytes(4), UTF_8);
                if (type.equals("acTL") || type.equals("IDAT")) {
                    return type.equals("IDAT") ? new Declared(1, 0) : new Declared(in.readInt(), in.readInt());
                }
                in.skipNBytes(length + Integer.BYTES);
            }
        } catch (EOFException cutShort) {
            throw ImageFiles.damaged();
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
    }

    static List<TimedPicture> read(Path file, Rect size, Progress progress) {
        ApngFrames frames = new ApngFrames(size, count(file), PngMetadata.carried(file, warning -> {}));
        try (DataInputStream in = open(file)) {
            while (frames.readChunk(in)) {
                progress.advance(frames.started, frames.count);
            }
        } catch (EOFException cutShort) {
            throw ImageFiles.damaged();
        } catch (IOException failure) {
            throw Failure.reading(file, failure);
        }
        if (frames.started == 0) {
            throw ImageFiles.damaged();
        }
        return frames.canvas.frames();
    }

    private static DataInputStream open(Path file) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)));
        in.readNBytes(Long.BYTES);
        return in;
    }

    /** False at the end of the file. */
    private boolean readChunk(DataInputStream in) throws IOException {
        int length = Math.max(0, in.readInt());
        byte[] name = in.readNBytes(4);
        byte[] body = in.readNBytes(length);
        CRC32 check = new CRC32();
        check.update(name);
        check.update(body);
        String type = new String(name, UTF_8);
        if (in.readInt() != (int) check.getValue()
                || (type.equals("fcTL") && (body.length < CONTROL_BYTES || ++started > count))
                || (type.equals("fdAT") && body.length < Integer.BYTES)) {
            throw ImageFiles.damaged();
        }
        switch (type) {
            case "IHDR", "PLTE", "tRNS" -> shared.putIfAbsent(type, body);
            case "IDAT" -> data.writeBytes(body);
            case "fdAT" -> data.write(body, Integer.BYTES, body.length - Integer.BYTES);
            case "fcTL", "IEND" -> {
                if (control != null) {
                    addFrame(control);
                }
                control = ByteBuffer.wrap(body);
                data.reset();
            }
            default -> {
                // No other chunk changes the stored pixels.
            }
        }
        return !type.equals("IEND");
    }

    private void addFrame(ByteBuffer frame) throws IOException {
        Rect patch = ImageFiles.checked(frame.getInt(4), frame.getInt(8));
        Texel corner = new Texel(frame.getInt(12), frame.getInt(16));
        int disposal = Byte.toUnsignedInt(frame.get(24));
        byte[] header = shared.getOrDefault("IHDR", new byte[0]);
        if (!size.contains(patch.moved(corner.x(), corner.y())) || disposal > 2 || header.length < Long.BYTES) {
            throw ImageFiles.damaged();
        }
        ByteBuffer.wrap(header).putInt(patch.width()).putInt(patch.height());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.write(ByteBuffer.allocate(Long.BYTES)
                .putLong(ImageFiles.PNG_SIGNATURE)
                .array());
        shared.forEach((type, body) -> writeChunk(png, type, body));
        writeChunk(png, "IDAT", data.toByteArray());
        writeChunk(png, "IEND", new byte[0]);
        int parts = frame.getChar(22) == 0 ? 100 : frame.getChar(22);
        canvas.add(
                PngDecoder.read(new ByteArrayInputStream(png.toByteArray()), patch, carried, Progress.NONE),
                corner,
                frame.get(25) == 1,
                List.of(FrameCanvas.Disposal.values()).get(disposal),
                (int) Math.round(1000.0 * frame.getChar(20) / parts));
    }

    private static void writeChunk(OutputStream out, String type, byte[] body) {
        ChunkRaw chunk = new ChunkRaw(body.length, type, false);
        chunk.data = body;
        chunk.writeChunk(out);
    }
}
