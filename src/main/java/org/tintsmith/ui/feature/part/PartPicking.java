package org.tintsmith.ui.feature.part;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import org.tintsmith.detect.part.MaterialPick;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.model.ArtShades;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.ShadeCount;

/** One press of the part tool: takes a material into the current part or out of it, and follows the drag. */
public final class PartPicking {
    private static final String LABEL = "Pick material";

    private final Document document;
    private final Jobs jobs;
    private final PartSelection parts;
    private final ArtShades art;

    /** The part and all the project's parts as they were before the press, and what was found under the pointer. */
    private record Picked(String sheet, Part before, List<Part> allBefore, MaterialPick pick, int pixel) {}

    public PartPicking(Document document, Jobs jobs, PartSelection parts, ArtShades art) {
        this.document = document;
        this.jobs = jobs;
        this.parts = parts;
        this.art = art;
    }

    /**
     * Picks at a texel of the untrimmed sprite. With no current part, it makes one.
     *
     * @return takes how far to reach, with 1 for what the click took. The click and the drag are one undo step
     */
    public DoubleConsumer pick(OpenSprite sprite, Texel texel, boolean takeAway) {
        List<Sprite> sprites = ShadeCount.sample(art.workingSprites());
        Rect content = sprite.sprite().content();
        Texel at = new Texel(texel.x() - content.x(), texel.y() - content.y());
        int pixel = sprite.sprite().pixelAt(texel);
        CompletableFuture<Picked> picked = new CompletableFuture<>();
        document.endGesture();
        parts.withCurrentOrNone(current -> {
            if (current.isPresent() || !takeAway) {
                jobs.startInTurn(
                        LABEL,
                        (project, progress) -> MaterialPick.at(
                                sprites.stream().map(Sprite::pixels).toList(),
                                sprite.sprite().pixels(),
                                at,
                                progress),
                        found -> found.flatMap(pick -> start(sprite.sheetName(), current, pick, pixel))
                                .ifPresent(started -> {
                                    picked.complete(started);
                                    document.adjust(LABEL, project -> reach(project, started, 1, takeAway));
                                }));
            }
        });
        return reach -> document.adjust(
                LABEL, project -> picked.isDone() ? reach(project, picked.join(), reach, takeAway) : project);
    }

    /** Selects the part that is picked into, which is made if there is none. Empty if there is no room for another. */
    private Optional<Picked> start(String sheet, Optional<String> current, MaterialPick pick, int pixel) {
        int count = document.project().partsOn(sheet).size();
        if (current.isEmpty()) {
            document.adjust(LABEL, project -> PartEdits.add(project, sheet, Part.named(pick.suggestedName())));
        }
        Project project = document.project();
        Optional<Part> part = current.flatMap(name -> project.part(sheet, name))
                .or(() -> project.partsOn(sheet).stream().skip(count).findFirst());
        part.filter(chosen -> parts.sheet().equals(sheet) && !parts.current().equals(part))
                .ifPresent(chosen -> parts.select(chosen.name()));
        return part.map(before -> new Picked(sheet, before, project.parts(), pick, pixel));
    }

    private static Project reach(Project project, Picked picked, double reach, boolean takeAway) {
        String name = picked.before.name();
        if (project.part(picked.sheet, name).isEmpty()) {
            return project;
        }
        Project changed = PartEdits.change(
                project.withParts(picked.allBefore),
                picked.sheet,
                name,
                part -> takeAway ? picked.pick.takeFrom(part, reach) : picked.pick.addTo(part, reach));
        return takeAway ? changed : takenFromRivals(changed, picked, reach);
    }

    /** A part with a better claim on the clicked colour would leave the click with nothing to show, so it gives the material up. */
    private static Project takenFromRivals(Project project, Picked picked, double reach) {
        PartRules rules = new PartRules(project.partsOn(picked.sheet));
        String holder = rules.nameOf(rules.numberOf(picked.pixel, Mark.NONE));
        return holder.equals(picked.before.name()) || holder.equals(Part.NONE)
                ? project
                : takenFromRivals(
                        PartEdits.changeWithin(
                                project,
                                picked.sheet,
                                holder,
                                picked.before.sheets(),
                                rival -> picked.pick.takeWholeFrom(rival, reach)),
                        picked,
                        reach);
    }
}
