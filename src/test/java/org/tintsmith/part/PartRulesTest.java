package org.tintsmith.part;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.Vectors;

class PartRulesTest {
    @TempDir
    Path folder;

    @Test
    void theVectors() {
        assertThat(Vectors.read("parts")).isNotEmpty().allSatisfy(vector -> {
            String text = JsonWriter.text(new JsonObject()
                    .put("format", "tintsmith-presets")
                    .put("version", 2)
                    .put("parts", vector.get("parts"))
                    .put("presets", List.of()));
            PartRules rules =
                    new PartRules(PresetFile.read(Folders.write(folder.resolve("a.tints.json"), text), Assertions::fail)
                            .parts());
            assertThat(Vectors.texts(vector.get("rgba")))
                    .map(rgba -> rules.nameOf(
                            rules.numberOf(Integer.rotateRight(Integer.parseUnsignedInt(rgba, 16), 8), Mark.NONE)))
                    .isEqualTo(Vectors.texts(vector.get("part")));
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void paintComesBeforeTheTopmostLayerAndThatBeforeColour(int fileFlags) {
        Sheet sheet = Pictures.open(new AsepriteFixture(4, 32, fileFlags)
                .frame(
                        100,
                        layer("Body", 1, 0, 0),
                        layer("Head", 1, 1, 0),
                        layer("Hair", 1, 0, 1),
                        layer("Sketch", 0, 0, 0),
                        layer("Glint", 1, 0, 0),
                        row(0, 255, 255, 255, 255),
                        row(2, 0, 9, 255, 255),
                        row(3, 255, 255, 255, 255),
                        row(4, 0, 0, 255, 0))
                .write(folder.resolve("a.ase")));
        Layers layers = sheet.pages().get(0).layers();
        assertThat(layers.names()).containsExactly("Glint", "Head", "Hair", "Body");
        assertThat(layers.leafNames()).containsExactly("Glint", "Hair", "Body");
        assertThat(layers.topmost()).containsSame(layers.topmost().orElseThrow());
        PartRules rules = new PartRules(List.of(
                Part.named("rest").withRanges(List.of(ColorRange.ALL)),
                Part.named("head").withLayers(List.of("Head", "Sketch")),
                Part.named("body").withLayers(List.of("Body", "Hair"))));
        ShadeMap map = sheet.sprites().get(0).shades(new Paint(List.of(new Paint.Run(3, 0, 1, Part.NONE))));
        assertThat(IntStream.range(0, 4).mapToObj(x -> rules.nameOf(map.partAt(x, 0, rules))))
                .containsExactly("body", "head", "rest", "");
    }

    private static byte[] layer(String name, int flags, int type, int level) {
        return AsepriteFixture.chunk(0x2004, "www....wb...sd", flags, type, level, 0, 255, name, 0);
    }

    /** A cel of grey pixels with these alphas. */
    private static byte[] row(int layer, int... alphas) {
        int[] bytes = Arrays.stream(alphas)
                .flatMap(alpha -> IntStream.of(99, 99, 99, alpha))
                .toArray();
        return AsepriteFixture.chunk(
                0x2005, "wwwbww.....wwr", layer, 0, 0, 255, 2, 0, alphas.length, 1, AsepriteFixture.zlib(bytes));
    }
}
