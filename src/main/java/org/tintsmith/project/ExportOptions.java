package org.tintsmith.project;

/**
 * The details of an export. Each target reads the ones that concern it.
 *
 * @param indexed write PNGs with a palette
 * @param padding clear pixels between an atlas's frames
 * @param extrude how many times a frame's edge pixels are repeated around it
 * @param trim cut the clear border off an atlas's frames
 * @param texelsPerUnit one scale for all meshes; 0 makes each shape's square one unit
 * @param allowUnknown let unknown ops pass, as doing nothing
 */
public record ExportOptions(
        boolean indexed, int padding, int extrude, boolean trim, double texelsPerUnit, boolean allowUnknown) {
    public static final int MAX_PADDING = 256;
    public static final ExportOptions DEFAULT = new ExportOptions(false, 2, 0, true, 0, false);
}
