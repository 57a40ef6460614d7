package org.tintsmith.tint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Viewport;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.testing.RandomPresets;
import org.tintsmith.testing.Vectors;

class TintTest {
    static Stream<Json> vectors() {
        return Vectors.read("tints").stream();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("vectors")
    void meetsTheVectors(Json vector, @TempDir Path folder) {
        Preset preset = read(vector.get("preset"), folder);
        SheetMode mode = vector.find("maskForeground")
                .map(Json::color)
                .map(SheetMode::mask)
                .orElse(SheetMode.ART);
        PixelBuffer art = row(vector.get("rgba"), "");
        PixelBuffer frame = Pictures.drawn(art.width(), 1, (x, y) -> 0xff2060a0);

        Compositor.draw(frame, art, Viewport.ACTUAL_SIZE, Recolor.of(preset, mode));

        Pictures.assertSame(art.map(pixel -> preset.apply(pixel, mode)), row(vector.get("tinted"), ""));
        Pictures.assertSame(frame, row(vector.get("over2060a0"), "ff"));
    }

    static Stream<Json> stepVectors() {
        return Vectors.read("hsl-snap").stream();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("stepVectors")
    void hslAndSnapMeetTheVectors(Json vector, @TempDir Path folder) {
        Preset preset = read(new JsonObject().put("name", "p").put("steps", List.of(vector.get("step"))), folder);
        PixelBuffer art = row(vector.get("rgba"), "");
        Pictures.assertSame(art.map(pixel -> preset.apply(pixel, SheetMode.ART)), row(vector.get("tinted"), ""));
        Pictures.assertSame(Recolor.of(preset, SheetMode.ART).applyTo(art), row(vector.get("tinted"), ""));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 64, 4096})
    void theFastSnapEqualsTheReferenceOnTiesToo(int colors) {
        Random random = new Random(colors);
        // On a coarse lattice, many colours lie halfway between two of the palette.
        Tint snap = new Tint.Snap(
                random.ints(colors).mapToObj(rgb -> Rgb.of(rgb & 0xf0f0f0)).toList());
        PixelBuffer art = Pictures.drawn(128, 64, (x, y) -> random.nextInt() & (y % 2 == 0 ? 0xf8f8f8 : 0xffffff));
        Pictures.assertSame(Recolor.of(Preset.of("p", snap), SheetMode.ART).applyTo(art), art.map(snap::apply));
    }

    @Test
    void everyMultiplyAndScreenIsTheRoundedFormula() {
        for (int c = 0; c < 256; c++) {
            for (int s = 0; s < 256; s++) {
                assertThat(Tint.multiply(c, c, c).apply(grey(s))).isEqualTo(grey(Math.round(s * c / 255.0)));
                assertThat(new Tint.Screen(new Rgb(c, c, c)).apply(grey(s)))
                        .isEqualTo(grey(255 - Math.round((255 - s) * (255 - c) / 255.0)));
            }
        }
    }

    @Test
    void everyMixIsTheRoundedFormula() {
        IntStream wrong = IntStream.range(0, 1 << 24).filter(all -> {
            int s = Argb.red(all);
            int c = Argb.green(all);
            int amount = Argb.blue(all);
            return Tint.mix(c, c, c, amount).apply(grey(s))
                    != grey(Math.round((s * (255 - amount) + c * amount) / 255.0));
        });
        assertThat(wrong.limit(5)).isEmpty();
    }

    @Test
    void alphaNeverChangesAndAnIdentityChangesNothing() {
        RandomPresets random = new RandomPresets(new Random(1));
        for (int round = 0; round < 500; round++) {
            Preset preset = random.preset("p");
            PixelBuffer art = random.picture(16, 1);
            PixelBuffer tinted = Pictures.tinted(art, preset);
            IntUnaryOperator kept = preset.isIdentity() ? pixel -> pixel : Argb::alpha;
            Pictures.assertSame(tinted.map(kept), art.map(kept));
        }
    }

    @Test
    void knowsItsIdentities() {
        Rgb red = new Rgb(255, 0, 0);
        assertThat(List.of(
                        Tint.NONE,
                        Tint.multiply(Rgb.WHITE),
                        Tint.mix(red, 0),
                        new Tint.Add(Rgb.BLACK),
                        new Tint.Screen(Rgb.BLACK),
                        new Tint.Replace(Map.of(red, red)),
                        new Tint.Unknown("glow", "{}")))
                .allMatch(Tint::isIdentity);
        assertThat(List.of(
                        Tint.multiply(red),
                        Tint.mix(red, 1),
                        new Tint.Add(red),
                        new Tint.Screen(red),
                        new Tint.Replace(Map.of(red, Rgb.BLACK)),
                        new Tint.Ramp(List.of(new Tint.Ramp.Stop(0, red)))))
                .noneMatch(Tint::isIdentity);
    }

    @Test
    void isAValue() {
        assertThat(Tint.multiplyColor(null, new Rgb(1, 2, 3)))
                .isEqualTo(Tint.multiply(1, 2, 3))
                .hasSameHashCodeAs(Tint.multiply(1, 2, 3));
        assertThat(Tint.multiplyColor(Rgb.BLACK, Rgb.WHITE)).isEqualTo(Tint.multiply(0, 0, 0));
        assertThat(Tint.mix(Rgb.WHITE, 192).apply(200, 180, 60)).isEqualTo(new Rgb(241, 236, 207));
    }

    @Test
    void refusesValuesOutOfRange() {
        Tint.Ramp.Stop stop = new Tint.Ramp.Stop(9, Rgb.BLACK);
        assertThatThrownBy(() -> Tint.mix(Rgb.WHITE, 256)).hasMessageContaining("amount");
        assertThatThrownBy(() -> Tint.multiply(-1, 0, 0)).hasMessageContaining("0 to 255");
        assertThatThrownBy(() -> new Tint.Ramp(List.of(stop, stop))).hasMessageContaining("two stops");
        assertThatThrownBy(() -> new Tint.Hsl(361, 0, 0)).hasMessageContaining("hue runs from -360 to 360");
        assertThatThrownBy(() -> new Tint.Snap(List.of())).hasMessageContaining("1 to 4096");
    }

    private static Preset read(Object preset, Path folder) {
        String file = JsonWriter.text(new JsonObject()
                .put("format", "tintsmith-presets")
                .put("version", 1)
                .put("presets", List.of(preset)));
        return PresetFiles.read(Folders.write(folder.resolve("a.tints.json"), file))
                .get(0);
    }

    private static int grey(long level) {
        return (int) level * 0x010101;
    }

    private static PixelBuffer row(Json list, String alpha) {
        List<String> rgba = Vectors.texts(list);
        return Pictures.drawn(
                rgba.size(), 1, (x, y) -> Integer.rotateRight(Integer.parseUnsignedInt(rgba.get(x) + alpha, 16), 8));
    }
}
