package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.Folders.FAULTS;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Gap;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class SlicingFlagsTest {
    @Test
    void theGuessSeesThroughEnlargementAndNoise() {
        assertThat(inspect("upscaled/upc.png", "--tile auto")).hasSize(4).containsOnly("48x48");
        assertThat(inspect("noisy-background/noise.png", "--tile auto"))
                .hasSize(12)
                .containsOnly("16x16");
    }

    @Test
    void aToleranceClearsAnUnevenGridLine() {
        assertThat(inspect("uneven-grid-line/gl.png", "--tile islands --key 000"))
                .hasSize(2);
        assertThat(inspect("uneven-grid-line/gl.png", "--tile islands --key 000 --key-tolerance 2"))
                .hasSize(3);
    }

    @Test
    void aGapMayDifferByAxis() {
        assertThat(inspect("row-only-gap/rows.png", "--tile 8x8 --spacing 0x1")).hasSize(8);
        Outcome.ofTintsmith("inspect", "a.png", "--tile", "8", "--spacing", "1x")
                .failedWith(2, "0x1");
    }

    @Test
    void separateIslandsShareNoTexel() {
        String file = "islands-overlap/isl.png";
        assertThat(inspect(file, "--tile islands")).hasSize(1);
        assertThat(inspect(file, "--tile separate-islands")).hasSize(2);
        PixelBuffer image = Pictures.read(FAULTS.resolve(file));
        assertThat(Pictures.artwork(image).cut(Slicing.By.SEPARATE_ISLANDS, null, 0).sprites().stream()
                        .mapToLong(sprite -> visible(sprite.pixels()))
                        .sum())
                .isEqualTo(visible(image));
    }

    @Test
    void everySlicingSurvivesAProjectFile(@TempDir Path folder) {
        SheetEntry plain = SheetEntry.of(folder.resolve("a.png")).withSlicing(new Slicing.Grid(8, 8, 1, 2));
        Path file = folder.resolve("a.tintsmith");
        for (SheetEntry sheet : List.of(
                plain,
                plain.withKeyTolerance(2),
                plain.withSlicing(Slicing.By.SEPARATE_ISLANDS),
                plain.withSlicing(new Slicing.Grid(8, 8, new Gap(2, 0), new Gap(0, 1))))) {
            ProjectFile.write(Project.of(List.of(sheet), List.of()), file);
            assertThat(ProjectFile.read(file).sheets()).containsExactly(sheet);
        }
    }

    private static long visible(PixelBuffer image) {
        return Arrays.stream(image.toArray())
                .filter(pixel -> Argb.alpha(pixel) > 0)
                .count();
    }

    /** The sprites' sizes. */
    private static List<String> inspect(String file, String flags) {
        String json = Outcome.ofTintsmith(
                        Stream.concat(Stream.of("inspect", FAULTS.resolve(file), "--json"), Stream.of(flags.split(" ")))
                                .toArray())
                .succeeded();
        return Pattern.compile("\"width\": ?(\\d+),\\s*\"height\": ?(\\d+)")
                .matcher(json)
                .results()
                .map(size -> size.group(1) + "x" + size.group(2))
                .toList();
    }
}
