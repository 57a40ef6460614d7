package org.tintsmith.detect.preset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

class PresetLearnerTest {
    private final Random random = new Random(10);
    private final PixelBuffer base = Pictures.noise(random, 6, 6).map(pixel -> pixel | Argb.ALPHA_MASK);

    @Test
    void oneMultiplyOrMixComesBackAsThatOpOrASimplerOne() {
        for (int round = 0; round < 120; round++) {
            PixelBuffer art = Pictures.speckles(random, 1 + random.nextInt(12), 8);
            Rgb color = Rgb.of(random.nextInt());
            Tint tint = round % 2 == 0 ? Tint.multiply(color) : Tint.mix(color, random.nextInt(256));
            PixelBuffer copy = Pictures.tinted(art, Preset.of("p", tint));

            Preset learned = learn(art, copy).recipe().lower();

            assertThat(learned.steps())
                    .hasSizeLessThan(2)
                    .allMatch(step -> step.only() == null
                            && List.of("multiply", tint.op())
                                    .contains(step.tint().op()));
            assertThat(Arrays.stream(art.toArray()).filter(pixel -> pixel != 0))
                    .allMatch(pixel ->
                            Pictures.distance(learned.apply(pixel, SheetMode.ART), Argb.ALPHA_MASK | tint.apply(pixel))
                                    <= 1);
        }
    }

    @Test
    void findsTheOtherOps() {
        Tint ramp = new Tint.Ramp(
                List.of(new Tint.Ramp.Stop(0, Rgb.of(0x3a1d00)), new Tint.Ramp.Stop(255, Rgb.of(0xfff2a8))));
        for (Tint tint : List.of(new Tint.Add(new Rgb(90, 10, 0)), new Tint.Screen(new Rgb(200, 10, 90)), ramp)) {
            assertThat(learn(new Step(tint)).describe()).matches(tint.op() + "; largest error [01],.*");
        }
    }

    @Test
    void anOpThatExplainsOnlySomeColoursGivesAnExactExample() {
        Set<Rgb> blade =
                Arrays.stream(base.toArray()).limit(12).mapToObj(Rgb::of).collect(Collectors.toSet());
        assertThat(learn(new Step(Tint.multiply(250, 200, 60), blade)).describe())
                .isEqualTo("example of 36 colours; largest error 0, mean error 0");
    }

    @Test
    void anyOtherRecolouringIsExactToo() {
        assertThat(learn(base, base.map(pixel -> pixel * 77_777 | Argb.ALPHA_MASK))
                        .describe())
                .isEqualTo("example of 36 colours; largest error 0, mean error 0");
    }

    @Test
    void oneDarkenedColourIsNoReasonToMultiplyAllOthers() {
        PixelBuffer flag = PixelBuffer.wrap(3, 1, new int[] {0xffc02020, 0xff000000, 0});
        Preset learned = learn(flag, PixelBuffer.wrap(3, 1, new int[] {0xff602020, 0xff000000, 0}))
                .recipe()
                .lower();
        assertThat(learned.apply(0xffc02020, SheetMode.ART)).isEqualTo(0xff602020);
        assertThat(learned.apply(0xff999999, SheetMode.ART)).isEqualTo(0xff999999);
    }

    private PresetMatch learn(Step step) {
        return learn(base, Pictures.tinted(base, new Preset("p", List.of(step))));
    }

    static PresetMatch learn(PixelBuffer base, PixelBuffer copy) {
        return PresetLearner.learn(List.of(ExamplePair.lineUp(base, copy).orElseThrow()), Tint.Example.DEFAULT_REACH);
    }
}
