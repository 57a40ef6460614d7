package org.tintsmith.detect.grip;

import java.util.List;
import java.util.function.Function;

/** How many grips and angles of some items are right. */
record GripScore(int items, int right, int angled, int rightAngles, int sure, int sureAndRight) {
    static GripScore of(List<LabelledItem> items) {
        return of(items, item -> GripFinder.find(item.sprite()));
    }

    static GripScore of(List<LabelledItem> items, Function<LabelledItem, FoundGrip> finder) {
        return items.stream()
                .map(item -> of(item, finder.apply(item)))
                .reduce(GripScore::plus)
                .orElseThrow();
    }

    private static GripScore of(LabelledItem item, FoundGrip found) {
        boolean right = item.isHeldAt(found.hold().point());
        return new GripScore(
                1,
                right ? 1 : 0,
                item.hasAngle() ? 1 : 0,
                item.hasAngle() && item.pointsAt(found.hold().angle()) ? 1 : 0,
                found.sure() ? 1 : 0,
                found.sure() && right ? 1 : 0);
    }

    GripScore plus(GripScore other) {
        return new GripScore(
                items + other.items,
                right + other.right,
                angled + other.angled,
                rightAngles + other.rightAngles,
                sure + other.sure,
                sureAndRight + other.sureAndRight);
    }

    double grips() {
        return (double) right / items;
    }

    double rightWhenSure() {
        return (double) sureAndRight / sure;
    }

    double angles() {
        return (double) rightAngles / angled;
    }

    @Override
    public String toString() {
        return "grips %d/%d, angles %d/%d, sure %d, of which right %d"
                .formatted(right, items, rightAngles, angled, sure, sureAndRight);
    }
}
