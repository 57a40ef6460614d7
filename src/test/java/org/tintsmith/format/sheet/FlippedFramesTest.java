package org.tintsmith.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

class FlippedFramesTest {
    @TempDir
    Path folder;

    @Test
    void theFoxLooksLeft() {
        Path fault = Path.of("src/test/resources/faults/flipped-frames");
        PixelBuffer page = Pictures.read(fault.resolve("fox.png"));
        Pictures.assertSame(
                Pictures.open(fault.resolve("fox.xml")).sprites().get(0).untrimmed(),
                Pictures.drawn(8, 8, (x, y) -> page.get(7 - x, y)));
    }

    @ParameterizedTest
    @CsvSource({
        "false,true,false",
        "false,false,true",
        "false,true,true",
        "true,true,false",
        "true,false,true",
        "true,true,true"
    })
    void aFlipMirrorsTheUprightFrameWithItsTrimAndPivot(boolean rotated, boolean flipX, boolean flipY) {
        PixelBuffer page = Pictures.drawn(6, 6, (x, y) -> 0xff000000 | x << 8 | y);
        Pictures.write(folder.resolve("page.png"), page);
        String frame =
                "<SubTexture x='1' y='2' width='4' height='3' frameX='-1' frameY='-2' frameWidth='9' frameHeight='7' pivotX='2' pivotY='1' rotated='"
                        + rotated + "' ";
        Sheet sheet = Pictures.open(Folders.write(
                folder.resolve("page.xml"),
                "<TextureAtlas>" + frame + "name='a'/>" + frame + "name='b' flipX='" + flipX + "' flipY='" + flipY
                        + "'/></TextureAtlas>"));
        PixelBuffer plain = sheet.sprites().get(0).untrimmed();
        Sprite flipped = sheet.sprites().get(1);
        PixelBuffer mirrored = Pictures.drawn(9, 7, (x, y) -> plain.get(flipX ? 8 - x : x, flipY ? 6 - y : y));
        Pictures.assertSame(flipped.untrimmed(), mirrored);
        assertThat(flipped.frame().pivot()).isEqualTo(new Point(flipX ? 7 : 2, flipY ? 6 : 1));
        Pictures.assertSame(mirrored, Pictures.drawn(9, 7, (x, y) -> {
            Texel place = flipped.frame().storedAt(new Texel(x, y));
            return place == null ? 0 : page.get(place.x(), place.y());
        }));
    }
}
