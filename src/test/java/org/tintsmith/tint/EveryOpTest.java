package org.tintsmith.tint;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tintsmith.export.code.ShaderSteps;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Recolor;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.testing.RandomPresets;

/** Fails for an op that lacks a piece. The tests of fast paths and shaders draw on the same random presets. */
class EveryOpTest {
    static Stream<Class<?>> ops() {
        return OpType.ALL.stream().map(OpType::type);
    }

    @ParameterizedTest
    @MethodSource("ops")
    void hasARandomCaseItsJsonItsShaderAndAnExactFastPath(Class<?> op, @TempDir Path folder) {
        RandomPresets random = new RandomPresets(new Random(3));
        List<Tint> tints =
                Stream.generate(random::tint).limit(500).filter(op::isInstance).toList();
        assertThat(tints).isNotEmpty();
        PixelBuffer art = random.picture(64, 4);
        for (Tint tint : tints) {
            Preset preset = Preset.of("p", tint);
            assertThat(PresetFiles.read(
                            Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(List.of(preset)))))
                    .as("its record's name, in lower case, as its op")
                    .containsExactly(preset);
            assertThat(ShaderSteps.of(Recipe.of(RandomPresets.forShaders(preset)), List.of())
                            .isEmpty())
                    .as("a shader")
                    .isEqualTo(tint.isIdentity());
            Pictures.assertSame(
                    Recolor.of(preset, SheetMode.ART).applyTo(art),
                    art.map(pixel -> preset.apply(pixel, SheetMode.ART)));
        }
    }
}
