package org.tintsmith.export.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tintsmith.export.Picture;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.WithHero;

class AtlasSizeTest extends WithHero {
    private static Tile tileOf(Tiles tiles, Picture picture) {
        return tiles.of(picture, () -> new Tile(picture, 0));
    }

    @Test
    void picturesShareATileOnlyIfEveryRowIsEqual() {
        Tiles tiles = new Tiles();
        List<Picture> pictures = IntStream.range(0, 40)
                .mapToObj(marked -> Picture.of(Pictures.drawn(2, 40, (x, y) -> y == marked ? -1 : 0)))
                .toList();
        List<Tile> first =
                pictures.stream().map(picture -> tileOf(tiles, picture)).toList();
        assertThat(first).doesNotHaveDuplicates();
        assertThat(pictures.stream().map(picture -> tileOf(tiles, Picture.of(picture.draw()))))
                .isEqualTo(first);
    }

    @Test
    void picturesThatDifferAreMostlyLeftUndrawn() {
        Tiles tiles = new Tiles();
        List<Integer> drawn = new ArrayList<>();
        for (int color : List.of(1, 2, 3)) {
            tileOf(tiles, new Picture(1, 160, () -> (y, row) -> {
                row[0] = color;
                drawn.add(y);
            }));
        }
        assertThat(drawn).hasSize(30);
    }

    @Test
    void aPageThatIsExactlyFullIsNotRefused() {
        Packer packer = new Packer(Limits.SIDE, 2, false);
        List<Tile> halves = IntStream.range(0, 2)
                .mapToObj(i -> new Tile(new Picture(Limits.SIDE / 2 - 1, Limits.SIDE / 2, () -> (y, row) -> {}), 0))
                .toList();
        assertThat(packer.pack(halves, Progress.NONE).orElseThrow().bounds().area())
                .isEqualTo(Limits.PIXELS);
    }

    @Test
    void paddingCountsTowardTheLimitAndEqualFramesDoNot() {
        Path presets = hero.project("", "hero");
        Path distinct =
                Pictures.write(folder.resolve("a.png"), Pictures.drawn(50, 50, (x, y) -> 0xff000000 | x << 8 | y));
        hero.bake(distinct, "atlas", "--presets", presets, "--tile", "1x1", "--padding", 256)
                .failedWith(1, "image limit", "--max-size");
        Path equal = Pictures.write(folder.resolve("b.png"), new PixelBuffer(50, 50).map(pixel -> Pictures.STEEL));
        hero.bake(equal, "atlas", "--presets", presets, "--tile", "1x1", "--padding", 256)
                .succeeded();
    }
}
