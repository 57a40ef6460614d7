package org.tintsmith.format.image;

import static org.tintsmith.format.image.DeflateRanges.DISTANCES;
import static org.tintsmith.format.image.DeflateRanges.LENGTHS;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.zip.Adler32;

/** Writes the zlib stream (RFC 1950 and 1951) of a picture whose {@link Repeats} are known. No library can be handed them. */
final class RepeatDeflater {
    /** Each block has codes of its own, which follow the colours down the picture. */
    private static final int BLOCK_PIXELS = 1 << 18;

    private static final int ZLIB_HEADER = 0x0178;
    private static final int END_OF_BLOCK = 256;
    private static final int FIRST_LENGTH = 257;

    private final Repeats repeats;
    private final Adler32 checksum = new Adler32();
    private final int[] symbolCounts = new int[FIRST_LENGTH + LENGTHS.count()];
    private final int[] distanceCounts = new int[DISTANCES.count()];
    private final int blockRows;

    /** This block's pixels that are written out, with red lowest. */
    private final int[] literals;

    private int literalCount;

    private final int[] packed;
    private int packedCount;
    private long pending;
    private int pendingCount;

    private RepeatDeflater(Repeats repeats) {
        this.repeats = repeats;
        blockRows = Math.max(1, BLOCK_PIXELS / repeats.width());
        literals = new int[blockRows * repeats.width()];
        // No byte takes more than 15 bits, and a block's header is small.
        packed = new int[3 * literals.length + 256];
    }

    /** Each line is a zero and then a row's RGBA. It asks for each once, in order, and does not close the stream. */
    static void compress(Repeats repeats, IntFunction<byte[]> lines, OutputStream out) throws IOException {
        new RepeatDeflater(repeats).write(lines, out);
    }

    private void write(IntFunction<byte[]> lines, OutputStream out) throws IOException {
        put(ZLIB_HEADER, 16);
        for (int top = 0; top < repeats.height(); top += blockRows) {
            int bottom = Math.min(repeats.height(), top + blockRows);
            for (int y = top; y < bottom; y++) {
                count(repeats.piecesOf(y), lines.apply(y));
            }
            putBlock(top, bottom);
            flush(out, 0);
        }
        put(0, -pendingCount & 7);
        put(Integer.toUnsignedLong(Integer.reverseBytes((int) checksum.getValue())), Integer.SIZE);
        flush(out, pendingCount / Byte.SIZE);
    }

    /** Writes the full words, and this many bytes of the next. */
    private void flush(OutputStream out, int moreBytes) throws IOException {
        ByteBuffer bytes =
                ByteBuffer.allocate(Integer.BYTES * (packedCount + 1)).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(packed, 0, packedCount).put((int) pending);
        out.write(bytes.array(), 0, Integer.BYTES * packedCount + moreBytes);
        packedCount = 0;
    }

    private void count(int[] pieces, byte[] line) {
        checksum.update(line);
        symbolCounts[0]++;
        int start = 1;
        for (int piece : pieces) {
            int bytes = Integer.BYTES * Repeats.length(piece);
            if (Repeats.distance(piece) == 0) {
                int pixel = 0;
                for (int i = 0; i < Integer.BYTES; i++) {
                    int level = line[start + i] & 0xff;
                    symbolCounts[level]++;
                    pixel |= level << (Byte.SIZE * i);
                }
                literals[literalCount++] = pixel;
            } else {
                symbolCounts[FIRST_LENGTH + LENGTHS.rangeOf(bytes)]++;
                distanceCounts[DISTANCES.rangeOf(Repeats.distance(piece))]++;
            }
            start += bytes;
        }
    }

    private void putBlock(int top, int bottom) {
        symbolCounts[END_OF_BLOCK]++;
        // A code needs two symbols, even in a block with no repeats.
        distanceCounts[0]++;
        distanceCounts[1]++;
        HuffmanCode symbols = new HuffmanCode(symbolCounts);
        HuffmanCode distances = new HuffmanCode(distanceCounts);
        putHeader(bottom == repeats.height(), symbols, distances);
        literalCount = 0;
        for (int y = top; y < bottom; y++) {
            putRow(repeats.piecesOf(y), symbols, distances);
        }
        put(symbols, END_OF_BLOCK);
        literalCount = 0;
        Arrays.fill(symbolCounts, 0);
        Arrays.fill(distanceCounts, 0);
    }

    /** Every code length is stored in four bits, since packing them would save a thousandth of the file. */
    private void putHeader(boolean isLast, HuffmanCode symbols, HuffmanCode distances) {
        put(isLast ? 0b101 : 0b100, 3);
        put(LENGTHS.count(), 5);
        put(DISTANCES.count() - 1, 5);
        put(19 - 4, 4);
        // The first three of the 19 stand for runs of lengths, which are not used.
        for (int symbol = 0; symbol < 19; symbol++) {
            put(symbol < 3 ? 0 : 4, 3);
        }
        for (int[] lengths : new int[][] {symbols.lengths, distances.lengths}) {
            for (int length : lengths) {
                put(Integer.reverse(length) >>> 28, 4);
            }
        }
    }

    private void putRow(int[] pieces, HuffmanCode symbols, HuffmanCode distances) {
        put(symbols, 0);
        for (int piece : pieces) {
            int distance = Repeats.distance(piece);
            if (distance == 0) {
                int pixel = literals[literalCount++];
                for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                    put(symbols, (pixel >>> shift) & 0xff);
                }
            } else {
                put(symbols, FIRST_LENGTH, LENGTHS, Integer.BYTES * Repeats.length(piece));
                put(distances, 0, DISTANCES, distance);
            }
        }
    }

    private void put(HuffmanCode code, int symbol) {
        put(code.bits[symbol], code.lengths[symbol]);
    }

    private void put(HuffmanCode code, int firstSymbol, DeflateRanges ranges, int number) {
        int range = ranges.rangeOf(number);
        int length = code.lengths[firstSymbol + range];
        put(code.bits[firstSymbol + range] | ranges.placeIn(range, number) << length, length + ranges.extraBits(range));
    }

    /** A word is stored each time and kept only if it is full, which needs no branch. */
    private void put(long bits, int count) {
        long all = pending | bits << pendingCount;
        int total = pendingCount + count;
        packed[packedCount] = (int) all;
        packedCount += total >> 5;
        pending = all >>> (total & 32);
        pendingCount = total & 31;
    }
}
