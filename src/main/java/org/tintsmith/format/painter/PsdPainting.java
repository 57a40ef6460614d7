package org.tintsmith.format.painter;

import com.google.common.primitives.Ints;
import java.io.EOFException;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/**
 * A Photoshop file. Its merged picture is exact where it is opaque or clear. Elsewhere Photoshop has mixed it with white,
 * so the colours there come from the layers, and are checked against it.
 */
final class PsdPainting implements Painting {
    private static final int GREY = 1;
    private static final int INDEXED = 2;
    private static final int RGB = 3;
    private static final Map<Integer, String> OTHER_MODES =
            Map.of(0, "Bitmap", 4, "CMYK", 7, "Multichannel", 8, "Duotone", 9, "Lab");
    private static final int CLEAR_INDEX_RESOURCE = 1047;
    private static final int VERSION_RESOURCE = 1057;
    private static final int PROFILE_RESOURCE = 1039;
    private static final int MAX_PROFILE_BYTES = 16 << 20;
    private static final int PALETTE_SIZE = 256;
    private static final int MAX_CHANNELS = 56;
    private static final int WHITE = 0xffffffff;

    private final PsdInput in;
    private final Rect size;
    private final int channels;
    private final int sampleBytes;
    private final int[] colorTargets;
    private final int[] palette;
    private final PsdLayers layers;
    private final long mergedStart;
    private boolean hasMerged = true;
    private long profileStart;
    private long profileEnd;

    PsdPainting(PsdInput in) throws IOException {
        this.in = in;
        if (!in.text(4).equals("8BPS")) {
            throw new EOFException();
        }
        if (in.readShort() == 2) {
            throw new Failure("it is in Photoshop's large format, which Tintsmith does not read. Save it as a PSD.");
        }
        in.skipBytes(6);
        channels = in.readUnsignedShort();
        long height = in.readUnsignedInt();
        long width = in.readUnsignedInt();
        int depth = in.readShort();
        int mode = in.readShort();
        if (OTHER_MODES.containsKey(mode) || depth == Integer.SIZE) {
            throw new Failure("its mode is " + OTHER_MODES.getOrDefault(mode, "32 bits a channel")
                    + ", which cannot be read exactly. Convert it to RGB with 8 or 16 bits.");
        }
        Limits.checkSides("the image", width, height);
        Limits.checkPixels(width * height);
        size = new Rect(0, 0, (int) width, (int) height);
        sampleBytes = depth / Byte.SIZE;
        colorTargets = mode == RGB ? new int[] {0xff0000, 0xff00, 0xff} : new int[] {Argb.RGB_MASK};
        if (mode < GREY
                || mode > RGB
                || (depth != 8 && depth != 16)
                || channels < colorTargets.length
                || channels > MAX_CHANNELS) {
            throw new EOFException();
        }
        palette = readPalette(mode == INDEXED ? PALETTE_SIZE : 0);
        readResources();
        layers = new PsdLayers(in, sampleBytes, colorTargets);
        mergedStart = in.sectionEnd();
        if (in.getStreamPosition() < mergedStart) {
            readLayers();
        }
        in.checkPlanes(mergedStart, in.length(), size.area() * sampleBytes * channels);
    }

    private int[] readPalette(int count) throws IOException {
        long end = in.sectionEnd();
        byte[] planes = new byte[3 * count];
        in.readFully(planes);
        in.seek(end);
        return IntStream.range(0, count)
                .map(index ->
                        Ints.fromBytes((byte) 255, planes[index], planes[count + index], planes[2 * count + index]))
                .toArray();
    }

    private void readResources() throws IOException {
        long end = in.sectionEnd();
        while (in.getStreamPosition() + 12 <= end) {
            long start = in.getStreamPosition();
            in.skipBytes(4);
            int id = in.readUnsignedShort();
            in.skipBytes(in.readUnsignedByte());
            in.align(start, 2);
            long next = in.sectionEnd();
            if (id == VERSION_RESOURCE) {
                in.skipBytes(4);
                hasMerged = in.readBoolean();
            } else if (id == PROFILE_RESOURCE) {
                profileStart = in.getStreamPosition();
                profileEnd = next;
            } else if (id == CLEAR_INDEX_RESOURCE) {
                int index = in.readUnsignedShort();
                if (index < palette.length) {
                    palette[index] &= Argb.RGB_MASK;
                }
            }
            in.seek(next);
            in.align(start, 2);
        }
        in.seek(end);
    }

    /** A file of 16 bits keeps its layers in a tagged block, after the empty section and the global mask. */
    private void readLayers() throws IOException {
        long end = in.sectionEnd();
        if (in.getStreamPosition() < end) {
            layers.read(end);
        } else if (end + Integer.BYTES <= mergedStart) {
            in.seek(in.sectionEnd());
            while (in.getStreamPosition() + 12 <= mergedStart && in.text(4).startsWith("8B")) {
                String key = in.text(4);
                long next = in.sectionEnd();
                long start = in.getStreamPosition();
                if (key.equals("Lr16") || key.equals("Layr")) {
                    layers.read(next);
                    return;
                }
                in.seek(next);
                in.align(start, 4);
            }
        }
    }

    @Override
    public ColorProfile profile() throws IOException {
        if (profileStart == profileEnd || profileEnd - profileStart > MAX_PROFILE_BYTES) {
            return ColorProfile.NONE;
        }
        byte[] icc = new byte[(int) (profileEnd - profileStart)];
        in.seek(profileStart);
        in.readFully(icc);
        return ColorProfile.ofIcc(icc);
    }

    @Override
    public Rect size() {
        return size;
    }

    @Override
    public PaintLayer layers(int frame) {
        return layers.root();
    }

    @Override
    public PixelBuffer picture(int frame, Flattening flattened, Progress progress) throws IOException {
        PixelBuffer stacked = flattened.picture();
        if (layers.root().members.isEmpty()) {
            // With no layers, an extra channel is alpha to game engines, and nothing was mixed with white.
            PixelBuffer flat = merged(palette.length == 0 && channels > colorTargets.length);
            return palette.length == 0 ? flat : flat.map(level -> palette[level & 0xff]);
        }
        Optional<String> obstacle = layers.root().obstacle();
        // Unless the file says otherwise, an extra channel over opaque layers is a saved selection.
        boolean showsThrough = !all(stacked, pixel -> Argb.alpha(pixel) == 255);
        boolean hasAlpha =
                channels > colorTargets.length && (layers.mergedHasAlpha() || (showsThrough && obstacle.isEmpty()));
        PixelBuffer merged = merged(hasAlpha);
        // Some programs leave the merged picture blank, or flatten it with no alpha, and do not say so.
        boolean isStandIn = all(merged, pixel -> pixel == merged.get(0, 0)) || (showsThrough && !hasAlpha);
        if (obstacle.isEmpty() && (!hasMerged || isStandIn)) {
            return stacked;
        }
        if (!hasMerged) {
            throw new Failure(
                    obstacle.orElseThrow()
                            + ", and the file has no merged picture, so it cannot be read exactly. Save it with \"Maximize Compatibility\".");
        }
        return withoutWhite(merged, stacked)
                .orElseThrow(() -> new Failure(obstacle.orElse("its layers differ from its merged picture")
                        + ", so its translucent texels cannot be read exactly. Merge the layers, or export a PNG."));
    }

    private PixelBuffer merged(boolean withAlpha) throws IOException {
        PixelBuffer image = new PixelBuffer(size.width(), size.height());
        image.fill(Argb.ALPHA_MASK);
        in.readPlanes(
                mergedStart,
                in.length(),
                channels,
                sampleBytes,
                image,
                withAlpha ? Ints.concat(colorTargets, new int[] {Argb.ALPHA_MASK}) : colorTargets);
        return image;
    }

    /** Empty if the stacked layers do not give the merged picture's translucent texels. */
    private static Optional<PixelBuffer> withoutWhite(PixelBuffer merged, PixelBuffer stacked) {
        // A texel that is darker than white would leave it shows that this program mixes in none.
        boolean isStraight = !all(
                merged,
                pixel -> Argb.alpha(pixel) == 0
                        || Math.min(Argb.red(pixel), Math.min(Argb.green(pixel), Argb.blue(pixel))) + 1
                                >= 255 - Argb.alpha(pixel));
        PixelBuffer image = new PixelBuffer(merged.width(), merged.height());
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                int pixel = merged.get(x, y);
                int alpha = Argb.alpha(pixel);
                int own = (pixel & Argb.ALPHA_MASK) | (stacked.get(x, y) & Argb.RGB_MASK);
                boolean isMixed = !isStraight && alpha > 0 && alpha < 255 && own != pixel;
                if (isMixed && !Page.isNear(Argb.over(own, WHITE), Rgb.of(pixel & Argb.RGB_MASK), 1)) {
                    return Optional.empty();
                }
                image.set(x, y, alpha == 0 ? 0 : isMixed ? own : pixel);
            }
        }
        return Optional.of(image);
    }

    private static boolean all(PixelBuffer image, IntPredicate test) {
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                if (!test.test(image.get(x, y))) {
                    return false;
                }
            }
        }
        return true;
    }
}
