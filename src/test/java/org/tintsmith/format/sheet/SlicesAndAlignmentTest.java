package org.tintsmith.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class SlicesAndAlignmentTest {
    private static final Path ICONS = Path.of("src/test/resources/faults/slices-as-sprites/icons.aseprite");

    @TempDir
    Path folder;

    private static Sheet sliced(Path file) {
        return SheetEntry.of(file).withSlicing(Slicing.By.SLICES).cut(SheetFormat.read(file, Progress.NONE));
    }

    @Test
    void eachSliceIsASprite() {
        assertThat(Pictures.names(sliced(ICONS))).containsExactly("heart", "key");
        assertThat(Outcome.ofTintsmith("inspect", ICONS, "--tile", "slices").succeeded())
                .contains("heart", "key");
        Outcome.ofTintsmith("inspect", "src/test/resources/pictures/noise.png", "--tile", "slices")
                .failedWith(1, "noise.png", "no slices");
    }

    @Test
    void aSliceHasItsPivotAndPlaysTheFilesTags() {
        Sheet sheet = sliced(AsepriteFixture.writeRich(folder.resolve("rich.ase")));

        assertThat(Pictures.names(sheet)).containsExactly("hand_0", "hand_1");
        assertThat(sheet.sprites().get(1).frame().stored()).isEqualTo(new Rect(1, 1, 2, 2));
        assertThat(sheet.sprites().get(1).frame().pivot()).isEqualTo(new Point(1, 2));
        assertThat(sheet.animations()).singleElement().satisfies(back -> {
            assertThat(back.name()).isEqualTo("back (hand)");
            assertThat(back.steps()).containsExactly(new Animation.Step(1, 100), new Animation.Step(0, 70));
        });
    }

    @Test
    void aSliceOfExportedJsonIsClearWhereItsFrameWasTrimmed() {
        Pictures.write(folder.resolve("a.png"), Pictures.drawn(3, 1, (x, y) -> 0xff000001 + x));
        Path file = Folders.write(folder.resolve("a.json"), """
                {"frames": {"a": {"frame": {"x": 1, "y": 0, "w": 2, "h": 1}, "sourceSize": {"w": 6, "h": 1},
                                  "spriteSourceSize": {"x": 3, "y": 0, "w": 2, "h": 1}}},
                 "meta": {"image": "a.png", "slices": [{"name": "s", "keys": [{"frame": 0, "bounds": {"x": 2, "y": 0, "w": 2, "h": 1}}]}]}}
                """);
        assertThat(sliced(file).sprite("s").orElseThrow().untrimmed().toArray()).containsExactly(0, 0xff000002);
    }

    @ParameterizedTest
    @CsvSource({"topleft,0,0", "right,2,2", "bottom,1,4", "center,1,2"})
    void aTilesetsAlignmentIsItsPivotAndItsImageMayBeAnAsepriteFile(String alignment, int x, int y) {
        Path image = AsepriteFixture.writeRich(folder.resolve("rich.ase"));
        Sheet grid = Pictures.open(Folders.write(
                folder.resolve("a.tsx"),
                "<tileset tilewidth='2' tileheight='4' objectalignment='" + alignment
                        + "'><image source='rich.ase'/></tileset>"));
        Sheet collection = Pictures.open(Folders.write(folder.resolve("a.tsj"), """
                {"tilewidth": 9, "objectalignment": "%s", "tiles": [{"id": 0, "image": "rich.ase", "width": 2}]}""".formatted(alignment)));

        Pictures.assertSame(
                grid.pages().get(0).pixels(),
                Pictures.open(image).pages().get(0).pixels());
        assertThat(Stream.concat(grid.sprites().stream(), collection.sprites().stream()))
                .hasSize(3)
                .allSatisfy(sprite -> assertThat(sprite.frame().pivot()).isEqualTo(new Point(x, y)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tsj", "a.json"})
    void anOlderProjectTakesNoPivotFromATileset(String name) {
        Pictures.write(folder.resolve("a.png"), Pictures.drawn(4, 4, (x, y) -> -1));
        String tileset = "{\"tilewidth\": 4, \"tileheight\": 4, \"image\": \"a.png\"";
        Path project = Folders.write(folder.resolve("a.tintsmith"), """
                {"format": "tintsmith-project", "version": 2, "presets": [], "sheets": [{"name": "a", "path": "%s"}]}""".formatted(name));
        Folders.write(folder.resolve(name), tileset + "}");
        String before = Outcome.ofTintsmith("inspect", project, "--json").succeeded();
        Folders.write(folder.resolve(name), tileset + ", \"objectalignment\": \"topright\"}");

        assertThat(Outcome.ofTintsmith("inspect", project, "--json").succeeded())
                .isEqualTo(before);
    }
}
