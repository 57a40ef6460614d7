package org.tintsmith.format.image;

import ar.com.hjg.pngj.PngHelperInternal;
import ar.com.hjg.pngj.chunks.ChunkHelper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.tintsmith.format.io.AtomicFile;

/** Writes an animated PNG. Each frame is compressed as a still, whose data then moves into the frame's chunks. */
public final class ApngEncoder {
    private static final int SIGNATURE_BYTES = 8;
    private static final int MAX_SHORT = 0xffff;

    /** Browsers show a frame of 10 ms or less for 100 ms. */
    private static final int SHORTEST_MILLIS = 11;

    private final Film film;
    private final OutputStream out;
    private final PngChunks chunks;
    private int sequence;

    private ApngEncoder(Film film, OutputStream out) {
        this.film = film;
        this.out = out;
        chunks = new PngChunks(out);
    }

    public static AtomicFile.Content of(Film film, Runnable checkpoint) {
        return out -> new ApngEncoder(film, out).write(checkpoint);
    }

    private void write(Runnable checkpoint) throws IOException {
        out.write(PngHelperInternal.getPngIdSignature());
        for (int index = 0; index < film.shots().size(); index++) {
            Film.Shot shot = film.shots().get(index);
            ByteArrayOutputStream still = new ByteArrayOutputStream();
            PngEncoder.of(film.width(), film.height(), film.enlarged(shot.pixels(), checkpoint))
                    .writeTo(still);
            byte[] file = still.toByteArray();
            if (index == 0) {
                chunks.add(ChunkHelper.IHDR, dataOf(file, ChunkHelper.IHDR));
                chunks.add(film.profile().forColor().chunks(), chunk -> true);
                chunks.add(
                        "acTL",
                        ByteBuffer.allocate(8)
                                .putInt(film.shots().size())
                                .putInt(film.plays())
                                .array());
            }
            chunks.add("fcTL", control(Math.max(SHORTEST_MILLIS, shot.millis())));
            byte[] pixels = dataOf(file, ChunkHelper.IDAT);
            if (index == 0) {
                chunks.add(ChunkHelper.IDAT, pixels);
            } else {
                chunks.add(
                        "fdAT",
                        ByteBuffer.allocate(Integer.BYTES + pixels.length)
                                .putInt(sequence++)
                                .put(pixels)
                                .array());
            }
        }
        chunks.add(ChunkHelper.IEND, new byte[0]);
    }

    /** A frame's control chunk. The fields that stay zero make each frame replace the whole picture. */
    private byte[] control(int millis) {
        int unit = millis <= MAX_SHORT ? 1 : 1000;
        return ByteBuffer.allocate(26)
                .putInt(sequence++)
                .putInt(film.width())
                .putInt(film.height())
                .putInt(0)
                .putInt(0)
                .putShort((short) Math.min(MAX_SHORT, millis / unit))
                .putShort((short) (1000 / unit))
                .array();
    }

    /** The data of all the chunks of one type, joined. */
    private static byte[] dataOf(byte[] file, String type) {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        int start = SIGNATURE_BYTES;
        while (start < file.length) {
            int length = ByteBuffer.wrap(file).getInt(start);
            if (ChunkHelper.toString(file, start + 4, 4).equals(type)) {
                data.write(file, start + 8, length);
            }
            start += length + 12;
        }
        return data.toByteArray();
    }
}
