package org.tintsmith.ui.shape;

import org.tintsmith.shape.Grip;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Icon;

/** What the grip rules are called in the window. */
public final class GripNames {
    private GripNames() {}

    public static String of(Grip grip) {
        if (grip instanceof Grip.At at) {
            return "Point " + Words.point(at.point());
        }
        return switch ((Grip.Rule) grip) {
            case HANDLE -> "Handle at lower left";
            case HANDLE_BOTTOM_RIGHT -> "Handle at lower right";
            case HANDLE_TOP_LEFT -> "Handle at upper left";
            case HANDLE_TOP_RIGHT -> "Handle at upper right";
            case CENTROID -> "Centroid";
            case CENTER -> "Centre";
            case PIVOT -> "The file's pivot";
        };
    }

    public static Icon icon(Grip.Rule rule) {
        return switch (rule) {
            case HANDLE -> Icon.CORNER_BOTTOM_LEFT;
            case HANDLE_BOTTOM_RIGHT -> Icon.CORNER_BOTTOM_RIGHT;
            case HANDLE_TOP_LEFT -> Icon.CORNER_TOP_LEFT;
            case HANDLE_TOP_RIGHT -> Icon.CORNER_TOP_RIGHT;
            case CENTROID -> Icon.CENTROID;
            case CENTER -> Icon.CENTER;
            case PIVOT -> Icon.PIN;
        };
    }
}
