package org.tintsmith.detect.part;

import java.util.Arrays;

/** Counts keys without boxing, and gives each an index in the order in which they are first added. */
final class KeyCounter {
    private long[] keys = new long[64];
    private int[] counts = new int[64];
    /** An open-addressed hash table. A slot holds a key's index plus one, or 0 if it is free. */
    private int[] slots = new int[256];

    private int size;

    int size() {
        return size;
    }

    long key(int number) {
        return keys[number];
    }

    int count(int number) {
        return counts[number];
    }
    /** Adds to the key's count, and returns its index. */
    int add(long key, int count) {
        int slot = slotOf(key);
        int number = slots[slot] - 1;
        if (number < 0) {
            number = size++;
            keys[number] = key;
            slots[slot] = size;
            if (size == keys.length) {
                grow();
            }
        }
        counts[number] += count;
        return number;
    }
    /** Counts an unordered pair of numbers as one key. */
    int addPair(int one, int other, int count) {
        return add((long) Math.min(one, other) << 32 | Math.max(one, other), count);
    }

    int firstOfPair(int number) {
        return (int) (keys[number] >>> 32);
    }

    int secondOfPair(int number) {
        return (int) keys[number];
    }

    private int slotOf(long key) {
        int slot = Long.hashCode(key * 0x9e3779b97f4a7c15L) & (slots.length - 1);
        while (slots[slot] > 0 && keys[slots[slot] - 1] != key) {
            slot = (slot + 1) % slots.length;
        }
        return slot;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, size * 2);
        counts = Arrays.copyOf(counts, size * 2);
        slots = new int[size * 8];
        for (int number = 0; number < size; number++) {
            slots[slotOf(keys[number])] = number + 1;
        }
    }
}
