package org.tintsmith.detect.part;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.part.Part;
import org.tintsmith.support.Progress;

class PartFinderTest {
    @Test
    void proposesEachMaterialLargestFirstWithoutInk() {
        List<Part> parts = PartFinder.propose(Drawings.ART, Progress.NONE);
        assertThat(parts).extracting(Part::name).containsExactly("metal", "wood", "red");
        assertThat(parts)
                .extracting(Drawings::lettersIn)
                .containsExactly(Drawings.STEEL + Drawings.BLUE_STEEL, Drawings.WOOD, Drawings.GEM);
    }

    @Test
    void proposesNothingForArtWithoutMaterial() {
        assertThat(PartFinder.propose(List.of(), Progress.NONE)).isEmpty();
        assertThat(PartFinder.propose(List.of(new PixelBuffer(0, 0), Drawings.draw(".#~")), Progress.NONE))
                .isEmpty();
    }
}
