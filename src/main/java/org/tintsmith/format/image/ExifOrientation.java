package org.tintsmith.format.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.Optional;
import org.tintsmith.sheet.Chunk;

/** The one Exif tag that says how a picture looks. The others tell who took it and where, which a game must not ship. */
final class ExifOrientation {
    private static final int TAG = 0x0112;
    private static final int UPRIGHT = 1;
    private static final int ENTRY_BYTES = 12;

    /** A big-endian header, and a last directory whose only entry is this tag, as one short number. */
    private static final String BLOCK = "4d4d002a00000008" + "0001" + "0112000300000001%04x0000" + "00000000";

    private ExifOrientation() {}

    /** A PNG chunk with that tag alone. It is empty if the picture is upright, or the block is cut short. */
    static Optional<Chunk> of(byte[] exif) {
        ByteBuffer bytes = ByteBuffer.wrap(exif).order(exif[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        try {
            int directory = bytes.getInt(4);
            for (int index = 0; index < bytes.getChar(directory); index++) {
                int entry = directory + 2 + index * ENTRY_BYTES;
                int value = bytes.getChar(entry + 8);
                if (bytes.getChar(entry) == TAG && value != UPRIGHT) {
                    return Optional.of(new Chunk("eXIf", HexFormat.of().parseHex(BLOCK.formatted(value))));
                }
            }
            return Optional.empty();
        } catch (IndexOutOfBoundsException cutShort) {
            return Optional.empty();
        }
    }
}
