package org.tintsmith.detect.grid;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;

/**
 * Prints the weights for {@link GridFeature} under which the true layouts of some practice sheets are likeliest. Run it with
 * {@code -Dsamples} after changing a feature. It needs Debian's minetest-data and crawl-tiles-data.
 */
@SuppressWarnings("EnumOrdinal") // Weights are a vector in the order of the features.
final class WeightFitting {
    private static final int SHEETS = 2500;
    private static final int RIVALS = 40;

    private WeightFitting() {}

    public static void main(String[] arguments) throws IOException {
        double[] weights = fit(KnownSheet.samples());
        for (GridFeature feature : GridFeature.values()) {
            System.out.printf(Locale.ROOT, "%s(%.2f)%n", feature, weights[feature.ordinal()]);
        }
    }

    static double[] fit(List<KnownSheet> sources) {
        List<PixelBuffer> pictures = KnownSheet.under(Path.of("/usr/share/crawl/dat/tiles"), null).stream()
                .filter(sheet -> sheet.name().startsWith("title"))
                .map(KnownSheet::image)
                .toList();
        PracticeSheets practice = new PracticeSheets(1, sources, pools(), pictures);
        List<List<Evidence>> contests = Stream.generate(practice::next)
                .limit(SHEETS)
                .map(WeightFitting::contest)
                .flatMap(Optional::stream)
                .toList();
        double[] weights = GridFeature.weights();
        double[] velocity = new double[weights.length];
        for (int round = 0; round < 600; round++) {
            double[] slope = slope(contests, weights);
            for (int i = 0; i < weights.length; i++) {
                velocity[i] = 0.95 * velocity[i] + 0.5 * (slope[i] - 0.5 * weights[i]) / contests.size();
                // No practice sheet has a name to learn from.
                weights[i] += i == GridFeature.NAMED.ordinal() ? 0 : velocity[i];
            }
        }
        return weights;
    }

    /** Sprites of one size, with the solid tiles apart. */
    private static List<List<PixelBuffer>> pools() {
        return Stream.of(Folders.sample("grips"), Path.of("/usr/share/games/minetest/games/minetest_game/mods"))
                .flatMap(folder -> KnownSheet.under(folder, null).stream())
                .map(KnownSheet::image)
                .filter(image -> image.width() == image.height() && image.width() >= 16 && image.width() <= 34)
                .collect(Collectors.groupingBy(
                        image -> 2 * image.width() + (Argb.alpha(image.get(0, 0)) == 0 ? 0 : 1),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .filter(pool -> pool.size() >= 20)
                .toList();
    }

    /** The evidence for the truth, then for its best rivals. Empty if the search does not come upon the truth. */
    private static Optional<List<Evidence>> contest(KnownSheet sheet) {
        Map<Boolean, List<GridSearch.Candidate>> byTruth = new GridSearch(
                        sheet.page(), Background.of(sheet.image()), Progress.NONE)
                .ranked(GridFeature.weights()).stream()
                        .collect(
                                Collectors.partitioningBy(candidate -> Objects.equals(candidate.grid(), sheet.grid())));
        return byTruth.get(true).stream()
                .findFirst()
                .map(truth -> Stream.concat(
                                Stream.of(truth), byTruth.get(false).stream().limit(RIVALS))
                        .map(GridSearch.Candidate::evidence)
                        .toList());
    }

    /** The gradient of the truths' log-likelihood. */
    private static double[] slope(List<List<Evidence>> contests, double[] weights) {
        double[] slope = new double[weights.length];
        for (List<Evidence> contest : contests) {
            double[] odds = contest.stream()
                    .mapToDouble(evidence -> Math.exp(evidence.score(weights)))
                    .toArray();
            double total = Arrays.stream(odds).sum();
            for (int rival = 0; rival < odds.length; rival++) {
                double surprise = (rival == 0 ? 1 : 0) - odds[rival] / total;
                double[] amounts = contest.get(rival).amounts;
                for (int i = 0; i < slope.length; i++) {
                    slope[i] += surprise * amounts[i];
                }
            }
        }
        return slope;
    }
}
