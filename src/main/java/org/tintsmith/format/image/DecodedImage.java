package org.tintsmith.format.image;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.ColorType;
import org.tintsmith.sheet.Indexing;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Storage;

/** An image's stored values, how the file stores them and, if it has a palette, how they use it. */
public record DecodedImage(PixelBuffer pixels, @Nullable Indexing indexing, Storage storage) {
    /** For a file that says nothing beside its pixels and its palette. */
    public DecodedImage(PixelBuffer pixels, @Nullable Indexing indexing) {
        this(pixels, indexing, indexing == null ? Storage.RGBA : Storage.of(ColorType.INDEXED, Byte.SIZE));
    }

    DecodedImage withProfile(ColorProfile profile) {
        return new DecodedImage(pixels, indexing, storage.withProfile(profile));
    }

    public Page.Content content(List<String> warnings) {
        return new Page.Content(pixels, indexing, storage, null, warnings);
    }
}
