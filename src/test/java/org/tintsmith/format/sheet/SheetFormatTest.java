package org.tintsmith.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.testing.AtlasFixtures;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

class SheetFormatTest {
    @TempDir
    Path folder;

    static Set<String> atlases() {
        return AtlasFixtures.ATLASES.keySet();
    }

    @BeforeEach
    void writeFixtures() {
        AtlasFixtures.writeAll(folder);
    }

    @ParameterizedTest
    @MethodSource("atlases")
    void aTrimmedTurnedFrameIsTheUnpackedSprite(String name) {
        Sprite sprite = Pictures.open(folder.resolve(name)).sprite("axé").orElseThrow();

        Pictures.assertSame(sprite.untrimmed(), AtlasFixtures.SPRITE);
        assertThat(sprite.shape().handle())
                .isEqualTo(PaddedShape.of(AtlasFixtures.SPRITE).handle());
        assertThat(sprite.frame().pivot()).isEqualTo(name.contains("atlas") ? null : new Point(1, 3));
    }

    @ParameterizedTest
    @MethodSource("atlases")
    void aFileAsWindowsSavesItIsTheSame(String name) {
        String text = AtlasFixtures.ATLASES
                .get(name)
                .replace("\n", "\r\n")
                .replace("art/pagé.png", name.endsWith("json") ? "art\\\\PAGÉ.PNG" : "art\\PAGÉ.PNG");
        Sheet sheet =
                Pictures.open(Folders.write(folder.resolve("X" + name.toUpperCase(Locale.ROOT)), "\uFEFF" + text));
        Pictures.assertSame(sheet.sprite("axé").orElseThrow().untrimmed(), AtlasFixtures.SPRITE);
    }

    @ParameterizedTest
    @MethodSource("atlases")
    void aFrameOutsideItsPageAndAMissingPageAreNamed(String name) throws IOException {
        Path page = Pictures.write(folder.resolve("my art/pagé.png"), new PixelBuffer(1, 1));
        assertThatThrownBy(() -> Pictures.open(folder.resolve(name)))
                .hasMessageContainingAll(name, "\"axé\"", "outside its 1x1 page");
        Files.delete(page);
        assertThatThrownBy(() -> Pictures.open(folder.resolve(name)))
                .hasMessageContainingAll(name, "pagé.png", "is missing");
    }

    @ParameterizedTest
    @MethodSource("atlases")
    void aNameInAnotherEncodingIsNotMisread(String name) throws IOException {
        Path file = Files.write(
                folder.resolve(name), AtlasFixtures.ATLASES.get(name).getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> Pictures.open(file)).hasMessageContainingAll(name, "not UTF-8");
    }

    @Test
    void theImageWithTheAtlassOwnNameStandsInAndIsOfferedItsAtlas() throws IOException {
        Path image = Files.move(folder.resolve("my art/pagé.png"), folder.resolve("starling.png"));
        assertThat(Pictures.open(folder.resolve("starling.xml")).warnings())
                .singleElement()
                .asString()
                .contains("starling.png is used");
        assertThat(SheetFormat.atlasBeside(image)).contains(folder.resolve("starling.xml"));
        assertThat(SheetFormat.atlasBeside(Files.copy(image, folder.resolve("other.png"))))
                .isEmpty();
    }

    @Test
    void linkedPacksAreReadOnceAndRepeatedNamesAreNumbered() {
        String hash = AtlasFixtures.ATLASES.get("hash.json");
        Folders.write(
                folder.resolve("b.json"), hash.replace("\"scale\": \"2\"", "\"related_multi_packs\": [\"a.json\"]"));
        Path first = Folders.write(
                folder.resolve("a.json"), hash.replace("\"scale\": \"2\"", "\"related_multi_packs\": [\"b.json\"]"));
        assertThat(Pictures.names(Pictures.open(first))).containsExactly("axé", "axé~2");
    }

    @Test
    void indexedRegionsPlayAndPremultipliedPagesAreStraightened() {
        Pictures.write(folder.resolve("p.png"), Pictures.drawn(1, 1, (x, y) -> 0x80402000));
        Sheet sheet = Pictures.open(Folders.write(
                folder.resolve("p.pack"),
                "p.png\npma: true\nrun\nbounds:0,0,1,1\nindex:2\nrun\nbounds:0,0,1,1\nindex:1\n"));
        assertThat(Pictures.names(sheet)).containsExactly("run_2", "run_1");
        assertThat(sheet.animations().get(0).steps())
                .extracting(Animation.Step::sprite)
                .containsExactly(1, 0);
        assertThat(sheet.pages().get(0).pixels().get(0, 0)).isEqualTo(0x80804000);
    }

    @Test
    void tiledCountsTilesFromTheImageAndKeepsTheIdsOfACollection() {
        Sheet grid = Pictures.open(folder.resolve("grid.tsx"));
        assertThat(grid.sprites())
                .extracting(sprite -> sprite.shape().isEmpty())
                .containsExactly(true, false, false, false);
        assertThat(grid.animations().get(0).steps())
                .containsExactly(new Animation.Step(1, 40), new Animation.Step(3, 60));
        assertThat(Pictures.open(folder.resolve("collection.tsj")).sprites())
                .extracting(Sprite::key, Sprite::width)
                .containsExactly(tuple("2", 4), tuple("7", 2));
    }

    @Test
    void aFolderIsOneSheetInNaturalOrder() {
        Stream.of("b10.png", "b9.PNG", "sub/a.png", ".hidden/c.png")
                .forEach(name -> Pictures.write(folder.resolve("set/" + name), AtlasFixtures.SPRITE));
        assertThat(Pictures.names(Pictures.open(folder.resolve("set")))).containsExactly("b9", "b10", "sub/a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "jpg"})
    void aGreyImageKeepsItsStoredValuesAndACutOneIsRefused(String format) throws IOException {
        BufferedImage image = new BufferedImage(32, 32, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster()
                .setSamples(
                        0,
                        0,
                        32,
                        32,
                        0,
                        IntStream.generate(() -> 64).limit(1024).toArray());
        Path file = folder.resolve("grey." + format);
        ImageIO.write(image, format, file.toFile());

        assertThat(Pictures.read(file).toArray()).containsOnly(0xff404040);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));
        assertThatThrownBy(() -> Pictures.read(file)).hasMessageContainingAll("grey." + format, "cut short");
    }

    @Test
    void xmlLoadsNoDtdAndNoEntity() {
        Path other = Folders.write(
                folder.resolve("other.txt"), "<SubTexture name='leak' x='0' y='0' width='1' height='1'/>");
        String atlas = AtlasFixtures.ATLASES.get("starling.xml");
        assertThat(Pictures.names(Pictures.open(Folders.write(
                        folder.resolve("dtd.xml"), "<!DOCTYPE TextureAtlas SYSTEM 'absent.dtd'>" + atlas))))
                .containsExactly("axé");
        Path entity = Folders.write(
                folder.resolve("entity.xml"),
                "<!DOCTYPE a [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>" + atlas.replace("</", "&e;</"));
        assertThatThrownBy(() -> Pictures.open(entity))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("not valid XML");
    }
}
