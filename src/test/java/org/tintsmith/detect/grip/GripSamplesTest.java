package org.tintsmith.detect.grip;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tintsmith.sheet.Sprite;

/** Holds and prints the figures of {@code docs/guesses.md}. */
@Tag("samples")
class GripSamplesTest {
    private final List<LabelledItem> items = LabelledItem.samples();

    private static List<LabelledItem> everyWay(List<LabelledItem> items) {
        return items.stream()
                .flatMap(item -> IntStream.range(0, 8).mapToObj(item::turned))
                .toList();
    }

    private static GripScore shown(String name, GripScore score) {
        System.out.println(name + ": " + score);
        return score;
    }

    @Test
    void asDrawn() {
        GripScore score = shown("as drawn", GripScore.of(items));
        assertThat(score.items()).isEqualTo(125);
        assertThat(score.grips()).isGreaterThanOrEqualTo(0.95);
        assertThat(score.angles()).isGreaterThanOrEqualTo(0.9);
        assertThat(score.sure() / 125.0).isGreaterThanOrEqualTo(0.65);
        assertThat(score.rightWhenSure()).isGreaterThanOrEqualTo(0.97);
    }

    @Test
    void turned() {
        GripScore score = shown("turned", GripScore.of(everyWay(items)));
        assertThat(score.grips()).isGreaterThanOrEqualTo(0.92);
        assertThat(score.angles()).isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void eachSetLeftOutOfTuning() {
        TuningSearch search = new TuningSearch();
        List<GripScore> drawn = new ArrayList<>();
        List<GripScore> turned = new ArrayList<>();
        for (String set : LabelledItem.SETS) {
            Map<Boolean, List<LabelledItem>> leftOut = items.stream()
                    .collect(Collectors.partitioningBy(item -> item.set().equals(set)));
            Tuning tuning = search.fit(leftOut.get(false));
            drawn.add(shown("without " + set, search.score(leftOut.get(true), tuning)));
            turned.add(search.score(everyWay(leftOut.get(true)), tuning));
        }
        assertLeftOut("left out", drawn);
        assertLeftOut("left out, turned", turned);
    }

    private static void assertLeftOut(String name, List<GripScore> sets) {
        GripScore score = shown(name, sets.stream().reduce(GripScore::plus).orElseThrow());
        assertThat(score.grips()).isGreaterThanOrEqualTo(0.9);
        assertThat(score.rightWhenSure()).isGreaterThanOrEqualTo(0.97);
        assertThat((double) score.sure() / score.items()).isGreaterThanOrEqualTo(0.6);
    }

    @Test
    void enlargedAndRotated() {
        Random random = new Random(1);
        assertChanged("enlarged", items, item -> item.enlarged(2 + random.nextInt(7)), 0.95);
        assertChanged("enlarged 2.5 times", items, item -> item.enlarged(2.5), 0.9);
        assertChanged("rotated", items, item -> item.rotated(random.nextInt(360)), 0.9);
        assertChanged("enlarged and rotated", items, item -> item.enlarged(4).rotated(random.nextInt(360)), 0.9);
    }

    /** The Crawl set has shadows already, which would be outlined too. */
    @Test
    void withShadowsGlowsAndOutlines() {
        List<LabelledItem> plain =
                items.stream().filter(item -> !item.set().equals("crawl")).toList();
        assertChanged("soft shadow", plain, item -> item.dressed(art -> ItemArt.shadowed(art, 0x70000000)), 0.95);
        assertChanged("glow", plain, item -> item.dressed(ItemArt::glowing), 0.95);
        assertChanged("black outline", plain, item -> item.dressed(art -> ItemArt.ringed(art, 0xff000000)), 0.9);
        assertChanged("white outline", plain, item -> item.dressed(art -> ItemArt.ringed(art, -1)), 0.8);
        assertChanged("opaque shadow", plain, item -> item.dressed(art -> ItemArt.shadowed(art, 0xff000000)), 0.8);
        assertThat(plain).allSatisfy(item -> {
            Sprite sprite = item.sprite();
            assertThat(FoundGrip.of(sprite).body()).as(item.name()).isSameAs(sprite.shape());
        });
    }

    private static void assertChanged(
            String name, List<LabelledItem> items, UnaryOperator<LabelledItem> change, double least) {
        assertThat(shown(name, GripScore.of(items.stream().map(change).toList()))
                        .grips())
                .as(name)
                .isGreaterThanOrEqualTo(least);
    }
}
