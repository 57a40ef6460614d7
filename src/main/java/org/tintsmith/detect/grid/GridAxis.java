package org.tintsmith.detect.grid;

import java.util.Comparator;
import java.util.stream.Stream;

/** One axis of a grid, laid over the picture's profile along that axis. */
record GridAxis(AxisProfile axis, int tile, int margin, int spacing) {
    private static final double STRAY_SHARE = 0.02;
    private static final int[] FACTORS = {2, 3, 5};

    int count() {
        return (axis.length - margin + spacing) / step();
    }

    /** Whether the gutters hold no art, and nothing but a sliver is left over. */
    boolean isPossible() {
        if (count() == 0 || (rest() > margin + spacing + 2 && !isBlank(axis.length - rest(), axis.length))) {
            return false;
        }
        return margin + spacing == 0 || (guttersAreBlank(0) && (endsEvenly() || edgeFill() > 0.1)) || isExtruded();
    }

    Evidence evidence() {
        Evidence evidence = new Evidence();
        addFit(evidence);
        addCells(evidence);
        if (count() == 1) {
            evidence.add(GridFeature.ONE_CELL, 1);
        } else {
            addSize(evidence);
            addBorders(evidence);
            evidence.add(GridFeature.REPEATS, axis.repetition.peak(step()));
            evidence.add(
                    GridFeature.REPEATS_OFTEN,
                    axis.repetition.peak(step())
                            * Math.log(Math.max(1, (axis.inkEnd - axis.inkStart) / (double) step())));
            evidence.add(GridFeature.RHYTHM, axis.rhythm(step()));
            evidence.add(GridFeature.REPEATS_BEST, axis.repetition.leadOverShorter(step()));
        }
        addFinerGrids(evidence);
        return evidence;
    }

    private void addFit(Evidence evidence) {
        evidence.add(GridFeature.UNEVEN_END, rest() != margin);
        evidence.add(GridFeature.LEFTOVER, !endsEvenly());
        evidence.add(GridFeature.LEFTOVER_OF_POWER_OF_TWO, !endsEvenly() && Integer.bitCount(axis.length) == 1);
        evidence.add(GridFeature.ART_LEFT_OVER, !isExtruded() && !isBlank(axis.length - rest(), axis.length));
        evidence.add(GridFeature.EXTRUDED, isExtruded() && !guttersAreBlank(0));
        evidence.add(GridFeature.MARGIN, margin > 0);
        evidence.add(GridFeature.SPACING, spacing > 0);
        evidence.add(GridFeature.ODD_MARGIN, margin > 0 && margin != spacing && 2 * margin != spacing);
        evidence.add(GridFeature.WIDE_GUTTERS, Math.min(1, (double) Math.max(margin, spacing) / tile));
        evidence.add(GridFeature.FILLS_CELLS, spacing > 0 && count() > 1 ? Math.sqrt(edgeFill()) : 0);
    }

    private void addSize(Evidence evidence) {
        evidence.add(GridFeature.POWER_OF_TWO, Integer.bitCount(tile) == 1 && tile >= 16);
        evidence.add(GridFeature.MULTIPLE_OF_EIGHT, tile % 8 == 0);
        evidence.add(GridFeature.EVEN, tile % 2 == 0);
        evidence.add(GridFeature.TINY, Math.max(0, Math.log(16.0 / tile)));
        evidence.add(GridFeature.HUGE, Math.max(0, Math.log(tile / 48.0)));
    }

    private void addCells(Evidence evidence) {
        int inked = 0;
        int spanned = 0;
        double lean = 0;
        for (int cell = 0; cell < count(); cell++) {
            int start = start(cell);
            double ink = axis.ink(start, start + tile);
            spanned += start < axis.inkEnd && start + tile > axis.inkStart ? 1 : 0;
            if (ink > 0) {
                inked++;
                lean += Math.abs(axis.ink(start, start + tile / 2) - axis.ink(start + tile - tile / 2, start + tile))
                        / ink;
            }
        }
        evidence.add(GridFeature.EMPTY_CELLS, (double) (spanned - inked) / Math.max(1, spanned));
        evidence.add(GridFeature.LOPSIDED, count() == 1 ? 0 : lean / Math.max(1, inked));
        double split = 0;
        for (AxisProfile.Gap gap : axis.gaps) {
            int start = start(Math.max(0, gap.start() - margin) / step());
            if (gap.start() > start && gap.end() < start + tile && start + tile <= axis.length) {
                double before = axis.ink(start, gap.start());
                double after = axis.ink(gap.end(), start + tile);
                split += 2 * Math.min(before, after) / (before + after);
            }
        }
        evidence.add(GridFeature.SPLIT_CELLS, Math.min(1.5, split / Math.max(1, inked)));
    }

    private void addBorders(Evidence evidence) {
        Borders all = borders(0, 1, 0);
        evidence.add(GridFeature.SEPARATES, all.separation());
        evidence.add(GridFeature.SEPARATES_OFTEN, all.separation() * Math.log1p(all.count()));
        evidence.add(GridFeature.CLEAN, all.clean());
        evidence.add(GridFeature.SEAMS, all.seam());
        evidence.add(
                GridFeature.SEAMS_OFTEN,
                Math.signum(all.seam()) * Math.log1p(Math.abs(all.seam()) * Math.sqrt(all.count())));
        // If this cell is a fraction of the true one, every second or third border cuts through art.
        Borders weakest = Stream.of(borders(1, 2, 0), borders(1, 3, 0), borders(2, 3, 0))
                .filter(some -> some.count() > 0)
                .min(Comparator.comparingDouble(Borders::strength))
                .orElse(all);
        evidence.add(GridFeature.WEAKEST_SEPARATES, weakest.separation());
        evidence.add(GridFeature.WEAKEST_SEAMS, Math.min(1, weakest.seam()));
    }

    /** Tests finer grids. If this cell is a multiple of the true one, there are borders and repeats inside it too. */
    private void addFinerGrids(Evidence evidence) {
        double separation = 0;
        double seam = 0;
        double repeat = 0;
        double rhythm = 0;
        double often = 0;
        for (int factor : FACTORS) {
            int finer = step() / factor;
            if (step() % factor == 0 && finer - spacing >= GridSearch.SMALLEST_TILE) {
                Borders first = borders(0, 1, finer);
                Borders last = borders(0, 1, step() - finer);
                separation = Math.max(separation, Math.min(first.separation(), last.separation()));
                seam = Math.max(seam, Math.min(first.seam(), last.seam()));
                often = Math.max(often, Math.min(first.clean(), last.clean()) * Math.log1p(first.count()));
                rhythm = Math.max(rhythm, axis.rhythm(finer));
                repeat = Math.max(repeat, axis.repetition.peak(finer));
            }
        }
        evidence.add(GridFeature.FINER_SEPARATES, separation);
        evidence.add(GridFeature.FINER_SEAMS, Math.min(1.5, seam));
        evidence.add(GridFeature.FINER_REPEATS, repeat);
        evidence.add(GridFeature.FINER_RHYTHM, rhythm);
        evidence.add(GridFeature.FINER_CLEAN, often);
    }

    /** Averages over the borders that have art on both sides. */
    private record Borders(int count, double separation, double clean, double seam) {
        double strength() {
            return separation + seam / 3;
        }
    }

    /** Measures the line at {@code offset} within a cell, for cells {@code every} apart. */
    private Borders borders(int firstCell, int every, int offset) {
        int count = 0;
        double separation = 0;
        double clean = 0;
        double seam = 0;
        for (int cell = firstCell; cell < count(); cell += every) {
            int at = start(cell) + offset;
            if (cell + offset > 0 && at < axis.inkEnd && axis.ink(offset > 0 ? start(cell) : at - step(), at) > 0) {
                // A gutter may be a drawn line, or copies of its neighbours, so its weakest join counts.
                int line = at;
                for (int other = Math.max(1, at - spacing); other < at; other++) {
                    line = axis.join[other] < axis.join[line] ? other : line;
                }
                count++;
                separation += Math.max(-0.5, 1 - axis.join[line]);
                clean += Math.max(0, 1 - 10 * axis.join[line]);
                seam += axis.seam[line];
            }
        }
        return count == 0
                ? new Borders(0, 0, 0, 0)
                : new Borders(count, separation / count, clean / count, seam / count);
    }

    /** From 0, if the art keeps away from its cells' edges, to 1, if it fills them. */
    private double edgeFill() {
        double first = 0;
        double last = 0;
        for (int cell = 0; cell < count(); cell++) {
            first += axis.ink(start(cell), start(cell) + 1);
            last += axis.ink(start(cell) + tile - 1, start(cell) + tile);
        }
        return Math.min(1, Math.min(first, last) / count());
    }

    /** Whether the gutters are blank, apart from a ring of this width around each cell. */
    private boolean guttersAreBlank(int ring) {
        double allowed = STRAY_SHARE * (margin + (count() - 1) * spacing) - axis.variety(0, margin - ring);
        for (int cell = 1; cell < count() && allowed >= 0; cell++) {
            allowed -= axis.variety(start(cell) - spacing + ring, start(cell) - ring);
        }
        return allowed >= 0;
    }

    /** Whether each tile is ringed by copies of its edge, as is done against bleeding. */
    private boolean isExtruded() {
        if (margin == 0 || spacing != 2 * margin || rest() != margin) {
            return false;
        }
        int ring = 0;
        while (ring < margin && copiesEdges(ring)) {
            ring++;
        }
        return ring > 0 && guttersAreBlank(ring);
    }

    private boolean copiesEdges(int distance) {
        double change = 0;
        for (int cell = 0; cell < count(); cell++) {
            change += axis.change[start(cell) - distance] + axis.change[start(cell) + tile + distance];
        }
        return change <= 2 * count() * STRAY_SHARE;
    }

    private boolean isBlank(int from, int to) {
        return axis.variety(from, to) <= 2 * STRAY_SHARE;
    }

    private boolean endsEvenly() {
        return rest() == margin || rest() == 0 || rest() == spacing;
    }

    private int rest() {
        return axis.length - start(count()) + spacing;
    }

    private int start(int cell) {
        return margin + cell * step();
    }

    private int step() {
        return tile + spacing;
    }
}
