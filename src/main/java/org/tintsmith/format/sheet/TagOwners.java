package org.tintsmith.format.sheet;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the file that each tag came from, in an Aseprite sheet of several. The JSON does not say, but it lists the tags file by
 * file, and each file's by their first frames. Every way to deal them out in that order is weighed, and a tag has an owner
 * only if all the best ways agree on it.
 */
final class TagOwners {
    /**
     * One of the files.
     *
     * @param title the words of its name
     * @param lastFrame the last that the sheet shows
     */
    record Candidate(List<String> title, int lastFrame) {}

    static final int UNKNOWN = -1;

    // What speaks against a way, from the slightest to the gravest.
    private static final long STARTS_WITH_ITS_NEIGHBOUR = 1;
    private static final long ENDS_PAST_THE_FILE = 2;
    private static final long STARTS_PAST_THE_FILE = 3;
    private static final long NAMES_ANOTHER_FILE = 8;
    private static final long OUT_OF_ORDER = 100;
    private static final long IMPOSSIBLE = 1L << 40;

    /** With more pairs of a tag and a file than this, only the settled owners are given. */
    private static final long MAX_PAIRS = 10_000_000;

    private final List<AsepriteTag> tags;
    private final List<Candidate> files;
    private final int[] settled;
    private final List<List<String>> tagWords;
    private final boolean tagsNameFiles;

    private TagOwners(List<AsepriteTag> tags, List<Candidate> files, int[] settled) {
        this.tags = tags;
        this.files = files;
        this.settled = settled;
        tagWords = tags.stream().map(tag -> AsepriteName.words(tag.name())).toList();
        tagsNameFiles =
                IntStream.range(0, tags.size()).allMatch(tag -> files.stream().anyMatch(file -> names(tag, file)));
    }

    /** The index of each tag's file, or {@link #UNKNOWN}. {@code settled} has the owners that are known already. */
    static int[] of(List<AsepriteTag> tags, List<Candidate> files, int[] settled) {
        if (files.size() == 1) {
            return new int[tags.size()];
        }
        return (long) tags.size() * files.size() > MAX_PAIRS ? settled : new TagOwners(tags, files, settled).find();
    }

    private int[] find() {
        int count = files.size();
        // The least cost of the tags after each one, for each file that it might be in.
        long[][] after = new long[tags.size()][count];
        for (int tag = tags.size() - 2; tag >= 0; tag--) {
            long inLaterFile = IMPOSSIBLE;
            for (int file = count - 1; file >= 0; file--) {
                long next = cost(tag + 1, file) + after[tag + 1][file];
                after[tag][file] = Math.min(inLaterFile, next + costOfStaying(tag + 1));
                inLaterFile = Math.min(inLaterFile, next);
            }
        }
        int[] owners = settled.clone();
        long[] upTo = new long[count];
        for (int tag = 0; tag < tags.size(); tag++) {
            long inEarlierFile = IMPOSSIBLE;
            long[] totals = new long[count];
            for (int file = 0; file < count; file++) {
                long before = upTo[file];
                upTo[file] = cost(tag, file) + (tag == 0 ? 0 : Math.min(inEarlierFile, before + costOfStaying(tag)));
                inEarlierFile = Math.min(inEarlierFile, before);
                totals[file] = upTo[file] + after[tag][file];
            }
            long least = Arrays.stream(totals).min().orElse(IMPOSSIBLE);
            int[] best = IntStream.range(0, count)
                    .filter(file -> totals[file] == least)
                    .toArray();
            if (best.length == 1 && least < IMPOSSIBLE) {
                owners[tag] = best[0];
            }
        }
        return owners;
    }

    private long cost(int tag, int file) {
        if (settled[tag] != UNKNOWN) {
            return settled[tag] == file ? 0 : IMPOSSIBLE;
        }
        Candidate candidate = files.get(file);
        long cost = tagsNameFiles && !names(tag, candidate) ? NAMES_ANOTHER_FILE : 0;
        if (tags.get(tag).from() > candidate.lastFrame) {
            return cost + STARTS_PAST_THE_FILE;
        }
        return cost + (tags.get(tag).to() > candidate.lastFrame ? ENDS_PAST_THE_FILE : 0);
    }

    /** The cost of a tag's being in the same file as the one before it. */
    private long costOfStaying(int tag) {
        int step = Integer.compare(tags.get(tag).from(), tags.get(tag - 1).from());
        return step < 0 ? OUT_OF_ORDER : step == 0 ? STARTS_WITH_ITS_NEIGHBOUR : 0;
    }

    private boolean names(int tag, Candidate file) {
        return !file.title.isEmpty() && Collections.indexOfSubList(tagWords.get(tag), file.title) >= 0;
    }
}
