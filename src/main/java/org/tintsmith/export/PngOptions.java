package org.tintsmith.export;

import java.util.List;
import java.util.Locale;
import org.tintsmith.project.ExportOption;

/**
 * How the PNGs of pages and sprites are stored.
 *
 * @param indexed whether each must have a palette, whatever its source has
 */
public record PngOptions(Style style, boolean indexed) {
    public static final ExportOption<String> STYLE = ExportOption.choice(
            "png",
            "--png",
            "Store PNGs as",
            "source: keep each source's colour type, palette, profile and chunks. rgba: always 8-bit RGBA, with the"
                    + " profile and chunks. bare: RGBA pixels alone.",
            List.of("source", "rgba", "bare"));

    /** For the targets whose pictures hold several sprites. */
    public static final ExportOption<Boolean> PROFILE = ExportOption.flag(
            "profile",
            "--no-profile",
            "Keep the colour profile",
            "Atlas and APNG: leave out the colour profile that the sources share.",
            true);

    /** How much of its source's storage a PNG keeps. */
    public enum Style {
        /** All that the result fits. */
        SOURCE,
        /** The profile, the chunks and the added light. */
        RGBA,
        BARE
    }

    public static PngOptions of(ExportJob job, boolean indexed) {
        return new PngOptions(Style.valueOf(job.options().get(STYLE).toUpperCase(Locale.ROOT)), indexed);
    }

    public boolean isBare() {
        return style == Style.BARE;
    }
}
