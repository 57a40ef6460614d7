package org.tintsmith.ui.feature.point;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.PointEdits;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.support.Words;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SpriteSelection;

/** Places, turns, renames and follows named points. It also knows which name is being worked on. */
public final class PointController {
    public static final String FIRST_NAME = "hand";

    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final ObjectProperty<String> name = new SimpleObjectProperty<>(FIRST_NAME);

    public PointController(Document document, Jobs jobs, SpriteSelection selection) {
        this.document = document;
        this.jobs = jobs;
        this.selection = selection;
    }

    /** The name of the point that the tool places. */
    public ObjectProperty<String> name() {
        return name;
    }

    /** Changes a frame's point, as a part of a gesture. The point becomes the artist's own, and is made if it is missing. */
    public void adjust(OpenSprite frame, String point, UnaryOperator<NamedPoint> change) {
        document.adjust(label(point), project -> PointEdits.change(project, frame, point, change));
    }

    /** Adds texels to a frame's fingers or takes them away, as a part of a stroke. */
    public void paintFingers(OpenSprite frame, String point, Collection<Texel> texels, boolean added) {
        document.adjust("Paint fingers", project -> PointEdits.paintFingers(project, frame, point, texels, added));
    }

    public void resetFingers(OpenSprite frame, String point) {
        document.edit(
                "Reset fingers", project -> PointEdits.change(project, frame, point, old -> old.withFingers(null)));
    }

    /** Ends a change of a point. If other frames follow it, they follow again, in the same undo step. */
    public void finish(OpenSheet sheet, String point) {
        document.afterEdits(() -> {
            List<String> followers = document.project().sheet(sheet.entry().name()).stream()
                    .flatMap(entry -> entry.sprites().entrySet().stream())
                    .filter(sprite -> Optional.ofNullable(
                                    sprite.getValue().points().get(point))
                            .filter(found -> found.origin() != NamedPoint.Origin.PLACED)
                            .isPresent())
                    .map(Map.Entry::getKey)
                    .toList();
            if (!followers.isEmpty()) {
                follow(
                        sheet,
                        point,
                        followers.stream()
                                .flatMap(key -> sheet.sheet().sprite(key).stream())
                                .toList(),
                        false);
            }
        });
    }

    /** Carries a point to the selected frames of its sheet or, unless several are selected, to all of them. */
    public void follow(OpenSheet sheet, String point) {
        boolean some = selection.sheetName().equals(sheet.entry().name())
                && selection.sprites().size() > 1;
        follow(sheet, point, some ? selection.sprites() : sheet.sheet().sprites(), true);
    }

    /** Takes the current point off the selected sprites. One that their file gives stays. */
    public void remove() {
        String point = name.get();
        List<Sprite> sprites = selection.sprites();
        selection.editSheet(
                "Remove point",
                sheet -> SheetEdits.changeSprites(sheet, sprites, settings -> settings.withPoint(point, null)));
    }

    /** Renames the current point on every sprite of the sheet, and in the figures that hold something there. */
    public void rename(String to) {
        selection.sheet().ifPresent(sheet -> {
            String from = name.get();
            // The new name holds at once, for edits that are asked for while this one waits.
            name.set(PointEdits.isFree(sheet, to) ? to : from);
            document.edit("Rename point", project -> PointEdits.rename(project, sheet, from, to), () -> name.set(to));
        });
    }

    /** Makes up a name for the next click to place. */
    public void startNew() {
        name.set(UniqueNames.beside(Stream.concat(namesOnSheet().stream(), Stream.of(name.get())), "point"));
    }

    /** In alphabetical order. */
    public NavigableSet<String> namesOnSheet() {
        return selection.sheet().map(PointEdits::names).orElseGet(TreeSet::new);
    }

    private void follow(OpenSheet sheet, String point, List<Sprite> frames, boolean announce) {
        String sheetName = sheet.entry().name();
        jobs.startInTurn(
                label(point),
                (project, progress) -> project.changeSheet(
                        sheetName,
                        entry -> PointEdits.follow(new OpenSheet(entry, sheet.sheet()), point, frames, progress)),
                followed -> {
                    document.adjust(label(point), project -> followed);
                    if (announce) {
                        followed.sheet(sheetName).ifPresent(entry -> announce(entry, point));
                    }
                });
    }

    private void announce(SheetEntry sheet, String point) {
        int unsure = PointEdits.unsureKeys(sheet, point).size();
        jobs.notice()
                .set("Followed " + point + "."
                        + (unsure == 0
                                ? ""
                                : " It is unsure on " + Words.count(unsure, "frame")
                                        + ". Press Review to go through them."));
    }

    private static String label(String point) {
        return "Set " + point;
    }
}
