package org.tintsmith.format.aseprite;

import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.format.aseprite.AsepriteDocument.Cel;
import org.tintsmith.format.aseprite.AsepriteDocument.FrameData;
import org.tintsmith.format.aseprite.AsepriteDocument.Layer;
import org.tintsmith.format.aseprite.AsepriteDocument.TileBits;
import org.tintsmith.format.aseprite.AsepriteDocument.Tileset;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;

/** Flattens the layers of one frame. */
record FramePainter(AsepriteDocument document, FrameData frame, Output output) {
    /** What each texel gets. A number is one more than an index, and 0 where nothing is drawn. */
    enum Output {
        COLOR,
        TOPMOST_LAYER,
        /** The topmost layer's entry in the palette of an indexed file. */
        ENTRY
    }

    PixelBuffer paint() throws IOException {
        return paintGroup(-1);
    }

    /** Unless the file isolates its groups, they only hide or show, and every layer is drawn straight on the frame. */
    private PixelBuffer paintGroup(int group) throws IOException {
        PixelBuffer canvas =
                new PixelBuffer(document.header().width(), document.header().height());
        List<Layer> layers = document.layers();
        boolean isolated = document.header().groupsAreIsolated();
        // A z-index counts hidden layers and groups. An isolated group counts as one, and its cels never leave it.
        List<Integer> stack = IntStream.range(0, layers.size())
                .filter(index -> !isolated || layers.get(index).parent() == group)
                .boxed()
                .toList();
        List<Integer> order = IntStream.range(0, stack.size())
                .boxed()
                .sorted(Comparator.comparingInt((Integer place) -> place + zIndex(stack.get(place)))
                        .thenComparingInt(place -> zIndex(stack.get(place))))
                .map(stack::get)
                .filter(index -> layers.get(index).visible()
                        && (isolated || !layers.get(index).isGroup()))
                .toList();
        for (int index : order) {
            Layer layer = layers.get(index);
            Cel cel = frame.cels().get(index);
            if (layer.isGroup()) {
                PixelBuffer inner = paintGroup(index);
                for (int y = 0; y < inner.height(); y++) {
                    for (int x = 0; x < inner.width(); x++) {
                        blend(canvas, x, y, inner.get(x, y), layer, 255);
                    }
                }
            } else if (cel != null) {
                paintCel(canvas, layer, cel);
            }
        }
        return canvas;
    }

    private int zIndex(int layer) {
        Cel cel = frame.cels().get(layer);
        return cel == null ? 0 : cel.zIndex();
    }

    private void paintCel(PixelBuffer canvas, Layer layer, Cel cel) throws IOException {
        TileBits bits = cel.tileBits();
        Tileset tileset = document.tilesets().get(layer.tileset());
        if (bits != null && (bits.bytes() < 1 || bits.bytes() > Integer.BYTES)) {
            throw Bytes.damaged();
        }
        Rect area = cel.area();
        try (InputStream in = cel.data().open(cel.compressed())) {
            for (int y = 0; y < area.height() && area.y() + y < canvas.height(); y++) {
                Bytes row = Bytes.read(in, area.width() * (bits == null ? bytesPerPixel() : bits.bytes()));
                for (int x = 0; x < area.width(); x++) {
                    if (bits == null) {
                        blend(canvas, area.x() + x, area.y() + y, pixel(row, layer), layer, cel.opacity());
                    } else if (tileset != null) {
                        Rect place = new Rect(
                                area.x() + x * tileset.width(),
                                area.y() + y * tileset.height(),
                                tileset.width(),
                                tileset.height());
                        paintTile(canvas, place, tileEntry(row, bits), bits, tileset, layer, cel.opacity());
                    }
                }
            }
        }
    }

    private static int tileEntry(Bytes row, TileBits bits) {
        int entry = 0;
        for (int i = 0; i < bits.bytes(); i++) {
            entry |= row.u8() << (8 * i);
        }
        return entry;
    }

    private void paintTile(
            PixelBuffer canvas, Rect place, int entry, TileBits bits, Tileset tileset, Layer layer, int opacity) {
        int id = entry & bits.idMask();
        Rect visible = id >= 0 && id < tileset.count() ? place.intersection(canvas.bounds()) : Rect.EMPTY;
        for (int y = visible.y(); y < visible.bottom(); y++) {
            for (int x = visible.x(); x < visible.right(); x++) {
                int across = (entry & bits.flipXMask()) == 0 ? x - place.x() : place.right() - 1 - x;
                int down = (entry & bits.flipYMask()) == 0 ? y - place.y() : place.bottom() - 1 - y;
                boolean diagonal = (entry & bits.flipDiagonalMask()) != 0;
                int column = diagonal ? down : across;
                int row = diagonal ? across : down;
                if (column < tileset.width() && row < tileset.height()) {
                    int offset = ((id * tileset.height() + row) * tileset.width() + column) * bytesPerPixel();
                    blend(canvas, x, y, pixel(tileset.pixels().at(offset), layer), layer, opacity);
                }
            }
        }
    }

    private void blend(PixelBuffer canvas, int x, int y, int pixel, Layer layer, int celOpacity) {
        if (pixel == 0 || !canvas.bounds().contains(x, y)) {
            return;
        }
        int opacity = Argb.multiply(celOpacity, layer.opacity());
        if (output == Output.COLOR) {
            canvas.set(x, y, layer.blend().composite(canvas.get(x, y), pixel, opacity));
        } else if (opacity > 0 && output == Output.ENTRY) {
            canvas.set(x, y, pixel);
        } else if (opacity > 0 && (layer.isGroup() || Argb.alpha(pixel) > 0)) {
            canvas.set(x, y, layer.isGroup() ? pixel : layer.index() + 1);
        }
    }

    private int bytesPerPixel() {
        return document.header().depth() / 8;
    }

    private int pixel(Bytes bytes, Layer layer) {
        if (bytesPerPixel() == 4) {
            return AsepriteParser.rgba(bytes);
        }
        int value = bytes.u8();
        if (bytesPerPixel() == 2) {
            return Argb.pack(bytes.u8(), value, value, value);
        }
        if (value == document.header().clearIndex() && !layer.isBackground()) {
            return 0;
        }
        return output == Output.ENTRY ? value + 1 : frame.palette().get(value);
    }
}
