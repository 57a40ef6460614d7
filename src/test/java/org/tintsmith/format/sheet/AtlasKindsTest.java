package org.tintsmith.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tintsmith.testing.Folders.FAULTS;
import static org.tintsmith.testing.FormatFixtures.PAGE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Turn;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.FormatFixtures;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class AtlasKindsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        FormatFixtures.writeAll(folder);
    }

    private Sheet open(String name, String text) {
        return Pictures.open(Folders.write(folder.resolve(name), text));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void everyCocosFormatPlacesATrimmedFrame(int format) {
        Sprite axe = Pictures.open(folder.resolve("cocos" + format + ".plist"))
                .sprite("axe & co")
                .orElseThrow();
        Pictures.assertSame(
                axe.untrimmed(),
                Pictures.drawn(
                        6,
                        6,
                        (x, y) -> !new Rect(2, 1, 3, 2).contains(x, y)
                                ? 0
                                : format == 2 ? PAGE.get(3 - y, x) : PAGE.get(x - 1, y + 1)));
    }

    @Test
    void cocosGivesAliasesAndPivotsUnderEitherEnding() {
        Sheet sheet = open("cocos.xml", FormatFixtures.TEXTS.get("cocos3.plist"));
        assertThat(Pictures.names(sheet)).containsExactly("axe & co", "hatchet");
        assertThat(sheet.sprites().get(1).frame().pivot()).isEqualTo(new Point(3, 6));
        assertThatThrownBy(() -> open("b.plist", "bplist00")).hasMessageContaining("binary property list");
    }

    @ParameterizedTest
    @ValueSource(strings = {"polygon.json", "polygon.plist"})
    void aPolygonKeepsItsNeighbourOut(String name) {
        Pictures.assertSame(
                Pictures.open(folder.resolve(name)).sprites().get(0).untrimmed(),
                Pictures.drawn(4, 4, (x, y) -> x + y < 3 ? PAGE.get(x, y) : 0));
    }

    private Path presets() {
        return Folders.write(folder.resolve("a.tints.json"), """
    {"format": "tintsmith-presets", "version": 1, "presets": [{"name": "red", "steps": [{"op": "add", "color": "#f00"}]}]}""");
    }

    @Test
    void aBakeTakesOnlyTheTexelsOfATurnedPolygon() {
        for (String layout : List.of("split", "same")) {
            Outcome.ofTintsmith(
                            "bake",
                            folder.resolve("polygon.json"),
                            "--presets",
                            presets(),
                            "--sprite",
                            "lower",
                            "--layout",
                            layout,
                            "--out",
                            folder.resolve(layout))
                    .succeeded();
        }
        Pictures.assertSame(
                Pictures.read(folder.resolve("split/red/lower.png")).map(pixel -> Argb.alpha(pixel) == 0 ? 0 : pixel),
                Pictures.drawn(4, 4, (x, y) -> x >= y ? PAGE.get(3 - y, x) | 0xff0000 : 0));
        Pictures.assertSame(
                Pictures.read(folder.resolve("same/page_red.png")),
                Pictures.drawn(8, 8, (x, y) -> PAGE.get(x, y) | (x < 4 && y < 4 && x + y >= 3 ? 0xff0000 : 0)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"level.tmx", "level.tmj"})
    void aMapGivesAllItsTilesetsEachWithItsOwnKey(String name) {
        for (Sheet sheet : List.of(
                Pictures.open(folder.resolve(name)),
                open(name.endsWith("x") ? "map.xml" : "map.json", FormatFixtures.TEXTS.get(name)))) {
            assertThat(Pictures.names(sheet))
                    .containsExactly("ground/0", "ground/1", "ground/2", "ground/3", "props/7");
            Pictures.assertSame(sheet.sprites().get(1).untrimmed(), PAGE.region(new Rect(4, 0, 4, 4)));
            assertThat(sheet.sprites().get(0).pixels().get(0, 1)).isZero();
            Pictures.assertSame(sheet.sprites().get(4).untrimmed(), PAGE);
            assertThat(sheet.animations())
                    .containsExactly(new Animation(
                            "ground/tile 1", List.of(new Animation.Step(1, 50), new Animation.Step(3, 70))));
            assertThat(sheet.artwork().files()).anyMatch(file -> file.startsWith(folder.resolve("sets")));
        }
    }

    @Test
    void oneTilesetKeepsItsIdsAndAMissingOneIsNamed() {
        assertThat(Pictures.names(Pictures.open(folder.resolve("sets/props.xml"))))
                .containsExactly("7");
        assertThat(Pictures.names(Pictures.open(folder.resolve("sets/old.json"))))
                .containsExactly("7");
        assertThat(Pictures.names(open(
                        "a.tmx",
                        "<map><tileset tilewidth='8' tileheight='4'><image source='page.png'/></tileset></map>")))
                .containsExactly("0", "1");
        assertThatThrownBy(() -> open("b.tmx", "<map><tileset source='gone.tsx'/></map>"))
                .hasMessageContainingAll("b.tmx", "gone.tsx", "is missing");
        assertThatThrownBy(() -> open("c.tmx", "<map><tileset source='c.tmx'/></map>"))
                .hasMessageContaining("has no <tileset>");
    }

    @Test
    void aStarlingPivotHoldsForItsAnimation() {
        assertThat(Pictures.open(FAULTS.resolve("starling-first-pivot/st.xml")).sprites())
                .hasSize(3)
                .allMatch(sprite -> new Point(2, 7).equals(sprite.frame().pivot()));
        String frame = "<SubTexture name='%s' x='0' y='0' width='1' height='1' %s/>";
        assertThat(open(
                                "page.xml",
                                "<TextureAtlas>"
                                        + frame.repeat(5)
                                                .formatted(
                                                        "a1",
                                                        "pivotX='1' pivotY='1'",
                                                        "b1",
                                                        "",
                                                        "a2",
                                                        "",
                                                        "a3",
                                                        "pivotX='2' pivotY='2'",
                                                        "a4",
                                                        "")
                                        + "</TextureAtlas>")
                        .sprites())
                .extracting(sprite -> sprite.frame().pivot())
                .containsExactly(new Point(1, 1), null, new Point(1, 1), new Point(2, 2), new Point(2, 2));
    }

    @Test
    void aFrameJustPastTheEdgeIsCutShortWithAWarning() {
        Sheet sheet = Pictures.open(FAULTS.resolve("frame-past-edge/off.xml"));
        assertThat(sheet.sprites().get(1).content()).isEqualTo(new Rect(0, 0, 7, 8));
        assertThat(sheet.warnings()).singleElement().asString().contains("a0001", "cut short");
    }

    @ParameterizedTest
    @EnumSource(Turn.class)
    void whatIsLeftOfACutFrameKeepsItsPlace(Turn turn) {
        Frame whole = Frame.of("a", 0, new Rect(0, 0, 12, 9), turn).trimmedFrom(1, 2, 16, 16);
        Rect page = new Rect(1, 2, 8, 3);
        for (int i = 0; i < 256; i++) {
            Texel texel = new Texel(i % 16, i / 16);
            Texel before = whole.storedAt(texel);
            assertThat(whole.within(page).storedAt(texel))
                    .isEqualTo(before != null && page.contains(before.x(), before.y()) ? before : null);
        }
    }

    @Test
    void aFrameWithNoAreaIsAnEmptySprite() {
        Sheet sheet = open(
                "page.xml",
                "<TextureAtlas><SubTexture name='a' x='99' y='0' width='0' height='0'/><SubTexture name='b' x='0' y='0' width='0' height='0' frameWidth='5' frameHeight='4'/></TextureAtlas>");
        Pictures.assertSame(sheet.sprites().get(0).untrimmed(), new PixelBuffer(1, 1));
        Pictures.assertSame(sheet.sprites().get(1).untrimmed(), new PixelBuffer(5, 4));
        for (String command : List.of("bake", "mesh")) {
            Outcome.ofTintsmith(
                            command,
                            folder.resolve("page.xml"),
                            "--out",
                            folder.resolve(command),
                            "--presets",
                            presets())
                    .succeeded();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"C:\\Users\\me\\Art\\hero.png", "d:/art/hero.png", "/Users/me/game/art/hero.png", "ART\\Hero.PNG"
            })
    void aPathFromAnotherMachineFindsItsFile(String path) {
        Path hero = Pictures.write(folder.resolve("art/hero.png"), PAGE);
        Pictures.write(folder.resolve("hero.png"), PAGE);
        String quoted = path.replace("\\", "\\\\");
        for (Sheet sheet : List.of(
                open("a.atlas", path + "\nsize: 8,8\nhead\nbounds: 0,0,2,2\n"),
                open(
                        "a.json",
                        "{\"frames\": {\"head\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}}}, \"meta\": {\"image\": \""
                                + quoted + "\"}}"))) {
            assertThat(sheet.artwork().files()).contains(hero);
            assertThat(sheet.warnings()).isEmpty();
        }
        Path project = Folders.write(
                folder.resolve("a.tintsmith"),
                "{\"format\": \"tintsmith-project\", \"version\": 1, \"presets\": [], \"sheets\": [{\"name\": \"a\", \"path\": \""
                        + quoted + "\"}]}");
        assertThat(ProjectFile.read(project).sheets().get(0).file()).isEqualTo(hero);
    }
}
