package org.tintsmith.detect.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.ExampleArt.GOLD;
import static org.tintsmith.testing.ExampleArt.STEEL;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.testing.ExampleArt;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Tint;

class ExampleLearningTest {
    private final PixelBuffer steel = ExampleArt.shield(STEEL);
    private final PixelBuffer gold = ExampleArt.shield(GOLD);
    private final Tint.Example clean = lesson(steel, gold);

    @Test
    void aCopyThatIsPaddedOrEnlargedTeachesTheSame() {
        PixelBuffer padded = new PixelBuffer(30, 20);
        padded.paste(gold, 11, 3);
        padded.set(10, 8, 0xffff00ff);
        assertThat(lesson(steel, padded)).isEqualTo(clean);
        assertThat(lesson(steel, Pictures.drawn(36, 33, (x, y) -> gold.get(x / 3, y / 3))))
                .isEqualTo(clean);
    }

    @Test
    void aRampThatExplainsOneHueDoesNotRecolourTheOthers() {
        PixelBuffer pink = Pictures.drawn(12, 4, (x, y) -> 0xff600060 + 0x0c000c * x);
        PixelBuffer blue = Pictures.drawn(12, 4, (x, y) -> 0xff004060 + 0x00080c * x);
        Tint learned = PresetLearner.learn(List.of(new ExamplePair(pink, blue, 1)), Tint.Example.DEFAULT_REACH)
                .recipe()
                .lower()
                .steps()
                .get(0)
                .tint();
        assertThat(learned.apply(Rgb.of(0x900090))).isEqualTo(Rgb.of(0x006090));
        assertThat(learned.apply(Rgb.of(0x8c5428))).isEqualTo(Rgb.of(0x8c5428));
    }

    @Test
    void aMovedFaceIsNotWiped() {
        for (List<String> face :
                List.of(List.of("#3222222221#", "#32wb2wb221#"), List.of("#322wb2wb21#", "#3222222221#"))) {
            String[] rows = ExampleArt.rows();
            rows[3] = face.get(0);
            rows[5] = face.get(1);
            assertThat(lesson(steel, ExampleArt.drawn(GOLD, rows))).isEqualTo(clean);
        }
    }

    @Test
    void aFaceThatWasMovedAndRecolouredTeachesNothing() {
        String[] rows = ExampleArt.rows();
        rows[3] = rows[4];
        rows[5] = "#32rr2rr221#";
        Tint.Example learned = lesson(steel, ExampleArt.drawn(GOLD, rows));
        Pictures.assertSame(
                steel.map(pixel -> (pixel & Argb.ALPHA_MASK) | (pixel == 0 ? 0 : learned.apply(pixel))), gold);
    }

    @Test
    void aRampThatIsShiftedByOneShadeIsNoRedrawing() {
        Map<Rgb, Rgb> darker = Map.of(shade('3'), shade('2'), shade('2'), shade('1'), shade('1'), shade('#'));
        Tint swap = new Tint.Replace(darker);
        assertThat(lesson(steel, steel.map(pixel -> (pixel & Argb.ALPHA_MASK) | swap.apply(pixel)))
                        .colors())
                .containsAllEntriesOf(darker);
    }

    @Test
    void aFewGreysThatShadeAColouredThingDoNotSpreadToOtherGreys() {
        PixelBuffer red = Pictures.drawn(10, 10, (x, y) -> y == 9 ? 0xff404040 : x < 5 ? 0xffc01818 : 0xff801010);
        PixelBuffer purple = Pictures.drawn(10, 10, (x, y) -> y == 9 ? 0xff401060 : x < 5 ? 0xffa040e0 : 0xff602890);
        Tint.Example learned = lesson(red, purple);
        assertThat(learned.accents()).containsExactly(Rgb.of(0x404040));
        assertThat(learned.apply(0x808080)).isEqualTo(0x808080);
    }

    @Test
    void aPaleEdgeOfTheChangedHueIsNoAccent() {
        PixelBuffer red = Pictures.drawn(10, 10, (x, y) -> y == 9 ? 0xfff0c0bc : x < 5 ? 0xffc01818 : 0xff801010);
        PixelBuffer blue = Pictures.drawn(10, 10, (x, y) -> y == 9 ? 0xffc0d0f8 : x < 5 ? 0xff2050e0 : 0xff102880);
        assertThat(lesson(red, blue).accents()).isEmpty();
    }

    @Test
    void eachExampleTeachesAndTheLaterOneDecides() {
        PixelBuffer gem = ExampleArt.drawn(STEEL, "rr3.");
        PixelBuffer emerald = PixelBuffer.wrap(4, 1, new int[] {0xff20c040, 0xff20c040, 0xffffffc0, 0});
        Tint learned = PresetLearner.learn(
                        List.of(
                                ExamplePair.lineUp(steel, gold).orElseThrow(),
                                ExamplePair.lineUp(gem, emerald).orElseThrow()),
                        50)
                .recipe()
                .steps()
                .get(0)
                .tint();
        assertThat(List.of(shade('r'), shade('3'), shade('2')))
                .map(learned::apply)
                .containsExactly(Rgb.of(0x20c040), Rgb.of(0xffffc0), Rgb.of(GOLD.get('2')));
    }

    @Test
    void otherDrawingsAreNotLinedUp() {
        assertThat(ExamplePair.lineUp(steel, new PixelBuffer(12, 11))).isEmpty();
        assertThat(ExamplePair.lineUp(steel, ExampleArt.drawn(GOLD, "#2#", "#2#", "#o#")))
                .isEmpty();
        PixelBuffer stripes = Pictures.drawn(16, 16, (x, y) -> x % 2 == 0 ? 0xff000000 : 0xffffffff);
        assertThat(ExamplePair.lineUp(
                        stripes, Pictures.noise(new Random(1), 16, 16).map(pixel -> pixel | Argb.ALPHA_MASK)))
                .isEmpty();
    }

    private static Rgb shade(char letter) {
        return Rgb.of(STEEL.get(letter));
    }

    private static Tint.Example lesson(PixelBuffer base, PixelBuffer copy) {
        return PresetLearner.lesson(ExamplePair.lineUp(base, copy).orElseThrow());
    }
}
