package org.tintsmith.ui.feature.variants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.render.VariantGrid;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;

class VariantLayoutTest {
    @ParameterizedTest
    @CsvSource({"700, 416", "1340, 780"})
    void aMixedSetFillsTheWidthAndItsOneLargeSpriteShrinksNoOther(int width, int height) {
        List<Sprite> sprites =
                sprites(IntStream.range(0, 25).map(index -> index == 3 ? 512 : index % 4 == 0 ? 16 : 32));
        for (int presets = 1; presets <= 12; presets++) {
            VariantLayout.Space space = new VariantLayout.Space(
                    VariantGrid.ofUsualSize(sprites, presets, sprites.size()), true, new Rect(0, 0, width, height), 1);
            double zoom = space.fittingZoom();
            VariantGrid grid = space.at(zoom).grid();

            assertThat(grid.viewOf(sprites.get(1), 0, 1, new Viewport(0, 0, zoom))
                            .zoom())
                    .as("%d presets", presets)
                    .isGreaterThanOrEqualTo(2);
            assertThat(grid.bounds().width() * zoom)
                    .as("%d presets", presets)
                    .isGreaterThan(0.6 * space.at(zoom).body().width());
        }
    }

    @Test
    void everyCellOfAFoldedTableIsFoundWhereItIsDrawn() {
        VariantGrid grid = new VariantGrid(sprites(IntStream.of(16)), 3, 11).folded(250, 9);

        assertThat(grid.abreast()).isEqualTo(4);
        for (int row = 0; row < 11; row++) {
            for (int column = 0; column < 3; column++) {
                Rect cell = grid.cell(column, row);
                assertThat(grid.cellAt(new Texel(cell.x(), cell.y()))).contains(new Texel(column, row));
                assertThat(grid.cellAt(new Texel(cell.right() - 1, cell.bottom() - 1)))
                        .contains(new Texel(column, row));
                assertThat(grid.cellsIn(cell).contains(column, row)).isTrue();
            }
        }
        assertThat(grid.cellAt(
                        new Texel(grid.bounds().right() - 1, grid.bounds().bottom() - 1)))
                .isEmpty();
    }

    @Test
    void spritesOfAnySizeGetAZoom() {
        for (int side : new int[] {1, 7, 47, 137, 321, 3000}) {
            VariantGrid grid = new VariantGrid(sprites(IntStream.of(side)), 5, 1);
            double zoom = new VariantLayout.Space(grid, true, new Rect(0, 0, 700, 416), 1.25).fittingZoom();
            assertThat(side * zoom).isBetween(48.0, 400.0);
        }
    }

    private static List<Sprite> sprites(IntStream sides) {
        return sides.mapToObj(side -> Pictures.artwork(new PixelBuffer(side, side))
                        .cut(Slicing.By.FILE, null, 0)
                        .sprites()
                        .get(0))
                .toList();
    }
}
