package org.tintsmith.detect.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;

@Tag("samples")
class GuessSamplesTest {
    @Test
    void guessesRealSheetsAtEveryEnlargementAndIsNeverSureOfAMiss() throws IOException {
        List<KnownSheet> sheets = KnownSheet.samples();
        for (int times = 1; times <= 4; times++) {
            List<String> missed = new ArrayList<>();
            for (KnownSheet sheet : sheets) {
                KnownSheet large = sheet.enlarged(times);
                GridGuess guess = GridGuess.of(large.page(), Progress.NONE);
                if (!large.grid().equals(guess.grid())) {
                    missed.add(sheet.name() + " as " + guess.describe());
                }
            }
            System.out.println("Missed at " + times + "x: " + missed);
            assertThat(missed).hasSizeLessThanOrEqualTo(2).noneMatch(miss -> miss.endsWith("(sure)"));
        }
    }

    @Test
    void characterLayersHaveTheirCellsAndSingleSpritesHaveNoGrid() {
        assertThat(KnownSheet.under(Folders.sample("lpc"), null))
                .extracting(sheet -> GridGuess.of(sheet.page(), Progress.NONE).grid())
                .containsOnly(new Slicing.Grid(64, 64, 0, 0));
        assertThat(KnownSheet.under(Folders.sample("grips"), null))
                .extracting(sheet -> GridGuess.of(sheet.page(), Progress.NONE).grid())
                .containsOnlyNulls();
    }

    @Test
    void isNotSureOfAGridOnAnAtlasPage() {
        assertThat(Stream.of("libgdx", "texturepacker", "starling")
                        .flatMap(folder -> KnownSheet.under(Folders.sample(folder), null).stream()))
                .isNotEmpty()
                .noneMatch(
                        sheet -> GridGuess.of(sheet.page(), Progress.NONE).confidence() == GridGuess.Confidence.SURE);
    }
}
