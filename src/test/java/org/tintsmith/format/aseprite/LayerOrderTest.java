package org.tintsmith.format.aseprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.AsepriteFixture.cel;
import static org.tintsmith.testing.AsepriteFixture.layer;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.Argb;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Pictures;

/** What Aseprite's source does where its specification is silent. */
class LayerOrderTest {
    @TempDir
    Path folder;

    private int pixelOf(AsepriteFixture file) {
        return Pictures.open(file.write(folder.resolve("a.ase")))
                .sprites()
                .get(0)
                .pixels()
                .get(0, 0);
    }

    /** A red layer, with a z-index, lies below a group that holds a hidden layer and a blue one. */
    @ParameterizedTest
    @CsvSource({"1, 2, false", "1, 3, true", "3, 0, false", "3, 1, true"})
    void aZIndexCountsAnIsolatedGroupAsOneLayer(int flags, int zIndex, boolean redIsOnTop) {
        assertThat(pixelOf(new AsepriteFixture(1, 32, flags)
                        .frame(
                                0,
                                layer(1, 0, 0, 0, 255),
                                layer(1, 1, 0, 0, 255),
                                layer(0, 0, 1, 0, 255),
                                layer(1, 0, 1, 0, 255),
                                cel(0, 0, zIndex, 255, 0, 0, 255),
                                cel(3, 0, 0, 0, 0, 255, 255))))
                .isEqualTo(redIsOnTop ? 0xffff0000 : 0xff0000ff);
    }

    @ParameterizedTest
    @CsvSource({"MULTIPLY, 78", "HUE, 200", "SATURATION, 200", "COLOR, 200", "LUMINOSITY, 200", "ADDITION, 144"})
    void aGreyscaleFileHasItsOwnBlendModes(BlendMode mode, int level) {
        assertThat(pixelOf(new AsepriteFixture(1, 16, 1)
                        .frame(
                                0,
                                layer(1, 0, 0, 0, 255),
                                layer(1, 0, 0, mode.ordinal(), 255),
                                cel(0, 0, 0, 100, 255),
                                cel(1, 0, 0, 200, 255))))
                .isEqualTo(Argb.pack(255, level, level, level));
    }
}
