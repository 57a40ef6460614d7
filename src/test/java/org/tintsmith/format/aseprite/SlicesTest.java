package org.tintsmith.format.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

class SlicesTest {
    @TempDir
    Path folder;

    @Test
    void aFilesSlicesGivePointsFromTheirKeysOn() {
        assertPoints(new AsepriteFixture(8, 32, 1)
                .frame(
                        50,
                        AsepriteFixture.chunk(0x2022, "dddsdddddddddd", 2, 0, 0, "hat", 0, 1, 2, 3, 4, 2, 0, 0, 0, 0),
                        AsepriteFixture.chunk(
                                0x2022, "dddsddddddddddd", 1, 3, 0, "hand", 1, 4, 4, 3, 3, 1, 1, 1, 1, 2, -1))
                .frame(50)
                .frame(50)
                .write(folder.resolve("a.aseprite")));
    }

    @Test
    void soDoThoseOfExportedJson() {
        Pictures.write(folder.resolve("a.png"), new PixelBuffer(8, 8));
        assertPoints(Folders.write(folder.resolve("a.json"), """
        {"frames": {"a": FRAME, "b": FRAME, "c": FRAME}, "meta": {"image": "a.png", "slices": [
          {"name": "hat", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}},
                                   {"frame": 2, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]},
          {"name": "hand", "keys": [{"frame": 1, "bounds": {"x": 4, "y": 4, "w": 3, "h": 3}, "pivot": {"x": 2, "y": -1}}]}]}}
        """.replace(
                        "FRAME", "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}}")));
    }

    private static void assertPoints(Path file) {
        Sheet sheet = Pictures.open(file);
        Point hat = new Point(2.5, 4);
        Point hand = new Point(6, 3);
        assertThat(sheet.sprites().stream()
                        .map(sprite -> sprite.frame().points())
                        .toList())
                .isEqualTo(List.of(Map.of("hat", hat), Map.of("hat", hat, "hand", hand), Map.of("hand", hand)));
        assertThat(sheet.sprites()).extracting(sprite -> sprite.frame().pivot()).containsExactly(null, hand, hand);

        NamedPoint own = NamedPoint.placedAt(Point.ZERO);
        Sprite middle = sheet.sprites().get(1);
        SheetEntry entry =
                SheetEntry.of(file).changeSprites(List.of(middle.key()), (key, old) -> old.withPoint("hat", own));
        assertThat(new OpenSheet(entry, sheet).open(middle).points())
                .isEqualTo(Map.of("hat", own, "hand", NamedPoint.placedAt(hand)));
    }
}
