package org.tintsmith.export.atlas;

import java.util.List;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.PngOptions;
import org.tintsmith.project.ExportOption;
import org.tintsmith.support.Limits;

/** The settings of an atlas, besides its format, whose choices come from the engines. */
public final class AtlasOptions {
    public static final ExportOption<String> BASE_NAME = ExportOption.text(
            "baseName",
            "--base-name",
            "File name",
            "Atlas and strips: what the atlas or the script is called (default atlas).",
            "atlas");

    public static final ExportOption<String> PIVOTS = ExportOption.choice(
            "pivots",
            "--pivots",
            "Pivots",
            "Atlas and strips: auto (the default) gives an animation's frames one pivot and items their own grips; or each, shared or none.",
            List.of("auto", "each", "shared", "none"));
    public static final ExportOption<Integer> MAX_SIZE = ExportOption.whole(
            "maxSize",
            "--max-size",
            "Largest page (0: any)",
            "Atlas: use as many pages as needed, of at most N pixels on a side.",
            0,
            1,
            Limits.SIDE);
    public static final ExportOption<Integer> PADDING = ExportOption.whole(
            "padding", "--padding", "Padding", "Atlas: clear pixels between frames (default 2).", 2, 0, 256);
    public static final ExportOption<Integer> EXTRUDE = ExportOption.whole(
            "extrude", "--extrude", "Repeat edges", "Atlas: repeat each frame's edge pixels N times.", 0, 0, 256);
    public static final ExportOption<Boolean> TRIM =
            ExportOption.flag("trim", "--no-trim", "Trim", "Atlas: keep each frame's clear border.", true);
    public static final ExportOption<Boolean> SKIP_EMPTY = ExportOption.flag(
            "skipEmpty",
            "--skip-empty",
            "Skip empty cells",
            "Atlas: leave out empty cells that no animation plays.",
            false);
    public static final ExportOption<Boolean> POWER_OF_TWO = ExportOption.flag(
            "powerOfTwo",
            "--power-of-two",
            "Power-of-two pages",
            "Atlas: make each side of a page a power of two.",
            false);

    public static final ExportOption<Boolean> KEEP_FIRST_NAME = ExportOption.flag(
            "keepFirstName",
            "--keep-first-name",
            "No number on the first page",
            "Atlas: leave the first of several pages unnumbered, so that growing renames nothing.",
            true);

    public static final ExportOption<Boolean> FRAME_DURATIONS = ExportOption.flag(
            "frameDurations",
            "--frame-durations",
            "Durations for Phaser 3.90+",
            "Atlas: give each frame of a Phaser animation its own duration, which Phaser before 3.90 may get wrong.",
            false);

    public static final ExportOption<Boolean> BLEED = ExportOption.flag(
            "bleed",
            "--no-bleed",
            "Prevent dark edges",
            "Atlas: do not give the art's colour to the clear texels beside it.",
            true);
    public static final ExportOption<Boolean> PAGES_BY_FILTER = ExportOption.flag(
            "pagesByFilter",
            "--no-pages-by-filter",
            "A page for each filter",
            "Atlas: let frames share a page though their sources' filters differ.",
            true);

    public static final ExportOption<String> FINGERS = ExportOption.text(
            "fingers",
            "--fingers",
            "Fingers at points",
            "Atlas: the points, between commas, whose fingers get a frame to draw over a held item; auto (the default) for those at which a figure draws them; or none.",
            "auto");

    public static final List<ExportOption<?>> ALL = List.of(
            BASE_NAME,
            NameTemplate.NAMES,
            PIVOTS,
            FINGERS,
            MAX_SIZE,
            PADDING,
            EXTRUDE,
            BLEED,
            PngOptions.PROFILE,
            TRIM,
            SKIP_EMPTY,
            POWER_OF_TWO,
            PAGES_BY_FILTER,
            KEEP_FIRST_NAME,
            FRAME_DURATIONS);

    private AtlasOptions() {}
}
