package org.tintsmith.format.painter;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Limits;

/** Reads the layer records of a Photoshop file, which list the layers from the bottom, with a divider below each group. */
final class PsdLayers {
    private static final int TRANSPARENCY = -1;
    private static final int MASK = -2;
    private static final int MAX_CHANNELS = 56;
    private static final int MAX_NAME = 1024;
    private static final int HIDDEN = 2;
    private static final int MASK_OFF = 2;
    private static final int MASK_HAS_PARAMETERS = 16;
    private static final int DIVIDER = 3;
    private static final long FULL_RANGE = 0x0000ffff0000ffffL;

    private static final Set<String> EFFECTS = Set.of("lfx2", "lmfx", "lfxs");
    private static final Set<String> VECTOR_MASKS = Set.of("vmsk", "vsms");
    private static final Set<String> ADJUSTMENTS = Set.of(
            "SoCo", "GdFl", "PtFl", "brit", "levl", "curv", "expA", "vibA", "hue ", "hue2", "blnc", "blwh", "phfl",
            "mixr", "clrL", "nvrt", "post", "thrs", "grdm", "selc");

    /** One plane of a layer, by its place among the planes of all the layers. */
    private record Channel(int id, long offset, long length) {}

    private final PsdInput in;
    private final int sampleBytes;
    private final int[] colorTargets;
    private final Deque<PaintLayer> open = new ArrayDeque<>(List.of(PaintLayer.group("")));
    private long planesStart;
    private long planesLength;
    private boolean mergedHasAlpha;

    /** @param colorTargets for each colour channel, the bits of a pixel that it sets */
    PsdLayers(PsdInput in, int sampleBytes, int[] colorTargets) {
        this.in = in;
        this.sampleBytes = sampleBytes;
        this.colorTargets = colorTargets;
    }

    PaintLayer root() {
        return open.getLast();
    }

    /** Whether the file says that the merged picture's first extra channel is its transparency. */
    boolean mergedHasAlpha() {
        return mergedHasAlpha;
    }

    /** Reads the records at the input's position. */
    void read(long end) throws IOException {
        int count = in.readShort();
        mergedHasAlpha = count < 0;
        for (int index = 0; index < Math.abs(count); index++) {
            readRecord();
        }
        planesStart = in.getStreamPosition();
        if (planesStart + planesLength > end || open.size() > 1) {
            throw new EOFException();
        }
    }

    private void readRecord() throws IOException {
        Rect area = readArea();
        List<Channel> channels = readChannels();
        if (!in.text(4).equals("8BIM")) {
            throw new EOFException();
        }
        PaintLayer layer = new PaintLayer("");
        String blend = in.text(4);
        layer.special =
                blend.equals("norm") || blend.equals("pass") ? null : "the blend mode \"" + blend.strip() + "\"";
        layer.opacity = in.readUnsignedByte() / 255.0;
        layer.clip = in.readUnsignedByte() == 0 ? PaintLayer.Clip.NONE : PaintLayer.Clip.LAYER_BELOW;
        layer.visible = (in.readUnsignedByte() & HIDDEN) == 0;
        in.skipBytes(1);
        long end = in.sectionEnd();
        readMask(layer, channels);
        readBlendRanges(layer);
        long nameStart = in.getStreamPosition();
        layer.name = in.text(in.readUnsignedByte());
        in.align(nameStart, 4);
        int section = readExtras(layer, end);
        in.seek(end);
        if (section == DIVIDER) {
            open.push(PaintLayer.group(""));
        } else {
            if (section != 0 && open.size() > 1) {
                layer.isGroup = true;
                layer.members.addAll(open.pop().members);
            } else {
                layer.pixels = area.isEmpty() && layer.special != null ? null : () -> patch(area, channels);
            }
            open.element().members.add(layer);
        }
        if (open.size() > PaintLayer.MAX_DEPTH) {
            throw new EOFException();
        }
    }

    private Rect readArea() throws IOException {
        int top = in.readInt();
        int left = in.readInt();
        long height = Math.max(0, (long) in.readInt() - top);
        long width = Math.max(0, (long) in.readInt() - left);
        if (Math.max(Math.abs((long) top), Math.abs((long) left)) > Limits.PIXELS
                || Math.max(width, height) > Limits.PIXELS) {
            throw new EOFException();
        }
        return new Rect(left, top, (int) width, (int) height);
    }

    private List<Channel> readChannels() throws IOException {
        int count = in.readUnsignedShort();
        if (count > MAX_CHANNELS) {
            throw new EOFException();
        }
        List<Channel> channels = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Channel channel = new Channel(in.readShort(), planesLength, in.readUnsignedInt());
            planesLength += channel.length;
            channels.add(channel);
        }
        return channels;
    }

    private void readMask(PaintLayer layer, List<Channel> channels) throws IOException {
        long end = in.sectionEnd();
        if (end > in.getStreamPosition()) {
            Rect area = readArea();
            int outside = in.readUnsignedByte() << 24;
            int flags = in.readUnsignedByte();
            List<Channel> own =
                    channels.stream().filter(channel -> channel.id == MASK).toList();
            if ((flags & MASK_OFF) == 0 && !own.isEmpty()) {
                layer.masks.add(() -> new LayerPixels(area.x(), area.y(), decode(area, own), outside));
                layer.special = (flags & MASK_HAS_PARAMETERS) == 0 ? layer.special : "a feathered mask";
            }
        }
        in.seek(end);
    }

    private void readBlendRanges(PaintLayer layer) throws IOException {
        long end = in.sectionEnd();
        while (in.getStreamPosition() + Long.BYTES <= end) {
            long ranges = in.readLong();
            layer.special = ranges == FULL_RANGE || ranges == 0 ? layer.special : "a Blend If range";
        }
        in.seek(end);
    }

    /** Returns the kind of section that the record marks: 0 for none, {@link #DIVIDER}, or else a group. */
    private int readExtras(PaintLayer layer, long end) throws IOException {
        int section = 0;
        while (in.getStreamPosition() + 12 <= end && in.text(4).startsWith("8B")) {
            String key = in.text(4);
            long next = in.sectionEnd();
            switch (key) {
                case "luni" -> {
                    char[] name = new char[(int) Math.min(MAX_NAME, in.readUnsignedInt())];
                    in.readFully(name, 0, name.length);
                    layer.name = new String(name).replace("\0", "");
                }
                case "lsct", "lsdk" -> section = in.readInt();
                case "iOpa" -> layer.opacity *= in.readUnsignedByte() / 255.0;
                default ->
                    layer.special = EFFECTS.contains(key)
                            ? "an effect"
                            : VECTOR_MASKS.contains(key)
                                    ? "a vector mask"
                                    : ADJUSTMENTS.contains(key) ? "an adjustment or a fill" : layer.special;
            }
            in.seek(next);
        }
        return section;
    }

    private LayerPixels patch(Rect area, List<Channel> channels) throws IOException {
        return new LayerPixels(
                area.x(),
                area.y(),
                decode(
                        area,
                        channels.stream()
                                .filter(channel -> channel.id >= TRANSPARENCY && channel.id < colorTargets.length)
                                .toList()),
                0);
    }

    private PixelBuffer decode(Rect area, List<Channel> channels) throws IOException {
        if (area.isEmpty() || channels.isEmpty()) {
            return new PixelBuffer(0, 0);
        }
        Limits.checkSides("a layer", area.width(), area.height());
        Limits.checkPixels(area.area());
        for (Channel channel : channels) {
            in.checkPlanes(
                    planesStart + channel.offset,
                    planesStart + channel.offset + channel.length,
                    area.area() * sampleBytes);
        }
        PixelBuffer image = new PixelBuffer(area.width(), area.height());
        image.fill(Argb.ALPHA_MASK);
        for (Channel channel : channels) {
            long start = planesStart + channel.offset;
            in.readPlanes(
                    start,
                    start + channel.length,
                    1,
                    sampleBytes,
                    image,
                    channel.id < 0 ? Argb.ALPHA_MASK : colorTargets[channel.id]);
        }
        return image;
    }
}
