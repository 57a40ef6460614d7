package org.tintsmith.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;

/**
 * Tries every grid whose gutters are blank. The evidence for one is how little art joins across its cell borders,
 * times the root of their number: so the true step beats both its multiples and its fractions. Habit settles the rest.
 */
final class GridSearch {
    private static final int SMALLEST_TILE = 5;
    private static final int MAX_TILE = 1024;
    private static final int MAX_GAP = 16;
    private static final int KEPT_PER_AXIS = 12;
    private static final Set<Integer> COMMON_TILE_SIZES = Set.of(8, 16, 24, 32, 48, 64, 96, 128, 256);
    private static final Pattern NAMED_SIZE = Pattern.compile("(\\d{1,4})\\s*[xX×]\\s*(\\d{1,4})|(\\d{1,4})\\s*px");

    /** One axis of a grid. Only cells with art in them count, and {@code habit} is a factor around 1 for how usual it is. */
    private record Cut(int tile, int inked, double separation, double habit) {
        double evidence() {
            return separation * Math.sqrt(Math.max(0, inked - 1));
        }
    }

    private record Candidate(Slicing.Grid grid, double separation, double score) {
        boolean stepsLike(Candidate other) {
            return grid.cell(1, 1).x() - grid.margin() == other.grid.cell(1, 1).x() - other.grid.margin()
                    && grid.cell(1, 1).y() - grid.margin()
                            == other.grid.cell(1, 1).y() - other.grid.margin();
        }
    }

    private final @Nullable Rgb key;
    private final AxisProfile across;
    private final AxisProfile down;
    private final Texel namedSize;

    GridSearch(Page page, @Nullable Rgb key) {
        this.key = key;
        PixelBuffer image = (key == null ? page : page.keyed(key)).pixels();
        IntBinaryOperator visible = (x, y) -> Argb.alpha(image.get(x, y)) == 0 ? 0 : image.get(x, y);
        across = new AxisProfile(image.width(), image.height(), visible);
        down = new AxisProfile(image.height(), image.width(), (y, x) -> visible.applyAsInt(x, y));
        Matcher name = NAMED_SIZE.matcher(page.name());
        boolean square = name.find() && name.group(3) != null;
        namedSize = name.find(0)
                ? new Texel(Integer.parseInt(name.group(square ? 3 : 1)), Integer.parseInt(name.group(square ? 3 : 2)))
                : new Texel(0, 0);
    }

    GridGuess best() {
        List<Candidate> candidates = new ArrayList<>();
        for (int margin = 0; margin <= MAX_GAP; margin++) {
            for (int spacing = 0; spacing <= MAX_GAP; spacing++) {
                List<Cut> rows = cuts(down, margin, spacing, namedSize.y());
                for (Cut columns : cuts(across, margin, spacing, namedSize.x())) {
                    for (Cut row : rows) {
                        candidates.add(candidate(columns, row, margin, spacing));
                    }
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(Candidate::score).reversed());
        if (candidates.isEmpty() || candidates.get(0).score < 1.2) {
            return new GridGuess(
                    null,
                    key,
                    candidates.isEmpty() || candidates.get(0).score < 0.6
                            ? GridGuess.Confidence.LIKELY
                            : GridGuess.Confidence.UNSURE);
        }
        Candidate best = candidates.get(0);
        double rival = candidates.stream()
                .filter(other -> !other.stepsLike(best))
                .findFirst()
                .map(Candidate::score)
                .orElse(0.0);
        GridGuess.Confidence confidence = GridGuess.Confidence.UNSURE;
        if (best.score > 2.5 && rival < 0.9 * best.score) {
            confidence = best.separation > 0.8 && rival < 0.8 * best.score
                    ? GridGuess.Confidence.SURE
                    : GridGuess.Confidence.LIKELY;
        }
        return new GridGuess(best.grid, key, confidence);
    }

    private static Candidate candidate(Cut columns, Cut rows, int margin, int spacing) {
        double habit = columns.habit * rows.habit * (columns.tile == rows.tile ? 1.25 : 1);
        // Of two grids with one step, the plainer wins unless the art speaks for the gaps.
        habit *= margin == 0 && spacing == 0 ? 1.06 : 1 - 0.001 * (margin + spacing);
        return new Candidate(
                new Slicing.Grid(columns.tile, rows.tile, margin, spacing),
                Math.max(columns.separation, rows.separation),
                (columns.evidence() + rows.evidence()) * habit);
    }

    private static List<Cut> cuts(AxisProfile axis, int margin, int spacing, int namedTile) {
        List<Cut> cuts = new ArrayList<>();
        for (int tile = SMALLEST_TILE; tile <= Math.min(MAX_TILE, axis.length() - margin); tile++) {
            int count = (axis.length() - margin + spacing) / (tile + spacing);
            if (axis.guttersAreBlank(tile, margin, spacing, count)) {
                int rest = axis.length() - margin - count * (tile + spacing) + spacing;
                double habit =
                        rest == margin ? 1 : rest == 0 || rest == spacing || rest == margin + spacing ? 0.94 : 0.75;
                habit *= COMMON_TILE_SIZES.contains(tile) ? 1.08 : tile % 2 == 0 ? 1.01 : 1;
                habit *= tile == namedTile ? 1.3 : 1;
                habit *= spacing > 0 ? 1 + 0.15 * axis.edgeFill(tile, margin, spacing, count) : 1;
                int inked = axis.inkedCells(tile, margin, spacing, count);
                habit *= 0.5 + 0.5 * inked / count;
                cuts.add(new Cut(tile, inked, axis.separation(tile, margin, spacing, count), habit));
            }
        }
        cuts.sort(Comparator.comparingDouble((Cut cut) -> (cut.evidence() + 1) * cut.habit)
                .reversed());
        return cuts.subList(0, Math.min(KEPT_PER_AXIS, cuts.size()));
    }
}
