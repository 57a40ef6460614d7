package org.tintsmith.part;

import java.util.Arrays;
import java.util.List;

/** Lets the tests of other packages see into {@link Marks}. */
public final class MarksView {
    private MarksView() {}

    /** For each texel, its topmost layer and the groups around that, with slashes between them. */
    public static List<String> layersOf(Marks marks) {
        return Arrays.stream(marks.places().toArray())
                .mapToObj(place -> String.join("/", marks.kinds().get(place).layers()))
                .toList();
    }
}
