package org.tintsmith.format.sheet;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tintsmith.format.image.PictureHeader;
import org.tintsmith.image.Rect;
import org.tintsmith.part.Layers;
import org.tintsmith.part.Marks;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Cached;
import org.tintsmith.support.Failure;

/** The layers of a working file in a large folder. Their names are kept, and their marks are read again through the cache. */
final class LayersOnDemand implements Layers {
    private final PictureHeader header;
    private final Cached<Marks> marks;

    /** {@code version} is that of the page, and {@code reader} reads it afresh. */
    LayersOnDemand(PictureHeader header, Object version, Supplier<Page> reader) {
        this.header = header;
        Rect size = header.size();
        marks = new Cached<>(List.of(version, "layers"), Marks.class, Integer.BYTES * size.area(), () -> {
            try {
                return reader.get().layers().topmost().orElseGet(() -> Marks.blank(size.width(), size.height()));
            } catch (Failure damaged) {
                // Reading the page's pixels reports it.
                return Marks.blank(size.width(), size.height());
            }
        });
    }

    @Override
    public List<String> names() {
        return header.layers();
    }

    @Override
    public List<String> leafNames() {
        return header.leafLayers();
    }

    @Override
    public Optional<Marks> topmost() {
        return Optional.of(marks.get());
    }
}
