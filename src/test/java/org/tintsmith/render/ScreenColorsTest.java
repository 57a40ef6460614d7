package org.tintsmith.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.Chunk;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.testing.Pictures;

class ScreenColorsTest {
    private static ColorProfile profile(String... chunks) {
        return ColorProfile.of(Arrays.stream(chunks)
                .map(chunk -> new Chunk(chunk.substring(0, 4), HexFormat.of().parseHex(chunk.substring(5))))
                .toList());
    }

    private static int shown(Recolor screen, int pixel) {
        return screen.applyTo(PixelBuffer.wrap(1, 1, new int[] {pixel})).get(0, 0);
    }

    @Test
    void theLookUpAgreesWithTheJdk() {
        ColorProfile gem = Pictures.open(Path.of("src/test/resources/faults/colour-profile/gem.png"))
                .pages()
                .get(0)
                .profile();
        for (ColorProfile profile : new ColorProfile[] {gem, profile("cICP 090d0001"), ColorProfile.ofGamma(1.8)}) {
            Recolor screen = ScreenColors.of(profile);
            ColorSpace space =
                    new ICC_ColorSpace(ICC_Profile.getInstance(profile.asIcc().orElseThrow()));
            new Random(1).ints(2000).forEach(pixel -> {
                float[] rgb = space.toRGB(
                        new float[] {Argb.red(pixel) / 255f, Argb.green(pixel) / 255f, Argb.blue(pixel) / 255f});
                int wanted = Argb.pack(
                        Argb.alpha(pixel),
                        Math.round(255 * rgb[0]),
                        Math.round(255 * rgb[1]),
                        Math.round(255 * rgb[2]));
                assertThat(Pictures.distance(shown(screen, pixel), wanted))
                        .as("%08x", pixel)
                        .isLessThanOrEqualTo(2);
            });
        }
    }

    @Test
    void linearHalfIs188InColourAndInGrey() {
        ColorProfile grey =
                ColorProfile.ofIcc(ICC_Profile.getInstance(ColorSpace.CS_GRAY).getData());
        assertThat(shown(ScreenColors.of(grey), 0x40808080)).isEqualTo(0x40bcbcbc);
        assertThat(shown(ScreenColors.of(profile("gAMA 000186a0")), 0x40808080)).isEqualTo(0x40bcbcbc);
    }

    @Test
    void displayP3HoldsTheRedOfSrgbWellInside() {
        assertThat(Pictures.distance(shown(ScreenColors.of(profile("cICP 0c0d0001")), 0xffea3323), 0xffff0000))
                .isLessThanOrEqualTo(2);
    }

    @Test
    void srgbAndDamagedProfilesChangeNothing() {
        byte[] srgb = ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData();
        assertThat(new ColorProfile[] {
                    ColorProfile.ofIcc(srgb),
                    ColorProfile.ofIcc(Arrays.copyOf(srgb, 200)),
                    profile("gAMA 0000b18f"),
                    profile("sRGB 00", "gAMA 000186a0"),
                    profile("iCCP 61", "gAMA 00000000", "cHRM " + "00".repeat(32), "cICP 01")
                })
                .allMatch(profile -> ScreenColors.of(profile) == Recolor.IDENTITY);
    }
}
