package org.tintsmith.detect.relink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Numbered sprites that have been found for certain, and so tell how their neighbours' numbers have shifted. */
final class Landmarks {
    private record Move(NumberedKey from, NumberedKey to) {
        String applyTo(NumberedKey key) {
            return key.movedLike(from, to);
        }
    }

    private final List<Move> moves = new ArrayList<>();
    private boolean anyMoved;

    void add(String from, String to) {
        Move move = new Move(NumberedKey.of(from), NumberedKey.of(to));
        anyMoved |= !from.equals(to);
        if (move.from.isInSeriesWith(move.to)) {
            moves.add(move);
        }
    }

    boolean anyMoved() {
        return anyMoved;
    }

    /** The key as it would be if it had shifted like the nearest landmark. */
    String predict(String key) {
        NumberedKey own = NumberedKey.of(key);
        return nearest(own, order -> true).map(move -> move.applyTo(own)).orElse(key);
    }

    /** Whether the nearest landmarks on both sides have shifted alike. The start of the sheet is one that stands still. */
    boolean enclose(String key) {
        NumberedKey own = NumberedKey.of(key);
        String fromBefore =
                nearest(own, order -> order < 0).map(move -> move.applyTo(own)).orElse(key);
        return nearest(own, order -> order > 0)
                .filter(move -> move.applyTo(own).equals(fromBefore))
                .isPresent();
    }

    private Optional<Move> nearest(NumberedKey key, IntPredicate side) {
        return moves.stream()
                .filter(move ->
                        move.from.isInSeriesWith(key) && side.test(NumberedKey.IN_ORDER.compare(move.from, key)))
                .min(Comparator.comparingLong(move -> move.from.distanceTo(key)));
    }
}
