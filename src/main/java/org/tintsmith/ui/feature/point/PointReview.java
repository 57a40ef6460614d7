package org.tintsmith.ui.feature.point;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.Observable;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.edit.PointEdits;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;

/**
 * Goes through the frames on which following was unsure of a point. Each frame that is kept teaches the rest, so the
 * frames that are left are looked up anew at each step.
 */
public final class PointReview {
    /** {@code show} brings a frame of the sheet on to the canvas. */
    private record Subject(String sheet, String point, Consumer<Sprite> show) {}

    private final EditorModel model;
    private final PointController points;
    private final Signal changed = new Signal();
    private Optional<Subject> subject = Optional.empty();
    private Optional<OpenSprite> shown = Optional.empty();

    PointReview(EditorModel model, PointController points) {
        this.model = model;
        this.points = points;
        Signal.onChange(this::stop, model.document.replaced(), model.options.inspector);
    }

    Observable changed() {
        return changed;
    }

    public boolean isOn() {
        return subject.isPresent();
    }

    /** In the sheet's order. */
    static List<Sprite> unsure(OpenSheet sheet, String point) {
        return PointEdits.unsureKeys(sheet.entry(), point).stream()
                .flatMap(key -> sheet.sheet().sprite(key).stream())
                .sorted(Comparator.comparingInt(Sprite::index))
                .toList();
    }

    /** Shows the first unsure frame from this one on. */
    public void start(OpenSprite frame, String point, Consumer<Sprite> show) {
        subject = Optional.of(new Subject(frame.sheetName(), point, show));
        model.options.playing.set(false);
        showFrom(frame.sprite().index());
    }

    /** Notes the frame that a panel shows. The review ends when that is another sheet's, or another point is worked on. */
    void follow(Optional<OpenSprite> frame, String point) {
        shown = frame;
        if (subject.filter(own -> !own.point.equals(point)
                        || !frame.map(OpenSprite::sheetName).equals(Optional.of(own.sheet)))
                .isPresent()) {
            stop();
        }
    }

    /** Makes the point on the shown frame the artist's own, follows again, and shows the next unsure frame. */
    public void keep() {
        subject.ifPresent(own -> shown.ifPresent(frame -> {
            if (frame.points().containsKey(own.point)) {
                points.adjust(frame, own.point, point -> point);
                points.finish(frame.owner(), own.point);
            }
            model.document.afterEdits(() -> showFrom(frame.sprite().index() + 1));
        }));
    }

    public void stop() {
        if (isOn()) {
            subject = Optional.empty();
            changed.fire();
        }
    }

    private void showFrom(int index) {
        subject.ifPresent(own -> {
            List<Sprite> left = model.library
                    .open(own.sheet)
                    .map(sheet -> unsure(sheet, own.point))
                    .orElse(List.of());
            if (left.isEmpty()) {
                model.jobs.notice().set("No frame is left to look at.");
                stop();
            } else {
                own.show.accept(left.stream()
                        .filter(frame -> frame.index() >= index)
                        .findFirst()
                        .orElse(left.get(0)));
                changed.fire();
            }
        });
    }
}
