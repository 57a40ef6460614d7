package org.tintsmith.format.image;

import com.fulcrumgenomics.jlibdeflate.LibdeflateCompressor;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.IntFunction;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Compresses rows into one zlib stream. libdeflate takes half the time of the JDK's deflater, but needs native code and
 * all its input at once. The choice never depends on the heap or the cores, so neither do the bytes.
 */
final class Zlib {
    /** The most bytes that are compressed in one piece, which is enough for a page of 2048×2048. */
    static final int MAX_WHOLE_BYTES = 24 << 20;

    // The next level down of either makes files more than a tenth larger than those of libvips.
    private static final int LIBDEFLATE_LEVEL = 2;
    private static final int JDK_LEVEL = 4;

    private static final int PIECE_BYTES = 1 << 16;

    private static final ThreadLocal<LibdeflateCompressor> COMPRESSOR =
            ThreadLocal.withInitial(() -> new LibdeflateCompressor(LIBDEFLATE_LEVEL));
    private static final boolean HAS_LIBDEFLATE = loadLibdeflate();

    /** They are direct, since native code that works on a Java array blocks the garbage collector. */
    private static final Queue<WeakReference<ByteBuffer>> SPARE_BUFFERS = new ConcurrentLinkedQueue<>();

    /** More compressions at once would only need more buffers. */
    private static final Semaphore CORES = new Semaphore(Runtime.getRuntime().availableProcessors());

    /** The bytes of input that all threads together may hold. Their output takes as much again. */
    private static final Semaphore ROOM = new Semaphore((int)
            Math.max(MAX_WHOLE_BYTES, Math.min(Runtime.getRuntime().maxMemory() / 4, Integer.MAX_VALUE)));

    private Zlib() {}

    /** Asks for each row once, in order, and is done with it before the next. It does not close the stream. */
    static void compress(int rowBytes, int height, IntFunction<byte[]> rows, OutputStream out) throws IOException {
        long size = (long) rowBytes * height;
        if (HAS_LIBDEFLATE && size <= MAX_WHOLE_BYTES) {
            ROOM.acquireUninterruptibly((int) size);
            CORES.acquireUninterruptibly();
            try {
                compressWhole((int) size, height, rows, out);
            } finally {
                CORES.release();
                ROOM.release((int) size);
            }
        } else {
            stream(height, rows, out);
        }
    }

    private static void compressWhole(int size, int height, IntFunction<byte[]> rows, OutputStream out)
            throws IOException {
        LibdeflateCompressor compressor = COMPRESSOR.get();
        int bound = compressor.zlibCompressBound(size);
        ByteBuffer buffer = buffer(size + bound);
        ByteBuffer input = buffer.slice(0, size);
        ByteBuffer output = buffer.slice(size, bound);
        for (int y = 0; y < height; y++) {
            input.put(rows.apply(y));
        }
        int length = compressor.zlibCompress(input.flip(), output);
        byte[] piece = new byte[Math.min(length, PIECE_BYTES)];
        for (int start = 0; start < length; start += piece.length) {
            int count = Math.min(piece.length, length - start);
            output.get(start, piece, 0, count);
            out.write(piece, 0, count);
        }
        SPARE_BUFFERS.add(new WeakReference<>(buffer));
    }

    private static void stream(int height, IntFunction<byte[]> rows, OutputStream out) throws IOException {
        Deflater deflater = new Deflater(JDK_LEVEL);
        try {
            DeflaterOutputStream packed = new DeflaterOutputStream(out, deflater, PIECE_BYTES);
            for (int y = 0; y < height; y++) {
                packed.write(rows.apply(y));
            }
            packed.finish();
        } finally {
            deflater.end();
        }
    }

    private static ByteBuffer buffer(int capacity) {
        return Optional.ofNullable(SPARE_BUFFERS.poll())
                .map(WeakReference::get)
                .filter(spare -> spare.capacity() >= capacity)
                .orElseGet(() -> ByteBuffer.allocateDirect(capacity));
    }

    /** It fails on a system that it has no code for, and where the temporary folder cannot be written or run from. */
    private static boolean loadLibdeflate() {
        try {
            new LibdeflateCompressor(LIBDEFLATE_LEVEL).close();
            return true;
        } catch (LinkageError unavailable) {
            return false;
        }
    }
}
