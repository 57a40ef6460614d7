package org.tintsmith.format.image;

import java.awt.image.ColorModel;
import java.awt.image.DirectColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import javax.imageio.stream.ImageInputStream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/**
 * A BMP of 16 or 32 bits that has alpha. Its pixels are not compressed. The JDK's reader drops the alpha under most headers.
 *
 * @param isDeclared whether the header has a mask for alpha. If not, the spare byte is alpha unless it is always zero
 */
record AlphaBmp(Rect size, boolean bottomUp, long start, DirectColorModel masks, boolean isDeclared) {
    private static final short SIGNATURE = 0x4d42;
    private static final int PLAIN = 0;
    private static final int THREE_MASKS = 3;
    private static final int FOUR_MASKS = 6;
    private static final int SHORTEST_HEADER = 40;
    private static final int HEADER_WITH_ALPHA = 56;

    /** Empty for any other file. */
    static Optional<AlphaBmp> of(ImageInputStream in) throws IOException {
        ByteBuffer head = ImageIoFile.head(in, 70);
        int header = head.getInt(14);
        int bits = head.getShort(28);
        int kind = head.getInt(30);
        boolean isDeclared =
                head.getInt(66) != 0 && (kind == FOUR_MASKS || (kind == THREE_MASKS && header >= HEADER_WITH_ALPHA));
        boolean hasAlpha = bits == 32 ? isDeclared || kind == PLAIN : bits == 16 && isDeclared;
        if (head.getShort(0) != SIGNATURE || header < SHORTEST_HEADER || !hasAlpha) {
            return Optional.empty();
        }
        AlphaBmp bmp = new AlphaBmp(
                ImageFiles.checked(head.getInt(18), Math.abs((long) head.getInt(22))),
                head.getInt(22) > 0,
                Integer.toUnsignedLong(head.getInt(10)),
                isDeclared
                        ? new DirectColorModel(bits, head.getInt(54), head.getInt(58), head.getInt(62), head.getInt(66))
                        : (DirectColorModel) ColorModel.getRGBdefault(),
                isDeclared);
        if (bmp.start + (long) bmp.rowBytes() * bmp.size.height() > in.length()) {
            throw ImageFiles.damaged();
        }
        return Optional.of(bmp);
    }

    PixelBuffer read(ImageInputStream in) throws IOException {
        PixelBuffer image = new PixelBuffer(size.width(), size.height());
        byte[] bytes = new byte[rowBytes()];
        ByteBuffer row = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        in.seek(start);
        for (int y = 0; y < size.height(); y++) {
            in.readFully(bytes);
            for (int x = 0; x < size.width(); x++) {
                int stored = masks.getPixelSize() == 32 ? row.getInt(4 * x) : row.getChar(2 * x);
                image.set(x, bottomUp ? size.height() - 1 - y : y, masks.getRGB(stored));
            }
        }
        return isDeclared ? image : ImageFiles.opaqueIfAllClear(image);
    }

    private int rowBytes() {
        return (size.width() * masks.getPixelSize() + 31) / 32 * 4;
    }
}
