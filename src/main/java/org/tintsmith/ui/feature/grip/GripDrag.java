package org.tintsmith.ui.feature.grip;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Angles;
import org.tintsmith.support.Progress;
import org.tintsmith.ui.canvas.Snap;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;

/** One drag of the lead sprite's grip or knob, which the other selected sprites follow by as much. It is one undo step. */
public final class GripDrag {
    /** A sprite as it was before the drag. */
    private record Start(SpriteSettings settings, Point point, double angle) {}

    /** Gives a sprite's new settings. */
    private interface Change {
        SpriteSettings of(Start sprite, Start lead);
    }

    private final Document document;
    private final OpenSprite lead;

    /** By key. It is empty until the sprites have been measured, and stays so if that is cancelled. */
    private Map<String, Start> starts = Map.of();

    private @Nullable Change latest;

    GripDrag(Document document, Jobs jobs, OpenSprite lead, List<Sprite> sprites) {
        this.document = document;
        this.lead = lead;

        BiFunction<Project, Progress, Map<String, Start>> measure = (project, progress) -> {
            Map<String, Start> found = new HashMap<>();
            project.sheet(lead.sheetName()).ifPresent(entry -> {
                OpenSheet sheet = new OpenSheet(entry, lead.owner().sheet());
                for (Sprite each : sprites) {
                    progress.advance(found.size(), sprites.size());
                    OpenSprite sprite = sheet.open(each);
                    found.put(each.key(), new Start(sprite.settings(), sprite.gripPoint(), sprite.angle()));
                }
            });
            return found;
        };
        if (GripController.areQuick(lead.owner(), sprites)) {
            document.afterEdits(() -> starts = measure.apply(document.project(), Progress.NONE));
        } else {
            jobs.startInTurn("Finding the grips", measure, found -> starts = found);
        }
    }

    /** Puts the lead's grip at the nearest half texel, unless {@code freely}. The others move by half texels too. */
    public void moveTo(Point point, boolean freely) {
        Point target = Snap.point(point, freely);
        adjust("Move grip", (sprite, first) -> {
            Point by = Snap.point(target.plus(-first.point.x(), -first.point.y()), freely);
            Point moved =
                    sprite.point.equals(first.point) ? target : GripController.tidy(sprite.point.plus(by.x(), by.y()));
            return moved.equals(sprite.point) ? sprite.settings : sprite.settings.withGrip(new Grip.At(moved));
        });
    }

    public void turnTo(double degrees) {
        adjust("Turn grip", (sprite, first) -> {
            double turned = Angles.normalized(GripController.tidy(sprite.angle + degrees - first.angle));
            return turned == sprite.angle ? sprite.settings : sprite.settings.withAngle(turned);
        });
    }

    /** Of the moves that have waited for the measuring, only the last is made. */
    private void adjust(String label, Change change) {
        latest = change;
        document.afterEdits(() -> {
            Start first = starts.get(lead.sprite().key());
            if (first != null && change.equals(latest)) {
                document.adjust(
                        label,
                        project -> project.changeSheet(
                                lead.sheetName(),
                                entry -> entry.changeSprites(
                                        starts.keySet(),
                                        (key, old) -> change.of(requireNonNull(starts.get(key)), first))));
            }
        });
    }
}
