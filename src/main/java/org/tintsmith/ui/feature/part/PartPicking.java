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

    /** The part as it was before the press, and what was found under the pointer. */
    private record Picked(Part before, MaterialPick pick) {}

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
                        found -> found.flatMap(pick -> start(current, pick)).ifPresent(started -> {
                            picked.complete(started);
                            document.adjust(LABEL, project -> {
                                Project taken = reach(project, started, 1, takeAway);
                                return takeAway ? taken : aheadOfRival(taken, started.before.name(), pixel);
                            });
                        }));
            }
        });
        return reach -> document.adjust(
                LABEL, project -> picked.isDone() ? reach(project, picked.join(), reach, takeAway) : project);
    }

    /** Selects the part that is picked into, which is made if there is none. Empty if there is no room for another. */
    private Optional<Picked> start(Optional<String> current, MaterialPick pick) {
        int count = parts.all().size();
        if (current.isEmpty()) {
            document.adjust(LABEL, project -> PartEdits.add(project, Part.named(pick.suggestedName())));
        }
        Optional<Part> part = current.flatMap(document.project()::part)
                .or(() -> parts.all().stream().skip(count).findFirst());
        part.ifPresent(chosen -> parts.select(chosen.name()));
        return part.map(before -> new Picked(before, pick));
    }

    private static Project reach(Project project, Picked picked, double reach, boolean takeAway) {
        return PartEdits.change(
                project,
                picked.before.name(),
                part -> takeAway
                        ? picked.pick.takeFrom(picked.before, reach)
                        : picked.pick.addTo(picked.before, reach));
    }

    /** An earlier part that holds the clicked colour would leave the click with nothing to show. */
    private static Project aheadOfRival(Project project, String name, int pixel) {
        int holder = new PartRules(project.parts()).numberOf(pixel, Mark.NONE) - 1;
        int own = project.part(name).map(project.parts()::indexOf).orElse(-1);
        return holder >= 0 && holder < own ? PartEdits.move(project, name, holder) : project;
    }
}
