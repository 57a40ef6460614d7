package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.FormatFixtures;
import org.tintsmith.testing.Pictures;

class PaletteFileTest {
    private static final List<Rgb> RED_THEN_BLUE = List.of(Rgb.of(0xff0000), Rgb.of(0x0000ff));

    @TempDir
    Path folder;

    @Test
    void everyKindGivesItsColoursInOrder() throws IOException {
        FormatFixtures.writeAll(folder);
        assertThat(List.of(
                        folder.resolve("riff.pal"),
                        AsepriteFixture.writeRich(folder.resolve("a.ase")),
                        Pictures.write(folder.resolve("a.png"), PixelBuffer.wrap(2, 2, new int[] {
                            0, FormatFixtures.RED, FormatFixtures.RED, FormatFixtures.BLUE
                        })),
                        Folders.write(
                                folder.resolve("a.txt"),
                                ";paint.net Palette File\r\n;Colors: 2\r\nFFFF0000\r\n800000ff ; half\r\n"),
                        Folders.write(folder.resolve("b.txt"), "FFFF0000\n0000FF")))
                .allSatisfy(file -> assertThat(PaletteFile.read(file)).isEqualTo(RED_THEN_BLUE));
    }

    @Test
    void anAsepritePaletteMayPass256Colours() {
        Object[] entries = IntStream.range(0, 300)
                .mapToObj(i -> AsepriteFixture.fields("wd", 0, 0xff000000 | i))
                .toArray();
        Path file = new AsepriteFixture(1, 32, 1)
                .frame(
                        0,
                        AsepriteFixture.chunk(
                                0x2019, "ddd........r", 300, 0, 299, AsepriteFixture.fields("r".repeat(300), entries)))
                .write(folder.resolve("a.ase"));
        assertThat(PaletteFile.read(file)).hasSize(300);
    }

    @Test
    void aPhotographIsRefusedByTheLimit() {
        Path file = Pictures.write(folder.resolve("a.png"), Pictures.noise(new Random(1), 80, 80));
        assertThatThrownBy(() -> PaletteFile.read(file)).hasMessageContainingAll("a.png", "4,096");
    }
}
