package org.tintsmith.ui.feature.grip;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.PageLayout;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.model.Jobs;

/**
 * The grips of one cut sheet, at their places on it. They are found in the background, a batch each time that they are
 * asked for, so the work stops when they are no longer looked at. After an edit, only the changed ones are found again.
 */
final class SheetGrips {
    private static final int BATCH_SPRITES = 512;
    private static final long BATCH_NANOS = 150_000_000;

    enum Kind {
        AUTOMATIC,
        MANUAL,
        DOUBTED
    }

    /** It holds its place, in texels of the whole sheet, as plain numbers, since each frame reads every mark. */
    record Mark(Sprite sprite, double x, double y, Kind kind) {
        Mark(Sprite sprite, Point at, Kind kind) {
            this(sprite, at.x(), at.y(), kind);
        }

        Point at() {
            return new Point(x, y);
        }
    }

    private final Jobs jobs;
    private final Runnable arrived;
    private final PageLayout layout;
    private final List<Rect> places;
    private final double spacing;
    private final @Nullable Mark[] marks;

    // Each mark's texel is kept here too, so that a search reads no marks that it does not want.
    private final int[] columns;
    private final int[] rows;

    private final BitSet stale = new BitSet();

    /** The sprites that have changed since the running batch began. */
    private final BitSet overtaken = new BitSet();

    private final BitSet doubted = new BitSet();
    private Optional<Integer> doubtCount = Optional.empty();
    private OpenSheet open;
    private Rect changed = Rect.EMPTY;
    private boolean busy;

    SheetGrips(Jobs jobs, OpenSheet open, Runnable arrived) {
        this.jobs = jobs;
        this.open = open;
        this.arrived = arrived;
        layout = PageLayout.of(open.sheet().pages());
        places = open.sheet().sprites().stream().map(layout::placeOf).toList();
        spacing = places.stream()
                .mapToDouble(place -> Math.sqrt((double) place.area()))
                .average()
                .orElse(1);
        marks = new Mark[places.size()];
        columns = new int[marks.length];
        rows = new int[marks.length];
        stale.set(0, marks.length);
    }

    boolean isOf(Sheet sheet) {
        return open.sheet().equals(sheet);
    }

    /** About how many texels lie between two grips. */
    double spacing() {
        return spacing;
    }

    /** Takes the sheet's present settings. A point that the artist has moved shows at once, and its doubts follow. */
    void update(OpenSheet now) {
        OpenSheet before = open;
        open = now;
        if (now.equals(before)) {
            return;
        }
        if (!Objects.equals(now.entry().grip(), before.entry().grip())
                || !now.defaultGrip().equals(before.defaultGrip())) {
            outdate(0, marks.length);
        }
        for (String key : now.entry().keysDifferingFrom(before.entry())) {
            now.sheet().sprite(key).ifPresent(sprite -> {
                Mark old = marks[sprite.index()];
                outdate(sprite.index(), sprite.index() + 1);
                if (old != null && now.entry().settingsOf(key).grip() instanceof Grip.At given) {
                    Kind kind = old.kind == Kind.AUTOMATIC ? Kind.MANUAL : old.kind;
                    replace(sprite.index(), new Mark(sprite, layout.onSheet(sprite, given.point()), kind));
                }
            });
        }
    }

    /** Visits the grips that are known so far in these texels. Empty sprites have none. */
    void forEachIn(Rect area, Consumer<Mark> visitor) {
        for (int index = 0; index < marks.length; index++) {
            Mark mark = area.contains(columns[index], rows[index]) ? marks[index] : null;
            if (mark != null) {
                visitor.accept(mark);
            }
        }
    }

    /** The texels in which a mark has come, gone or changed since this was last asked. */
    Rect takeChangedArea() {
        Rect taken = changed;
        changed = Rect.EMPTY;
        return taken;
    }

    /** How many grips were in doubt when all were last known. Asking starts on the missing ones. */
    Optional<Integer> countDoubts() {
        findNext(index -> true);
        return doubtCount;
    }

    /** Starts on the next grips that are missing in an area of the sheet, unless a batch is running. */
    void findIn(Rect area) {
        findNext(index -> !places.get(index).intersection(area).isEmpty());
    }

    private void findNext(IntPredicate wanted) {
        if (busy) {
            return;
        }
        List<OpenSprite> batch = stale.stream()
                .filter(wanted)
                .limit(BATCH_SPRITES)
                .mapToObj(index -> open.open(open.sheet().sprites().get(index)))
                .toList();
        if (!batch.isEmpty()) {
            busy = true;
            overtaken.clear();
            jobs.workers().run(jobs.workers().background(), () -> find(batch), this::take, jobs::fail);
        }
    }

    private void replace(int index, @Nullable Mark mark) {
        Mark old = marks[index];
        marks[index] = mark;
        if (!Objects.equals(old, mark)) {
            Rect place = placeOf(mark);
            columns[index] = place.x();
            rows[index] = place.y();
            changed = changed.union(placeOf(old)).union(place);
        }
    }

    private static Rect placeOf(@Nullable Mark mark) {
        if (mark == null) {
            return Rect.EMPTY;
        }
        Texel at = mark.at().texel();
        return new Rect(at.x(), at.y(), 1, 1).intersection(CanvasScene.ALL);
    }

    private void outdate(int from, int to) {
        stale.set(from, to);
        overtaken.set(from, to);
    }

    private Map<Integer, Optional<Mark>> find(List<OpenSprite> batch) {
        long start = System.nanoTime();
        Map<Integer, Optional<Mark>> found = new HashMap<>();
        for (OpenSprite sprite : batch) {
            found.put(sprite.sprite().index(), markOf(sprite));
            if (System.nanoTime() - start > BATCH_NANOS) {
                break;
            }
        }
        return found;
    }

    /** A damaged file gets no mark. Its damage is told when its picture is drawn. */
    private Optional<Mark> markOf(OpenSprite sprite) {
        try {
            if (sprite.grip() == Grip.Rule.NONE || sprite.sprite().drawn().isEmpty()) {
                return Optional.empty();
            }
            Kind kind = !sprite.doubts().isEmpty()
                    ? Kind.DOUBTED
                    : sprite.settings().grip() == null ? Kind.AUTOMATIC : Kind.MANUAL;
            return Optional.of(new Mark(sprite.sprite(), layout.onSheet(sprite.sprite(), sprite.gripPoint()), kind));
        } catch (Failure damaged) {
            return Optional.empty();
        }
    }

    private void take(Map<Integer, Optional<Mark>> found) {
        found.forEach((index, mark) -> {
            if (!overtaken.get(index)) {
                replace(index, mark.orElse(null));
                doubted.set(
                        index, mark.filter(known -> known.kind == Kind.DOUBTED).isPresent());
                stale.clear(index);
            }
        });
        if (stale.isEmpty()) {
            doubtCount = Optional.of(doubted.cardinality());
        }
        busy = false;
        arrived.run();
    }
}
