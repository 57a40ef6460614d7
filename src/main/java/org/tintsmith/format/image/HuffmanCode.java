package org.tintsmith.format.image;

import java.util.Arrays;

/** A canonical Huffman code, as deflate stores it (RFC 1951, section 3.2.2). */
final class HuffmanCode {
    private static final int MAX_BITS = 15;

    /** Each symbol's number of bits, which is 0 if it never occurs. */
    final int[] lengths;

    /** Each symbol's bits, with the first to be written lowest. */
    final int[] bits;

    /** At least two symbols must occur. */
    HuffmanCode(int[] counts) {
        lengths = lengthsFor(counts);
        bits = new int[counts.length];
        int code = 0;
        for (int length = 1; length <= MAX_BITS; length++) {
            for (int symbol = 0; symbol < lengths.length; symbol++) {
                if (lengths[symbol] == length) {
                    bits[symbol] = Integer.reverse(code++) >>> (Integer.SIZE - length);
                }
            }
            code <<= 1;
        }
    }

    /** Rare symbols are counted as less rare, until the tree is shallow enough. */
    private static int[] lengthsFor(int[] counts) {
        long total = 0;
        for (int count : counts) {
            total += count;
        }
        for (long least = 1 + (total >> MAX_BITS); ; least *= 2) {
            int[] depths = depths(counts, least);
            int deepest = 0;
            for (int depth : depths) {
                deepest = Math.max(deepest, depth);
            }
            if (deepest <= MAX_BITS) {
                return depths;
            }
        }
    }

    /** The leaves are sorted and the branches are made in order of weight, so the lightest node heads one of the two. */
    private static int[] depths(int[] counts, long least) {
        long[] used = new long[counts.length];
        int size = 0;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            if (counts[symbol] > 0) {
                used[size++] = Math.max(least, counts[symbol]) << 32 | symbol;
            }
        }
        long[] leaves = Arrays.copyOf(used, size);
        Arrays.sort(leaves);
        long[] weights = new long[2 * leaves.length - 1];
        Arrays.setAll(weights, node -> node < leaves.length ? leaves[node] >> 32 : 0);
        int[] parents = new int[weights.length];
        int leaf = 0;
        int branch = leaves.length;
        for (int made = leaves.length; made < weights.length; made++) {
            for (int side = 0; side < 2; side++) {
                int child = leaf < leaves.length && (branch == made || weights[leaf] <= weights[branch])
                        ? leaf++
                        : branch++;
                weights[made] += weights[child];
                parents[child] = made;
            }
        }
        int[] nodeDepths = new int[weights.length];
        int[] depths = new int[counts.length];
        for (int node = weights.length - 2; node >= 0; node--) {
            nodeDepths[node] = nodeDepths[parents[node]] + 1;
            if (node < leaves.length) {
                depths[(int) leaves[node]] = nodeDepths[node];
            }
        }
        return depths;
    }
}
