package org.tintsmith.format.aseprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tintsmith.testing.AsepriteFixture.cel;
import static org.tintsmith.testing.AsepriteFixture.layer;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

class AsepriteReaderTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;

    @TempDir
    Path folder;

    @Test
    void aTagKeepsItsRepeatCount() {
        Path file = new AsepriteFixture(1, 32, 1)
                .frame(70, AsepriteFixture.chunk(0x2018, "w........wwbw..........s", 1, 0, 0, 0, 3, "thrice"))
                .write(folder.resolve("a.ase"));
        assertThat(Pictures.open(file).animations())
                .extracting(Animation::plays)
                .containsExactly(3);
    }

    @Test
    void readsPalettesTilemapsLinksTagsAndPivots() {
        Sheet sheet = Pictures.open(AsepriteFixture.writeRich(folder.resolve("rich.ASE")));

        assertThat(sheet.sprites().get(0).untrimmed().toArray()).startsWith(0, 0, 0, RED, RED, BLUE, BLUE, RED);
        assertThat(sheet.sprites().get(1).untrimmed().toArray()).startsWith(0, 0, 0, RED, 0, 0, 0, 0);
        assertThat(sheet.animations())
                .containsExactly(new Animation("back", List.of(new Animation.Step(1, 100), new Animation.Step(0, 70))));
        assertThat(sheet.sprites().get(1).frame().pivot()).isEqualTo(new Point(2, 3));
        assertThat(sheet.hasPivots()).isTrue();
    }

    /** (200, 100, 40) under (60, 180, 100), worked out from the formulas of the W3C's compositing standard. */
    @ParameterizedTest
    @CsvSource({
        "0,3cb464",
        "1,2f4710",
        "2,d5d17c",
        "3,ab8d1f",
        "4,3c6428",
        "5,c8b464",
        "6,ffff42",
        "7,152300",
        "8,5ea41f",
        "9,b17d21",
        "10,8c503c",
        "11,a68b6d",
        "12,17b74c",
        "13,b56a3d",
        "14,30a858",
        "15,d47034",
        "16,ffff8c",
        "17,8c0000",
        "18,ff8e66"
    })
    void blendsInEveryMode(int mode, String expected) {
        int drawn = firstPixel(
                1,
                layer(1, 0, 0, 0, 255),
                layer(1, 0, 0, mode, 255),
                cel(0, 0, 0, 200, 100, 40, 255),
                cel(1, 0, 0, 60, 180, 100, 255));
        assertThat(Pictures.distance(
                        drawn, Argb.ALPHA_MASK | Rgb.parse(expected).packed()))
                .as("%08x", drawn)
                .isLessThanOrEqualTo(1);
    }

    @Test
    void aHiddenGroupHidesItsChildrenAndAGroupsOpacityCountsOnlyIfFlagged() {
        byte[] child = layer(1, 0, 1, 0, 255);
        byte[] red = cel(1, 0, 0, 255, 0, 0, 255);
        assertThat(firstPixel(1, layer(0, 1, 0, 0, 255), child, red)).isZero();
        assertThat(firstPixel(1, layer(1, 1, 0, 0, 128), child, red)).isEqualTo(RED);
        assertThat(firstPixel(3, layer(1, 1, 0, 0, 128), child, red)).isEqualTo(0x80ff0000);
    }

    @Test
    void aZIndexChangesTheOrder() {
        byte[] plain = layer(1, 0, 0, 0, 255);
        assertThat(firstPixel(1, plain, plain, cel(0, 0, 1, 255, 0, 0, 255), cel(1, 0, 0, 0, 0, 255, 255)))
                .isEqualTo(RED);
    }

    @Test
    void saysWhatIsNotDrawn() {
        Sheet sheet = Pictures.open(new AsepriteFixture(1, 16, 1)
                .frame(0, layer(65, 0, 0, 0, 255), cel(0, 0, 0, 9, 255))
                .write(folder.resolve("a.ase")));
        assertThat(sheet.sprites().get(0).untrimmed().toArray()).containsOnly(0);
        assertThat(sheet.warnings()).singleElement().asString().contains("reference layer");
    }

    @Test
    void tellsAdobeSwatchesApart() {
        assertThatThrownBy(() -> Pictures.open(Folders.write(folder.resolve("a.ase"), "ASEF and some colours")))
                .hasMessageContaining("Adobe swatches");
    }

    private int firstPixel(int flags, byte[]... chunks) {
        return Pictures.open(new AsepriteFixture(1, 32, flags).frame(0, chunks).write(folder.resolve("a.aseprite")))
                .sprites()
                .get(0)
                .untrimmed()
                .get(0, 0);
    }
}
