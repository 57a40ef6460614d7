package org.tintsmith.export.atlas;

import java.util.List;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.support.Limits;

/** The settings of an atlas, besides its format, whose choices come from the engines. */
public final class AtlasOptions {
    public static final ExportOption<String> BASE_NAME = ExportOption.text(
            "baseName", "--base-name", "File name", "Atlas: what the files are called (default atlas).", "atlas");
    public static final ExportOption<String> NAMES = ExportOption.text(
            "names",
            "--names",
            "Frame names",
            "Atlas: frame names, made of {sheet}, {stem}, {sprite} and {preset} (default {sprite}_{preset}).",
            "{sprite}_{preset}");
    public static final ExportOption<String> PIVOTS = ExportOption.choice(
            "pivots",
            "--pivots",
            "Pivots",
            "Atlas: each frame's own grip (the default), one shared by an animation's frames, or none.",
            List.of("each", "shared", "none"));
    public static final ExportOption<Integer> MAX_SIZE = ExportOption.whole(
            "maxSize",
            "--max-size",
            "Largest page",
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

    public static final List<ExportOption<?>> ALL =
            List.of(BASE_NAME, NAMES, PIVOTS, MAX_SIZE, PADDING, EXTRUDE, TRIM, SKIP_EMPTY, POWER_OF_TWO);

    /** Phones load a texture of this size. */
    private static final int SAFE_PAGE_SIDE = 4096;

    private AtlasOptions() {}

    /** Settings under which animations play as drawn, and names outlast the project's growth. */
    public static ExportOptions suggested(String outputName) {
        return ExportOptions.DEFAULT
                .with(PIVOTS, "shared")
                .with(BASE_NAME, outputName)
                .with(NAMES, "{sheet}/{stem}_{preset}")
                .with(SKIP_EMPTY, true)
                .with(MAX_SIZE, SAFE_PAGE_SIDE);
    }
}
