package org.tintsmith.workspace;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.WritableRaster;
import java.util.List;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Storage;

/** Artwork for a sheet that takes no import settings: its images and tiles give no pivots, and its JPEGs are converted to sRGB. */
final class PlainArtwork {
    private PlainArtwork() {}

    static Artwork of(Artwork artwork) {
        boolean ofImages = artwork.kind() == Artwork.Kind.IMAGE || artwork.isFolder();
        boolean dropsPivots = (ofImages || artwork.kind() == Artwork.Kind.TILESET)
                && artwork.frames().stream().anyMatch(frame -> frame.pivot() != null);
        // Asking a folder's pages would decode them all.
        boolean converts = artwork.isFolder()
                ? artwork.files().stream().anyMatch(file -> file.toString().matches("(?is).*\\.jpe?g"))
                : artwork.pages().stream()
                        .anyMatch(page -> page.content().storage().hasJpegProfile());
        if (!dropsPivots && !converts && artwork.cellPivot() == null) {
            return artwork;
        }
        List<Frame> frames = artwork.frames().stream()
                .map(frame -> dropsPivots ? frame.withPivot(null) : frame)
                .toList();
        List<Page> pages = artwork.pages().stream()
                .map(page -> converts ? page.changed("sRGB", PlainArtwork::inSrgb) : page)
                .toList();
        return artwork.with(pages, frames).withCellPivot(null);
    }

    /** It converts as the JDK's reader does, which leaves grey alone. */
    private static Page.Content inSrgb(Page.Content content) {
        Storage storage = content.storage();
        if (!storage.hasJpegProfile() || storage.type().isGrey()) {
            return content;
        }
        int width = content.pixels().width();
        int height = content.pixels().height();
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        int[] pixels = content.pixels().toArray();
        image.setRGB(0, 0, width, height, pixels, 0, width);
        try {
            ColorSpace own = new ICC_ColorSpace(
                    ICC_Profile.getInstance(storage.profile().icc().orElseThrow()));
            WritableRaster raster = image.getRaster();
            new ColorConvertOp(own, ColorSpace.getInstance(ColorSpace.CS_sRGB), null).filter(raster, raster);
        } catch (IllegalArgumentException | CMMException damaged) {
            return content;
        }
        image.getRGB(0, 0, width, height, pixels, 0, width);
        return new Page.Content(
                PixelBuffer.wrap(width, height, pixels),
                null,
                storage.withProfile(ColorProfile.NONE),
                null,
                content.warnings());
    }
}
