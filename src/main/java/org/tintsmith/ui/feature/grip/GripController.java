package org.tintsmith.ui.feature.grip;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.grip.FoundGrip;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Angles;
import org.tintsmith.support.Progress;
import org.tintsmith.ui.canvas.Snap;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.SpriteSelection;

/** Sets the grips and angles of the selected sprites. Each call is one undo step, however many are selected. */
public final class GripController {

    private static final double FINE_STEP = 0.1;
    private static final int MAX_INLINE_SPRITES = 16;

    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final ObjectProperty<Optional<SpriteSettings>> copied = new SimpleObjectProperty<>(Optional.empty());

    public GripController(Document document, Jobs jobs, SpriteSelection selection) {
        this.document = document;
        this.jobs = jobs;
        this.selection = selection;
    }

    public ReadOnlyObjectProperty<Optional<SpriteSettings>> copied() {
        return copied;
    }

    /** Starts to drag the selected grips. Empty if no sheet is open. */
    public Optional<GripDrag> startDrag() {
        return selection.lead().map(lead -> new GripDrag(document, jobs, lead, selection.sprites()));
    }

    public void setAngle(double degrees) {
        set("Set angle", settings -> settings.withAngle(Angles.normalized(degrees)));
    }

    /** Holds each selected item by its other end. */
    public void swapEnds() {
        document.endGesture();
        changeEach("Swap ends", sprite -> {
            FoundGrip found = sprite.found();
            Point now = sprite.gripPoint();
            return held(
                    sprite,
                    now.distanceTo(found.hold().point())
                                    <= now.distanceTo(found.swapped().point())
                            ? found.swapped()
                            : found.hold());
        });
        document.endGesture();
    }

    /** Makes the selected grips and angles the artist's own, as they are. */
    void keep() {
        changeEach("Keep grip", sprite -> held(sprite, new FoundGrip.Hold(sprite.gripPoint(), sprite.angle())));
    }

    public void setAlphaThreshold(@Nullable Integer alpha) {
        selection.adjustSheet("Alpha threshold", sheet -> sheet.withAlphaThreshold(alpha));
    }

    public void nudge(Texel step, boolean finely) {
        double by = finely ? FINE_STEP : Snap.TEXELS;
        movePoints("Nudge grip", point -> tidy(point.plus(step.x() * by, step.y() * by)));
    }

    public void setX(double x) {
        movePoints("Set grip x", point -> new Point(tidy(x), point.y()));
    }

    public void setY(double y) {
        movePoints("Set grip y", point -> new Point(point.x(), tidy(y)));
    }

    public void setRule(Grip.Rule rule) {
        set("Set grip", settings -> settings.withGrip(rule));
    }

    /** Leaves the grip to the sheet's default again, and the angle to the grip. */
    public void reset() {
        set("Reset grip", settings -> settings.withGrip(null).withAngle(null));
    }

    public void copy() {
        copied.set(selection.lead().map(lead -> lead.settings().withGrip(lead.grip())));
        jobs.notice().set("Copied the grip.");
    }

    public void paste() {
        copied.get()
                .ifPresent(source -> set(
                        "Paste grip",
                        settings -> settings.withGrip(source.grip()).withAngle(source.angle())));
    }

    public void setSheetDefault(Grip grip) {
        selection.editSheet("Default grip", sheet -> sheet.withGrip(grip));
    }

    private void set(String label, UnaryOperator<SpriteSettings> change) {
        List<Sprite> sprites = selection.sprites();
        selection.editSheet(label, sheet -> SheetEdits.changeSprites(sheet, sprites, change));
    }

    private static SpriteSettings held(OpenSprite sprite, FoundGrip.Hold hold) {
        return sprite.settings().withGrip(new Grip.At(hold.point())).withAngle(hold.angle());
    }

    private void movePoints(String label, UnaryOperator<Point> move) {
        changeEach(label, sprite -> sprite.settings().withGrip(new Grip.At(move.apply(sprite.gripPoint()))));
    }

    /** Each sprite's present point is needed, and for many or large sprites that is measured in the background. */
    private void changeEach(String label, Function<OpenSprite, SpriteSettings> change) {
        selection.sheet().ifPresent(open -> {
            List<Sprite> sprites = selection.sprites();
            BiFunction<Project, Progress, Project> work =
                    (project, progress) -> project.changeSheet(open.entry().name(), entry -> {
                        OpenSheet now = new OpenSheet(entry, open.sheet());
                        Map<String, SpriteSettings> changed = new HashMap<>();
                        for (Sprite sprite : sprites) {
                            progress.advance(changed.size(), sprites.size());
                            changed.put(sprite.key(), change.apply(now.open(sprite)));
                        }
                        return entry.changeSprites(changed.keySet(), changed::getOrDefault);
                    });
            if (areQuick(open, sprites)) {
                document.adjust(label, project -> work.apply(project, Progress.NONE));
            } else {
                jobs.adjust(label, work);
            }
        });
    }

    /** Whether the grips of all these sprites may be found on the JavaFX thread. */
    static boolean areQuick(OpenSheet sheet, List<Sprite> sprites) {
        return sprites.size() <= MAX_INLINE_SPRITES
                && sprites.stream().map(sheet::open).allMatch(Shapes::isQuick);
    }

    static Point tidy(Point point) {
        return new Point(tidy(point.x()), tidy(point.y()));
    }

    /** Rounds away floating-point error, as in 0.30000000000000004. */
    static double tidy(double value) {
        return Math.rint(value * 1e6) / 1e6;
    }
}
