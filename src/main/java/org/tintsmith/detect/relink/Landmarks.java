package org.tintsmith.detect.relink;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Numbered sprites that have been found for certain, and so tell how their neighbours' numbers have shifted. */
final class Landmarks {
    private record Move(NumberedKey from, NumberedKey to) {
        String applyTo(NumberedKey key) {
            return key.movedLike(from, to);
        }
    }

    /** The nearest landmark is sought among this many on each side. */
    private static final int REACH = 32;

    private final NavigableMap<NumberedKey, Move> moves = new TreeMap<>(NumberedKey.IN_ORDER);
    /** Their keys are parsed only once a landmark is asked for, which is seldom. */
    private final List<Map.Entry<String, String>> added = new ArrayList<>();

    private boolean anyMoved;

    void add(String from, String to) {
        anyMoved |= !from.equals(to);
        added.add(Map.entry(from, to));
    }

    boolean anyMoved() {
        return anyMoved;
    }

    /** The key as it would be if it had shifted like the nearest landmark. */
    String predict(String key) {
        if (!anyMoved) {
            return key;
        }
        NumberedKey own = NumberedKey.of(key);
        return nearest(own, Stream.concat(side(own, true), side(own, false)))
                .map(move -> move.applyTo(own))
                .orElse(key);
    }

    /** Whether the nearest landmarks on both sides have shifted alike. The start of the sheet is one that stands still. */
    boolean enclose(String key) {
        NumberedKey own = NumberedKey.of(key);
        String fromBefore =
                nearest(own, side(own, true)).map(move -> move.applyTo(own)).orElse(key);
        return nearest(own, side(own, false))
                .filter(move -> move.applyTo(own).equals(fromBefore))
                .isPresent();
    }

    private Stream<Move> side(NumberedKey key, boolean before) {
        if (!added.isEmpty()) {
            added.forEach(pair -> {
                Move move = new Move(NumberedKey.of(pair.getKey()), NumberedKey.of(pair.getValue()));
                if (move.from.isInSeriesWith(move.to)) {
                    moves.put(move.from, move);
                }
            });
            added.clear();
        }
        NavigableMap<NumberedKey, Move> side =
                before ? moves.headMap(key, false).descendingMap() : moves.tailMap(key, false);
        // A stream of the values would first count them all.
        return Streams.stream(side.values().iterator()).limit(REACH);
    }

    private static Optional<Move> nearest(NumberedKey key, Stream<Move> among) {
        return among.filter(move -> move.from.isInSeriesWith(key))
                .min(Comparator.comparingLong(move -> move.from.distanceTo(key)));
    }
}
