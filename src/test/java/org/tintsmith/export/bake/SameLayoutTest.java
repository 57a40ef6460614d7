package org.tintsmith.export.bake;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.format.image.IndexedPng;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.Argb;
import org.tintsmith.sheet.Indexing;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.WithHero;

class SameLayoutTest extends WithHero {
    private static final Path FAULT = Path.of("src/test/resources/faults/indexed-order");

    @Test
    void filesMayBeNamedAfterTheirSheets() {
        hero.bake(hero.project("", "long", "short"), "same", "--name-by-sheet", "--preset", "red")
                .succeeded();
        assertThat(Folders.list(hero.out())).containsExactly("long_red.png", "short_red.png");
    }

    @ParameterizedTest
    @CsvSource({"same, ix_r.png", "split, r/ix.png"})
    void anIndexedSourceKeepsItsIndices(String layout, String file) {
        hero.bake(FAULT.resolve("ix.png"), layout, "--presets", FAULT.resolve("r.tints.json"), "--indexed")
                .succeeded();
        Indexing baked = indexing(file);
        assertThat(indices(baked)).containsExactly(3, 1, 0, 2);
        assertThat(Argb.alpha(baked.palette().get(0))).isZero();
        assertThat(baked.palette()).contains(0xffffff00).doesNotContain(0xffc80000);
    }

    @Test
    void twinAndUnusedEntriesStayAndASecondColourTakesANewOne() {
        int[] palette = {0xff112233, 0xffffffff, 0xffffffff};
        Path source = folder.resolve("twins.png");
        AtomicFile.write(
                source, IndexedPng.ofIndices(new byte[][] {{2, 1, 2}}, palette).withPalette(palette));
        Path presets = hero.project("", "hero");
        hero.bake(source, "same", "--presets", presets, "--indexed").succeeded();
        assertThat(indices(indexing("twins_red.png"))).containsExactly(2, 1, 2);
        assertThat(indexing("twins_red.png").palette()).containsExactly(0xff110000, 0xffff0000, 0xffff0000);

        hero.bake(source, "same", "--presets", presets, "--indexed", "--tile", "1x1", "--sprite", "0", "--sprite", "1")
                .succeeded();
        assertThat(indices(indexing("twins_red.png"))).containsExactly(2, 1, 3);
        assertThat(indexing("twins_red.png").palette()).endsWith(0xffff0000, 0xffffffff);
    }

    private Indexing indexing(String file) {
        return Pictures.open(hero.out().resolve(file)).pages().get(0).indexing();
    }

    private static int[] indices(Indexing indexing) {
        return indexing.entries().get().map(entry -> entry - 1).toArray();
    }
}
