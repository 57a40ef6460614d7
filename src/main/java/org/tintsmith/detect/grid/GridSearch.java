package org.tintsmith.detect.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** Scores every grid whose gutters are blank, and the choice of no grid. Enlarged art is first scaled back down. */
final class GridSearch {
    static final int SMALLEST_TILE = 5;
    private static final int MAX_TILE = 1024;
    private static final int MAX_GAP = 16;
    private static final int MAX_ICON = 64;
    private static final int KEPT_PLAIN = 24;
    private static final int KEPT_WITH_GAPS = 4;
    private static final Pattern NAMED_SIZE = Pattern.compile("(\\d{1,4})\\s*[xX×]\\s*(\\d{1,4})|(\\d{1,4})\\s*px");

    /** A null grid leaves the image whole. */
    record Candidate(Slicing.@Nullable Grid grid, Evidence evidence, double score) {}

    private record Weighed(GridAxis cut, Evidence evidence, double score) {}

    private final int scale;
    private final AxisProfile across;
    private final AxisProfile down;
    private final Texel namedSize;
    private final Progress progress;

    GridSearch(Page page, Background background, Progress progress) {
        this.progress = progress;
        PixelBuffer image = page.pixels();
        progress.advance(0, 0);
        SampledLines rows = SampledLines.rows(image, 1, background);
        SampledLines columns = SampledLines.columns(image, 1, background);
        scale = SampledLines.enlargement(rows, columns);
        progress.advance(0, 0);
        across = new AxisProfile(scale == 1 ? rows : SampledLines.rows(image, scale, background), MAX_TILE);
        progress.advance(0, 0);
        down = new AxisProfile(scale == 1 ? columns : SampledLines.columns(image, scale, background), MAX_TILE);
        Matcher name = NAMED_SIZE.matcher(page.name());
        boolean square = name.find() && name.group(3) != null;
        namedSize = name.find(0)
                ? new Texel(Integer.parseInt(name.group(square ? 3 : 1)), Integer.parseInt(name.group(square ? 3 : 2)))
                : new Texel(0, 0);
    }

    /** Returns the candidates, the best first. There is always at least one. */
    List<Candidate> ranked(double[] weights) {
        List<Candidate> candidates = new ArrayList<>(List.of(noGrid(weights)));
        for (int margin = 0; margin <= MAX_GAP && across.inkEnd > 0; margin++) {
            for (int spacing = 0; spacing <= MAX_GAP; spacing++) {
                progress.advance(margin, MAX_GAP + 1);
                List<Weighed> rows = cuts(down, margin, spacing, weights);
                for (Weighed column : rows.isEmpty() ? rows : cuts(across, margin, spacing, weights)) {
                    for (Weighed row : rows) {
                        int cells = column.cut.count() * row.cut.count();
                        if (cells > 1 && cells <= Limits.SPRITES) {
                            candidates.add(candidate(column, row, weights));
                        }
                    }
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(Candidate::score).reversed());
        return candidates;
    }

    private Candidate noGrid(double[] weights) {
        int longer = Math.max(across.length, down.length);
        Evidence evidence = new Evidence();
        evidence.add(GridFeature.NO_GRID, 1);
        evidence.add(GridFeature.NO_GRID_IN_ICON, longer <= MAX_ICON && across.length == down.length);
        evidence.add(
                GridFeature.NO_GRID_IN_STRIP,
                Math.min(2, Math.log((double) longer / Math.min(across.length, down.length))));
        return new Candidate(null, evidence, evidence.score(weights));
    }

    private Candidate candidate(Weighed columns, Weighed rows, double[] weights) {
        int width = columns.cut.tile();
        int height = rows.cut.tile();
        Evidence evidence = columns.evidence.plus(rows.evidence);
        evidence.add(GridFeature.SQUARE, width == height);
        evidence.add(GridFeature.OBLONG, Math.abs(Math.log((double) width / height)));
        evidence.add(GridFeature.SQUARE_STRIP, width == height && (width == across.length || height == down.length));
        evidence.add(
                GridFeature.NAMED,
                namedSize.equals(new Texel(width, height))
                        || namedSize.equals(new Texel(width * scale, height * scale)));
        return new Candidate(
                new Slicing.Grid(width * scale, height * scale, rows.cut.margin() * scale, rows.cut.spacing() * scale),
                evidence,
                evidence.score(weights));
    }

    private static List<Weighed> cuts(AxisProfile axis, int margin, int spacing, double[] weights) {
        List<Weighed> cuts = new ArrayList<>();
        for (int tile = SMALLEST_TILE; tile <= Math.min(MAX_TILE, axis.length - margin); tile++) {
            GridAxis cut = new GridAxis(axis, tile, margin, spacing);
            if (cut.isPossible()) {
                Evidence evidence = cut.evidence();
                cuts.add(new Weighed(cut, evidence, evidence.score(weights)));
            }
        }
        cuts.sort(Comparator.comparingDouble(Weighed::score).reversed());
        return cuts.subList(0, Math.min(margin + spacing == 0 ? KEPT_PLAIN : KEPT_WITH_GAPS, cuts.size()));
    }
}
