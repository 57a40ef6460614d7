package org.tintsmith.format.aseprite;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.tintsmith.format.aseprite.AsepriteDocument.Cel;
import org.tintsmith.format.aseprite.AsepriteDocument.FrameData;
import org.tintsmith.format.aseprite.AsepriteDocument.Header;
import org.tintsmith.format.aseprite.AsepriteDocument.Layer;
import org.tintsmith.format.aseprite.AsepriteDocument.Tag;
import org.tintsmith.format.aseprite.AsepriteDocument.TileBits;
import org.tintsmith.format.aseprite.AsepriteDocument.Tileset;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;

/** Reads the header and the chunks of an Aseprite file. */
final class AsepriteParser {
    private static final int HEADER_BYTES = 128;
    private static final int FILE_MAGIC = 0xa5e0;
    private static final int FRAME_MAGIC = 0xf1fa;
    private static final int PALETTE_SIZE = 256;
    private static final int MAX_GROUP_DEPTH = 64;
    private static final List<BlendMode> BLEND_MODES = List.of(BlendMode.values());
    private static final List<Animation.Direction> DIRECTIONS = List.of(Animation.Direction.values());

    private final Header header;
    private final Consumer<String> warnings;
    private final List<Layer> layers = new ArrayList<>();
    private final List<FrameData> frameData = new ArrayList<>();
    private final Map<Integer, Tileset> tilesets = new HashMap<>();
    private final List<Tag> tags = new ArrayList<>();
    private final Slices slices = new Slices();
    /** The latest layer at each depth of nesting. */
    private final List<Integer> ancestors = new ArrayList<>();

    private List<Integer> palette = Collections.nCopies(PALETTE_SIZE, 0);
    private boolean hasNewPalette;
    private int paletteSize;
    private ColorProfile profile = ColorProfile.NONE;
    private long tilePixels;

    private AsepriteParser(Header header, Consumer<String> warnings) {
        this.header = header;
        this.warnings = warnings;
    }

    static AsepriteDocument parse(InputStream in, Consumer<String> warnings) throws IOException {
        AsepriteParser parser = new AsepriteParser(header(in, warnings), warnings);
        for (int frame = 0; frame < parser.header.frames(); frame++) {
            int size = Bytes.read(in, Integer.BYTES).s32();
            parser.readFrame(Bytes.read(in, Math.max(Integer.BYTES, size) - Integer.BYTES));
        }
        return new AsepriteDocument(
                parser.header,
                parser.layers,
                parser.frameData,
                parser.tilesets,
                parser.tags,
                parser.slices,
                parser.profile,
                Math.min(PALETTE_SIZE, parser.paletteSize));
    }

    private static Header header(InputStream in, Consumer<String> warnings) throws IOException {
        Bytes bytes = new Bytes(ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)));
        if (bytes.at(4).u16() != FILE_MAGIC) {
            throw new Failure("it is not an Aseprite file. Adobe swatches share the ending .ase, but hold no sprites.");
        }
        int flags = bytes.at(14).s32();
        Header header = new Header(
                bytes.at(6).u16(),
                bytes.at(8).u16(),
                bytes.at(10).u16(),
                bytes.at(12).u16(),
                (flags & 1) != 0,
                (flags & 2) != 0,
                bytes.at(18).u16(),
                bytes.at(28).u8());
        Limits.checkSides("the sprite", header.width(), header.height());
        Limits.checkPixels((long) header.frames() * header.width() * header.height());
        if (header.frames() == 0 || !Set.of(8, 16, 32).contains(header.depth())) {
            throw Bytes.damaged();
        }
        if (bytes.at(34).u8() != bytes.at(35).u8()) {
            warnings.accept("its pixels are not square, and are drawn square here.");
        }
        return header;
    }

    private void readFrame(Bytes frame) throws IOException {
        if (frame.u16() != FRAME_MAGIC) {
            throw Bytes.damaged();
        }
        int oldCount = frame.u16();
        int millis = frame.u16();
        int newCount = frame.skip(2).s32();
        Map<Integer, Cel> cels = new HashMap<>();
        for (int i = 0; i < (newCount == 0 ? oldCount : newCount); i++) {
            Bytes chunk = frame.take(frame.s32() - Integer.BYTES);
            switch (chunk.u16()) {
                case 0x0004 -> readOldPalette(chunk, 255);
                case 0x0011 -> readOldPalette(chunk, 63);
                case 0x2004 -> readLayer(chunk);
                case 0x2005 -> readCel(chunk, cels);
                case 0x2007 -> readProfile(chunk);
                case 0x2018 -> readTags(chunk);
                case 0x2019 -> readPalette(chunk);
                case 0x2022 -> readSlice(chunk);
                case 0x2023 -> readTileset(chunk);
                default -> {
                    // User data and the like do not change the stored pixels.
                }
            }
        }
        frameData.add(new FrameData(millis == 0 ? header.millis() : millis, cels, palette));
    }

    private void readLayer(Bytes chunk) {
        int flags = chunk.u16();
        int type = chunk.u16();
        int level = chunk.u16();
        int blend = chunk.skip(4).u16();
        int opacity = chunk.u8();
        String name = chunk.skip(3).string();
        String subject = "the layer \"" + name + "\"";
        if (level > Math.min(ancestors.size(), MAX_GROUP_DEPTH)) {
            throw Bytes.damaged();
        }
        ancestors.subList(level, ancestors.size()).clear();
        int parent = level == 0 ? -1 : ancestors.get(level - 1);
        ancestors.add(layers.size());
        boolean shown = (flags & 1) != 0 && (parent < 0 || layers.get(parent).visible());
        boolean isReference = (flags & 64) != 0;
        boolean knownBlend = blend < BLEND_MODES.size();
        if (shown && (isReference || type > 2)) {
            warnings.accept(subject + (isReference ? " is a reference layer" : " is of an unknown kind")
                    + ", and is not drawn.");
        } else if (shown && !knownBlend) {
            warnings.accept(subject + " has an unknown blend mode, and is drawn as Normal.");
        }
        BlendMode mode = knownBlend ? BLEND_MODES.get(blend) : BlendMode.NORMAL;
        layers.add(new Layer(
                layers.size(),
                name,
                parent,
                type == 1,
                shown && !isReference && type <= 2,
                (flags & 8) != 0,
                header.depth() == 16 ? mode.inGreyscale() : mode,
                header.layersHaveOpacity() ? opacity : 255,
                type == 2 ? chunk.s32() : -1));
    }

    private void readCel(Bytes chunk, Map<Integer, Cel> cels) {
        int layer = chunk.u16();
        int x = chunk.s16();
        int y = chunk.s16();
        int opacity = chunk.u8();
        int type = chunk.u16();
        int zIndex = chunk.s16();
        chunk.skip(5);
        if (type == 1) {
            int frame = chunk.u16();
            Cel linked = frame < frameData.size() ? frameData.get(frame).cels().get(layer) : null;
            if (linked == null) {
                throw Bytes.damaged();
            }
            Rect area = new Rect(x, y, linked.area().width(), linked.area().height());
            cels.put(layer, new Cel(area, opacity, zIndex, linked.compressed(), linked.tileBits(), linked.data()));
        } else if (type <= 3) {
            Rect area = new Rect(x, y, chunk.u16(), chunk.u16());
            Limits.checkSides("a cel", Math.max(1, area.width()), Math.max(1, area.height()));
            TileBits tileBits = type == 3
                    ? new TileBits(chunk.u16() / 8, chunk.s32(), chunk.s32(), chunk.s32(), chunk.s32())
                    : null;
            cels.put(layer, new Cel(area, opacity, zIndex, type != 0, tileBits, chunk.skip(type == 3 ? 10 : 0)));
        } else {
            warnings.accept("it has a cel of an unknown kind, which is not drawn.");
        }
    }

    private void readProfile(Bytes chunk) throws IOException {
        int kind = chunk.u16();
        boolean hasGamma = (chunk.u16() & 1) != 0;
        double gamma = chunk.s32() / 65536.0;
        if (kind == 2) {
            profile = ColorProfile.ofIcc(
                    chunk.take(chunk.skip(8).s32()).open(false).readAllBytes());
        } else if (kind == 1) {
            profile = hasGamma && gamma > 0 ? ColorProfile.ofGamma(gamma) : ColorProfile.SRGB;
        }
    }

    private void readPalette(Bytes chunk) {
        int first = chunk.skip(4).s32();
        // Pixels can use only 256 entries. The first frame keeps more, in case the file is loaded as a
        // palette.
        int last = Math.min(frameData.isEmpty() ? Character.MAX_VALUE : PALETTE_SIZE - 1, chunk.s32());
        chunk.skip(8);
        List<Integer> changed = new ArrayList<>(palette.subList(0, PALETTE_SIZE));
        changed.addAll(Collections.nCopies(Math.max(PALETTE_SIZE - 1, last) + 1 - PALETTE_SIZE, 0));
        for (int index = Math.max(0, first); index <= last; index++) {
            boolean named = (chunk.u16() & 1) != 0;
            changed.set(index, rgba(chunk));
            chunk.skip(named ? chunk.u16() : 0);
        }
        paletteSize = Math.max(paletteSize, last + 1);
        palette = changed;
        hasNewPalette = true;
    }

    /** Reads four bytes in the file's order of channels. */
    static int rgba(Bytes bytes) {
        return Integer.rotateRight(Integer.reverseBytes(bytes.s32()), 8);
    }

    private void readOldPalette(Bytes chunk, int brightest) {
        if (hasNewPalette) {
            return;
        }
        List<Integer> changed = new ArrayList<>(palette);
        IntSupplier level = () -> Math.min(255, (chunk.u8() * 255 + brightest / 2) / brightest);
        int index = 0;
        for (int packets = chunk.u16(); packets > 0; packets--) {
            index += chunk.u8();
            int count = chunk.u8();
            for (int left = count == 0 ? PALETTE_SIZE : count; left > 0 && index < PALETTE_SIZE; left--) {
                changed.set(index++, Argb.pack(255, level.getAsInt(), level.getAsInt(), level.getAsInt()));
            }
        }
        paletteSize = Math.max(paletteSize, index);
        palette = changed;
    }

    private void readTags(Bytes chunk) {
        int count = chunk.u16();
        chunk.skip(8);
        for (int i = 0; i < count; i++) {
            int from = chunk.u16();
            int to = chunk.u16();
            Animation.Direction direction = DIRECTIONS.get(chunk.u8() & 3);
            int passes = chunk.u16();
            tags.add(new Tag(chunk.skip(10).string(), from, to, direction, passes));
        }
    }

    private void readSlice(Bytes chunk) {
        int count = chunk.s32();
        int flags = chunk.s32();
        String name = chunk.skip(4).string();
        List<Slices.Key> keys = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int frame = chunk.s32();
            Point corner = new Point(chunk.s32(), chunk.s32());
            int width = chunk.s32();
            int height = chunk.s32();
            Slices.Middle middle =
                    (flags & 1) == 0 ? null : new Slices.Middle(chunk.s32(), chunk.s32(), chunk.s32(), chunk.s32());
            keys.add(new Slices.Key(
                    frame,
                    corner,
                    width,
                    height,
                    (flags & 2) == 0 ? null : new Point(chunk.s32(), chunk.s32()),
                    middle));
        }
        slices.add(name, keys);
    }

    private void readTileset(Bytes chunk) throws IOException {
        int id = chunk.s32();
        int flags = chunk.s32();
        int count = chunk.s32();
        int width = chunk.u16();
        int height = chunk.u16();
        String name = chunk.skip(16).string();
        if ((flags & 2) == 0) {
            warnings.accept("the tileset \"" + name + "\" is kept in another file, so its tilemaps are not drawn.");
            return;
        }
        Limits.checkSides("a tile", width, height);
        long pixels = Integer.toUnsignedLong(count) * width * height;
        tilePixels += pixels;
        Limits.checkPixels(tilePixels);
        try (InputStream in = chunk.skip((flags & 1) == 0 ? 4 : 12).open(true)) {
            tilesets.put(id, new Tileset(count, width, height, Bytes.read(in, (int) pixels * (header.depth() / 8))));
        }
    }
}
