package org.tintsmith.ui.shape;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SpriteSelection;

/** Sets the grips and names of the selected sprites. Each call is one undo step, however many are selected. */
public final class GripController {
    private static final double SNAP = 0.5;
    private static final double FINE_STEP = 0.1;
    private static final int MAX_INLINE_SPRITES = 500;

    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final ObjectProperty<Optional<Grip>> copied = new SimpleObjectProperty<>(Optional.empty());

    public GripController(Document document, Jobs jobs, SpriteSelection selection) {
        this.document = document;
        this.jobs = jobs;
        this.selection = selection;
    }

    public ReadOnlyObjectProperty<Optional<Grip>> copied() {
        return copied;
    }

    /** Moves the lead sprite's grip, to the nearest half texel unless {@code freely}. */
    public void dragTo(Point point, boolean freely) {
        double grain = freely ? 100 : 1 / SNAP;
        Grip grip = new Grip.At(new Point(Math.rint(point.x() * grain) / grain, Math.rint(point.y() * grain) / grain));
        selection
                .lead()
                .ifPresent(lead -> selection.adjustSheet(
                        "Move grip",
                        sheet -> sheet.changeSprites(
                                List.of(lead.sprite().key()), (key, settings) -> settings.withGrip(grip))));
    }

    public void nudge(Texel step, boolean finely) {
        double by = finely ? FINE_STEP : SNAP;
        movePoints("Nudge grip", point -> new Point(tidy(point.x() + step.x() * by), tidy(point.y() + step.y() * by)));
    }

    public void setX(double x) {
        movePoints("Set grip x", point -> new Point(tidy(x), point.y()));
    }

    public void setY(double y) {
        movePoints("Set grip y", point -> new Point(point.x(), tidy(y)));
    }

    public void setRule(Grip.Rule rule) {
        set("Set grip", rule);
    }

    /** Leaves the grip to the sheet's default again. */
    public void reset() {
        set("Reset grip", null);
    }

    public void copy() {
        copied.set(selection.lead().map(OpenSprite::grip));
        jobs.notice().set("Copied the grip.");
    }

    public void paste() {
        copied.get().ifPresent(grip -> set("Paste grip", grip));
    }

    public void setSheetDefault(Grip grip) {
        selection.editSheet("Default grip", sheet -> sheet.withGrip(grip));
    }

    /** A blank name gives the lead sprite its own back. */
    public void rename(String name) {
        selection.lead().ifPresent(lead -> {
            String own = lead.sprite().frame().name();
            String wanted = name.isBlank() ? own : name;
            if (lead.owner().sprites().stream()
                    .anyMatch(other -> !other.equals(lead) && other.name().equals(wanted))) {
                jobs.fail(
                        new Failure("Another sprite of this sheet is named \"" + wanted + "\". Choose another name."));
                return;
            }
            selection.editSheet(
                    "Rename sprite",
                    sheet -> sheet.changeSprites(
                            List.of(lead.sprite().key()),
                            (key, settings) -> settings.withName(wanted.equals(own) ? null : wanted)));
        });
    }

    private void set(String label, @Nullable Grip grip) {
        List<String> keys = selection.sprites().stream().map(Sprite::key).toList();
        selection.editSheet(label, sheet -> sheet.changeSprites(keys, (key, settings) -> settings.withGrip(grip)));
    }

    /** Each sprite's present point is needed, and for many or large sprites that is measured in the background. */
    private void movePoints(String label, UnaryOperator<Point> move) {
        selection.sheet().ifPresent(open -> {
            List<Sprite> sprites = selection.sprites();
            BiFunction<Project, Progress, Project> work =
                    (project, progress) -> project.changeSheet(open.entry().name(), entry -> {
                        OpenSheet now = new OpenSheet(entry, open.sheet());
                        Map<String, Grip> grips = new HashMap<>();
                        for (Sprite sprite : sprites) {
                            progress.advance(grips.size(), sprites.size());
                            grips.put(
                                    sprite.key(),
                                    new Grip.At(move.apply(now.open(sprite).gripPoint())));
                        }
                        return entry.changeSprites(
                                grips.keySet(), (key, settings) -> settings.withGrip(grips.get(key)));
                    });
            if (sprites.size() <= MAX_INLINE_SPRITES && sprites.stream().allMatch(Sprite::isShapeReady)) {
                document.adjust(label, project -> work.apply(project, Progress.NONE));
            } else {
                jobs.adjust(label, work);
            }
        });
    }

    /** Keeps tenths from growing a tail of binary rounding. */
    private static double tidy(double value) {
        return Math.rint(value * 1e6) / 1e6;
    }
}
