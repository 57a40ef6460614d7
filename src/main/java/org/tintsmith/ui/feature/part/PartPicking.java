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
import org.tintsmith.project.PartEdits;
import org.tintsmith.project.Project;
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
        Optional<String> current = parts.current().map(Part::name);
        if (current.isEmpty() && takeAway) {
            return reach -> {};
        }
        List<Sprite> sprites = ShadeCount.sample(art.workingSprites());
        Rect content = sprite.sprite().content();
        Texel at = new Texel(texel.x() - content.x(), texel.y() - content.y());
        int pixel = sprite.sprite().pixelAt(texel);
        CompletableFuture<Optional<Picked>> picked = new CompletableFuture<>();
        document.endGesture();
        jobs.adjust(
                LABEL,
                (project, progress) -> MaterialPick.at(
                                sprites.stream().map(Sprite::pixels).toList(),
                                sprite.sprite().pixels(),
                                at,
                                progress)
                        .map(pick -> {
                            Project withPart = current.flatMap(project::part).isPresent()
                                    ? project
                                    : PartEdits.add(project, Part.named(pick.suggestedName()));
                            Part part = current.flatMap(project::part)
                                    .orElse(withPart.parts()
                                            .get(withPart.parts().size() - 1));
                            picked.complete(Optional.of(new Picked(part, pick)));
                            Project taken = reach(withPart, new Picked(part, pick), 1, takeAway);
                            return takeAway ? taken : aheadOfRival(taken, part.name(), pixel);
                        })
                        .orElse(project));
        document.afterEdits(
                () -> picked.getNow(Optional.empty()).ifPresent(found -> parts.select(found.before.name())));
        return reach -> document.adjust(
                LABEL,
                project -> picked.getNow(Optional.empty())
                        .map(found -> reach(project, found, reach, takeAway))
                        .orElse(project));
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
