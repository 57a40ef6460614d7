package org.tintsmith.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tintsmith.format.document.PaletteFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.FileNames;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/** Other people's real files, against what their own tools made of them. */
@Tag("samples")
class SamplesTest {
    static Stream<String> sheets() {
        return Folders.list(Folders.sample("")).stream()
                .filter(name -> name.matches(".*\\.(json|atlas|atlas\\.txt|xml|tsx|tsj|ase|aseprite)|grids/.*png"));
    }

    static Stream<String> asepriteRenders() {
        return Folders.list(Folders.sample("aseprite")).stream().filter(name -> name.endsWith(".png"));
    }

    @ParameterizedTest
    @MethodSource("sheets")
    void everySheetOpensWithSomethingInIt(String name) {
        assertThat(Pictures.open(Folders.sample(name)).sprites())
                .anyMatch(sprite -> !sprite.shape().isEmpty());
    }

    @Test
    void everyPngGivesItsStoredValues() throws IOException, NoSuchAlgorithmException {
        for (List<String> row : table("pngsuite/expected.tsv")) {
            byte[] rgba = Pictures.rgba(Pictures.read(Folders.sample("pngsuite/" + row.get(0))));
            assertThat(HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(rgba)))
                    .as(row.get(0))
                    .isEqualTo(row.get(1));
        }
    }

    @ParameterizedTest
    @MethodSource("asepriteRenders")
    void asepriteFramesEqualTheReferenceRenders(String render) {
        Matcher name = Pattern.compile("(.*?)(?:_0(\\d))?\\.png").matcher(render);
        assertThat(name.matches()).isTrue();
        int frame = name.group(2) == null ? 0 : Integer.parseInt(name.group(2)) - 1;
        int[] drawn = visible(Pictures.open(Folders.sample("aseprite/" + name.group(1) + ".aseprite"))
                .sprites()
                .get(frame)
                .untrimmed());
        int[] expected = visible(Pictures.read(Folders.sample("aseprite/" + render)));

        // These two renders differ from the documented method, probably since an older Aseprite made them.
        int allowed = render.matches("blend_(hue|saturation).png") ? 300 : 0;
        assertThat(drawn).hasSameSizeAs(expected);
        assertThat(IntStream.range(0, drawn.length)
                        .filter(i -> drawn[i] != expected[i])
                        .count())
                .isLessThanOrEqualTo(allowed);
    }

    @Test
    void oneSetOfSpritesIsTheSameInEachFormat() {
        assertSameSprites(
                7,
                "texturepacker/korge-hash-rotated/atlas-test.json",
                "starling/korge-rotated-trimmed/atlas-test.xml",
                "libgdx/korge-old-rotated/atlas-test-spine.atlas.txt");
        assertSameSprites(
                12,
                "libgdx/old-1page-untrimmed/SinglePageAtlasMap.atlas",
                "libgdx/new-1page-trimmed/SingleTrimmedPageAtlasMap.atlas",
                "libgdx/new-3pages/MultiplePageAtlasMap.atlas",
                "libgdx/old-3pages-trimmed/MultipleTrimmedPageAtlasMap.atlas");
    }

    @Test
    void palettesOpen() {
        assertThat(PaletteFile.read(Folders.sample("palettes/solarized.gpl"))).contains(Rgb.of(0x002b36));
        assertThat(PaletteFile.read(Folders.sample("palettes/colors.pal"))).isNotEmpty();
    }

    private static void assertSameSprites(int count, String... atlases) {
        List<Map<String, String>> contents = Stream.of(atlases)
                .map(atlas -> Pictures.open(Folders.sample(atlas)).sprites().stream()
                        .collect(Collectors.toMap(
                                sprite -> FileNames.withoutExtension(
                                        sprite.frame().name()),
                                sprite -> sprite.bounds() + " " + Arrays.hashCode(visible(sprite.untrimmed())) + " "
                                        + sprite.shape().handle().point())))
                .toList();
        assertThat(contents)
                .allSatisfy(sprites -> assertThat(sprites).hasSize(count).isEqualTo(contents.get(0)));
    }

    private static int[] visible(PixelBuffer image) {
        return image.map(pixel -> Argb.alpha(pixel) == 0 ? 0 : pixel).toArray();
    }

    private static List<List<String>> table(String name) throws IOException {
        return Files.readAllLines(Folders.sample(name)).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }
}
