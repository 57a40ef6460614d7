package org.tintsmith.format.image;

import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.Indexing;

/** An image's pixels and, if the file has a palette, how they use it. */
public record DecodedImage(PixelBuffer pixels, @Nullable Indexing indexing) {}
