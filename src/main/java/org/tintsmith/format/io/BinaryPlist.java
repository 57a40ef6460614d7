package org.tintsmith.format.io;

import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.NSObject;
import com.dd.plist.PropertyListFormatException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.tintsmith.support.Failure;

/**
 * Parses a binary property list with dd-plist, after refusing what would never finish.
 *
 * <p>dd-plist hashes each member of a set, and each key that is not text. Arrays that share their items double that
 * work at every level, so a file of a few hundred bytes could take years. No atlas has a set or such a key.
 */
final class BinaryPlist {
    private static final int TRAILER_BYTES = 32;
    private static final int ARRAY = 0xa;
    private static final int ORDERED_SET = 0xb;
    private static final int SET = 0xc;
    private static final int DICTIONARY = 0xd;
    private static final int LENGTH_FOLLOWS = 0xf;

    private final byte[] bytes;
    private final int offsetSize;
    private final int referenceSize;
    private final int objectCount;
    private final int offsetTable;

    private BinaryPlist(byte[] bytes) {
        this.bytes = bytes;
        int trailer = bytes.length - TRAILER_BYTES;
        offsetSize = number(trailer + 6, 1);
        referenceSize = number(trailer + 7, 1);
        objectCount = number(trailer + 8, 8);
        offsetTable = number(trailer + 24, 8);
    }

    static @Nullable NSObject parse(byte[] bytes) throws IOException {
        try {
            new BinaryPlist(bytes).check();
            return BinaryPropertyListParser.parse(bytes);
        } catch (PropertyListFormatException | RuntimeException damaged) {
            throw new Failure("it is a binary property list that is cut short or damaged. Export it again.");
        }
    }

    private void check() throws PropertyListFormatException {
        if (offsetSize == 0 || referenceSize == 0) {
            throw new PropertyListFormatException("An offset or a reference has no bytes.");
        }
        for (int object = 0; object < objectCount; object++) {
            int type = typeOf(object);
            if (type == SET || type == ORDERED_SET || (type == DICTIONARY && hasCollectionAsKey(offsetOf(object)))) {
                throw new PropertyListFormatException("A collection would be hashed.");
            }
        }
    }

    private boolean hasCollectionAsKey(int dictionary) {
        int count = bytes[dictionary] & 0xf;
        int keys = dictionary + 1;
        if (count == LENGTH_FOLLOWS) {
            int size = 1 << (bytes[keys] & 0xf);
            count = number(keys + 1, size);
            keys += 1 + size;
        }
        for (int i = 0; i < count; i++) {
            if (typeOf(number(keys + i * referenceSize, referenceSize)) >= ARRAY) {
                return true;
            }
        }
        return false;
    }

    private int typeOf(int object) {
        return (bytes[offsetOf(object)] & 0xff) >> 4;
    }

    private int offsetOf(int object) {
        return number(offsetTable + object * offsetSize, offsetSize);
    }

    private int number(int at, int size) {
        return Math.toIntExact(BinaryPropertyListParser.parseUnsignedInt(bytes, at, at + size));
    }
}
