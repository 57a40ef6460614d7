package org.tintsmith.format.painter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tintsmith.testing.Folders.PICTURES;
import static org.tintsmith.testing.PaintingFixtures.psd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Argb;
import org.tintsmith.part.Marks;
import org.tintsmith.part.MarksView;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Limits;
import org.tintsmith.testing.PaintingFixtures;
import org.tintsmith.testing.PaintingFixtures.PsdLayer;
import org.tintsmith.testing.Pictures;

/** Krita saved the files named sword from the same layers of seeded noise. Their previews and profiles were taken out. */
class PaintingsTest {
    private static final int RGB = 3;

    @TempDir
    Path folder;

    private Path write(byte[] psd) throws IOException {
        return Files.write(folder.resolve("a.psd"), psd);
    }

    private static int[] pixels(Path file, int page) {
        return Pictures.open(file).pages().get(page).pixels().toArray();
    }

    /** For each texel of the first page, its layer and the groups around it. */
    private static List<String> topmost(Path file) {
        Marks marks = Pictures.open(file).pages().get(0).layers().topmost().orElseThrow();
        return MarksView.layersOf(marks);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sword.kra", "sword.ora", "sword.psd"})
    void aFileThatKritaSavedGivesKritasPictureAndItsLayers(String name) {
        Sheet sheet = Pictures.open(PICTURES.resolve(name));
        IntUnaryOperator visible = pixel -> Argb.alpha(pixel) == 0 ? 0 : pixel;

        Pictures.assertSame(
                sheet.pages().get(0).pixels().map(visible),
                Pictures.read(PICTURES.resolve("sword.png")).map(visible));
        assertThat(Pictures.names(sheet)).containsExactly("sword");
        assertThat(sheet.pages().get(0).layers().names()).containsExactly("head", "gém", "blade");
        assertThat(sheet.pages().get(0).layers().leafNames()).containsExactly("gém", "blade");
        assertThat(topmost(PICTURES.resolve(name)))
                .contains("", "blade", "gém/head")
                .isEqualTo(topmost(PICTURES.resolve("sword.ora")));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void theWhiteThatPhotoshopMixesIntoTranslucentTexelsIsNotKept(int packing) throws IOException {
        int faint = 0x10204060;
        int mixed = 0x10000000 | (Argb.over(faint, -1) & Argb.RGB_MASK);
        Path file = write(psd(
                RGB,
                packing,
                new int[] {0x00ffffff, mixed, 0xffff0000},
                PsdLayer.of("blade", 1, faint, 0xff000000),
                new PsdLayer("", "norm", 0, new int[0], "lsct", 3),
                PsdLayer.of("gem", 2, 0xffff0000, 0xffff0000),
                new PsdLayer("head", "pass", 0, new int[0], "lsct", 1)));

        assertThat(pixels(file, 0)).containsExactly(0, faint, 0xffff0000);
        assertThat(topmost(file)).containsExactly("", "blade", "gem/head");
    }

    @Test
    void aBlendModeComesFromTheMergedPictureWhereThatIsExactAndIsRefusedElsewhere() throws IOException {
        PsdLayer shade = new PsdLayer("shade", "mul ", 0, new int[] {0xff808080}, "lyid", 0);
        assertThat(pixels(
                        write(psd(
                                RGB,
                                1,
                                new int[] {0xff404040, 0x00ffffff},
                                PsdLayer.of("blade", 0, 0xff808080),
                                shade)),
                        0))
                .containsExactly(0xff404040, 0);

        Path translucent = write(psd(
                RGB,
                1,
                new int[] {0x80a0a0a0, 0x00ffffff},
                PsdLayer.of("blade", 0, 0x80808080),
                new PsdLayer("shade", "mul ", 0, new int[] {0x10808080}, "lyid", 0)));
        assertThatThrownBy(() -> Pictures.open(translucent))
                .hasMessageContainingAll("a.psd", "\"shade\"", "blend mode");
    }

    @Test
    void aBlankMergedPictureGivesWayToTheLayers() throws IOException {
        assertThat(pixels(write(psd(RGB, 0, new int[] {-1, -1}, PsdLayer.of("blade", 0, 0x80102030))), 0))
                .containsExactly(0x80102030, 0);
    }

    @Test
    void anotherColourSpaceIsRefusedByName() throws IOException {
        Path file = write(psd(4, 0, new int[] {-1}));
        assertThatThrownBy(() -> Pictures.open(file)).hasMessageContainingAll("a.psd", "CMYK");
    }

    @Test
    void openRasterWithNoMergedPictureIsStackedUnlessItHasABlendMode() throws IOException {
        Map<String, byte[]> entries = PaintingFixtures.unzip(PICTURES.resolve("sword.ora"));
        entries.remove("mergedimage.png");
        int[] stacked = pixels(PaintingFixtures.zip(folder.resolve("a.ora"), entries), 0);
        int[] kritas = pixels(PICTURES.resolve("sword.ora"), 0);
        assertThat(IntStream.range(0, kritas.length)
                        .filter(at -> Argb.alpha(kritas[at]) > 0)
                        .map(at -> Pictures.distance(stacked[at], kritas[at])))
                .isNotEmpty()
                .allMatch(distance -> distance <= 1);

        entries.put(
                "stack.xml",
                new String(entries.get("stack.xml"), UTF_8)
                        .replace("src-over", "multiply")
                        .getBytes(UTF_8));
        Path file = PaintingFixtures.zip(folder.resolve("a.ora"), entries);
        assertThatThrownBy(() -> Pictures.open(file)).hasMessageContainingAll("a.ora", "svg:multiply");
    }

    @Test
    void pixeloramaGivesFramesTagsAndLayers() throws IOException {
        Path file = PaintingFixtures.zip(folder.resolve("a.pxo"), PaintingFixtures.pixelorama(""));

        assertThat(pixels(file, 0)).containsExactly(0xffff0000, 0x80405060);
        assertThat(pixels(file, 1)).containsExactly(0xff808080, 0xff00ff00);
        assertThat(topmost(file)).containsExactly("gem/head", "blade");
        assertThat(Pictures.open(file).animations()).singleElement().satisfies(tag -> {
            assertThat(tag.name()).isEqualTo("shine");
            assertThat(tag.steps()).containsExactly(new Animation.Step(1, 250));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"blend_mode\": 3,", "\"clipping_mask\": true,", "\"effects\": [{\"enabled\": true}],"})
    void whatOnlyPixeloramaCanDrawNeedsItsBlendedImages(String member) throws IOException {
        Map<String, byte[]> entries = PaintingFixtures.pixelorama(member);
        Path file = PaintingFixtures.zip(folder.resolve("a.pxo"), entries);
        assertThatThrownBy(() -> Pictures.open(file)).hasMessageContainingAll("a.pxo", "\"gem\"", "blended images");

        entries.put("image_data/final_images/1", PaintingFixtures.rgba(1, 2));
        entries.put("image_data/final_images/2", PaintingFixtures.rgba(3, 4));
        assertThat(pixels(PaintingFixtures.zip(file, entries), 1)).containsExactly(3, 4);
    }

    @Test
    void anEntryThatUnpacksToTooMuchIsRefusedByName() throws IOException {
        Path file = PaintingFixtures.zip(
                folder.resolve("a.ora"), Map.of("stack.xml", new byte[(int) Limits.TEXT_BYTES + 1]));
        assertThatThrownBy(() -> Pictures.open(file)).hasMessageContainingAll("a.ora", "stack.xml", "past the limit");
    }

    @ParameterizedTest
    @CsvSource({"16000,damaged", "20000,limit"})
    void aCanvasThatTheFileDoesNotBearOutIsRefusedWithItsHeader(int width, String reason) throws IOException {
        Map<String, byte[]> entries = PaintingFixtures.unzip(PICTURES.resolve("sword.kra"));
        entries.put("maindoc.xml", ("<DOC><IMAGE width='" + width + "' height='8000'/></DOC>").getBytes(UTF_8));
        Path file = PaintingFixtures.zip(folder.resolve("a.kra"), entries);
        assertThatThrownBy(() -> PaintingFormat.KRITA.header(file)).hasMessageContainingAll("a.kra", reason);
    }
}
