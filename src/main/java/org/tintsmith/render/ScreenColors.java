package org.tintsmith.render;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.stream.IntStream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Page;

/**
 * Turns stored values into the sRGB that shows them. The JDK converts a lattice of colours once. Those between are
 * interpolated in linear light and clipped last, which keeps colours at the edge of sRGB right.
 */
public final class ScreenColors {
    private static final int STEP = 5;
    private static final int SIDE = 255 / STEP + 1;

    /** The JDK's XYZ has 15 bits below the point. */
    private static final float XYZ_ONE = 0x8000;

    /** The linear red, green and blue of sRGB, from XYZ under D50. */
    private static final float[][] FROM_XYZ = {
        {3.134186f, -1.617209f, -0.4906941f},
        {-0.9787485f, 1.9161301f, 0.0334334f},
        {0.0719639f, -0.2289939f, 1.4057537f}
    };

    /** Three channels for each point, with blue changing fastest. */
    private final float[] lattice;

    private final byte[] levelByLight = new byte[1 << 14];

    private ScreenColors(ICC_Profile profile) {
        int count = SIDE * SIDE * SIDE;
        WritableRaster stored = Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, count, 1, 3, null);
        for (int point = 0; point < count; point++) {
            int color = colorAt(point);
            stored.setPixel(
                    point, 0, new int[] {257 * Argb.red(color), 257 * Argb.green(color), 257 * Argb.blue(color)});
        }
        ICC_Profile[] path = {profile, ICC_Profile.getInstance(ColorSpace.CS_CIEXYZ)};
        lattice = new ColorConvertOp(path, null)
                .filter(stored, stored.createCompatibleWritableRaster())
                .getPixels(0, 0, count, 1, new float[3 * count]);
        for (int at = 0; at < lattice.length; at += 3) {
            float x = lattice[at];
            float y = lattice[at + 1];
            float z = lattice[at + 2];
            for (int channel = 0; channel < 3; channel++) {
                float[] weights = FROM_XYZ[channel];
                lattice[at + channel] = (weights[0] * x + weights[1] * y + weights[2] * z) / XYZ_ONE;
            }
        }
        for (int i = 0; i < levelByLight.length; i++) {
            double light = (double) i / (levelByLight.length - 1);
            levelByLight[i] = (byte) Math.round(
                    255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055));
        }
    }

    /** It works in place, and is {@link Recolor#IDENTITY} for sRGB and for a damaged profile. Making it takes a while. */
    public static Recolor of(ColorProfile profile) {
        try {
            return profile.asIcc()
                    .map(icc -> new ScreenColors(ICC_Profile.getInstance(icc)))
                    .filter(colors -> !colors.isSrgb())
                    .<Recolor>map(colors -> new CachedRecolor(colors::shown, CachedRecolor.LARGE))
                    .orElse(Recolor.IDENTITY);
        } catch (IllegalArgumentException | CMMException damaged) {
            return Recolor.IDENTITY;
        }
    }

    /** Profiles of sRGB differ in their rounding. */
    private boolean isSrgb() {
        return IntStream.range(0, lattice.length / 3)
                .map(ScreenColors::colorAt)
                .allMatch(color -> Page.isNear(shown(color), Rgb.of(color), 2));
    }

    private static int colorAt(int point) {
        return Argb.pack(0, point / (SIDE * SIDE) * STEP, point / SIDE % SIDE * STEP, point % SIDE * STEP);
    }

    private int shown(int color) {
        int red = Math.min(Argb.red(color) / STEP, SIDE - 2);
        int green = Math.min(Argb.green(color) / STEP, SIDE - 2);
        int blue = Math.min(Argb.blue(color) / STEP, SIDE - 2);
        float towardRed = (float) Argb.red(color) / STEP - red;
        float towardGreen = (float) Argb.green(color) / STEP - green;
        float towardBlue = (float) Argb.blue(color) / STEP - blue;
        int shown = 0;
        for (int channel = 0; channel < 3; channel++) {
            int at = 3 * ((red * SIDE + green) * SIDE + blue) + channel;
            float light = mix(
                    onFace(at, towardGreen, towardBlue),
                    onFace(at + 3 * SIDE * SIDE, towardGreen, towardBlue),
                    towardRed);
            int place = Math.round(Math.max(0, Math.min(1, light)) * (levelByLight.length - 1));
            shown = shown << 8 | Byte.toUnsignedInt(levelByLight[place]);
        }
        return shown;
    }

    private float onFace(int at, float towardGreen, float towardBlue) {
        int greener = at + 3 * SIDE;
        return mix(
                mix(lattice[at], lattice[at + 3], towardBlue),
                mix(lattice[greener], lattice[greener + 3], towardBlue),
                towardGreen);
    }

    private static float mix(float from, float to, float amount) {
        return from + (to - from) * amount;
    }
}
