package org.tintsmith.ui.feature.grip;

import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.shape.Grip;
import org.tintsmith.support.Words;

/** What the grip rules are called in the window. */
final class GripNames {
    /** In the order in which they are offered. */
    static final List<Grip.Rule> RULES = Stream.concat(
                    Stream.of(Grip.Rule.AUTO, Grip.Rule.BOTTOM, Grip.Rule.NONE), Stream.of(Grip.Rule.values()))
            .distinct()
            .toList();

    private GripNames() {}

    static String of(Grip grip) {
        if (grip instanceof Grip.At at) {
            return "Set by you, at " + Words.point(at.point());
        }
        return switch ((Grip.Rule) grip) {
            case AUTO -> "Where a hand would hold it";
            case BOTTOM -> "Middle of the lower edge";
            case NONE -> "No grip";
            case HANDLE -> "Handle at lower left";
            case HANDLE_BOTTOM_RIGHT -> "Handle at lower right";
            case HANDLE_TOP_LEFT -> "Handle at upper left";
            case HANDLE_TOP_RIGHT -> "Handle at upper right";
            case CENTROID -> "Where it balances";
            case CENTER -> "Centre";
            case PIVOT -> "The file's pivot";
        };
    }
}
