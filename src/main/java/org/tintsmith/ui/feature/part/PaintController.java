package org.tintsmith.ui.feature.part;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.part.FloodFill;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.PartEdits;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Words;
import org.tintsmith.ui.canvas.Brush;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.SpriteSelection;

/** Paints the current part on sprites, where colour cannot settle it. */
public final class PaintController {
    /** What a stroke does to a texel. */
    public enum Ink {
        /** Puts it in the current part. */
        PART,
        /** Keeps it out of every part. */
        NO_PART,
        /** Leaves it to its colour again. */
        ERASE
    }

    private final Document document;
    private final Jobs jobs;
    private final SpriteSelection selection;
    private final PartSelection parts;

    public PaintController(Document document, Jobs jobs, SpriteSelection selection, PartSelection parts) {
        this.document = document;
        this.jobs = jobs;
        this.selection = selection;
        this.parts = parts;
    }

    /** A stretch of a stroke, with a square brush. Clear texels take no paint. The whole stroke is one undo step. */
    public void stroke(OpenSprite sprite, Texel from, Texel to, int size, Ink ink) {
        Set<Texel> texels = new Brush(size).stroke(from, to, sprite.sprite().bounds());
        texels.removeIf(texel -> ink != Ink.ERASE && Argb.alpha(sprite.sprite().pixelAt(texel)) == 0);
        withPart(
                ink,
                part -> document.adjust(
                        ink == Ink.ERASE ? "Erase paint" : "Paint",
                        project -> PartEdits.paint(project, sprite, texels, part)));
    }

    /** Paints the texels of like colour that hang together with this one. */
    public void fill(OpenSprite sprite, Texel start, Ink ink) {
        Rect content = sprite.sprite().content();
        if (content.contains(start.x(), start.y())) {
            withPart(
                    ink,
                    part -> jobs.edit("Fill", (project, progress) -> {
                        List<Texel> texels = FloodFill.from(
                                        sprite.sprite().pixels(),
                                        new Texel(start.x() - content.x(), start.y() - content.y()),
                                        1)
                                .stream()
                                .map(texel -> new Texel(texel.x() + content.x(), texel.y() + content.y()))
                                .toList();
                        return PartEdits.paint(project, sprite, texels, part);
                    }));
        }
    }

    /** Gives the other selected sprites the lead's paint, in place of their own. */
    public void copyToSelected() {
        selection
                .lead()
                .ifPresent(lead -> set(
                        "Copy paint",
                        sheet -> sheet.settingsOf(lead.sprite().key()).paint()));
        jobs.notice()
                .set("Copied the paint to " + Words.count(selection.sprites().size() - 1, "sprite") + ".");
    }

    public void clearSelected() {
        set("Clear paint", sheet -> Paint.NONE);
    }

    private void set(String label, Function<SheetEntry, Paint> paint) {
        List<Sprite> sprites = selection.sprites();
        selection.editSheet(
                label,
                sheet -> SheetEdits.changeSprites(sheet, sprites, settings -> settings.withPaint(paint.apply(sheet))));
    }

    /** Gives {@code painting} the part to paint with. With no current part it starts one, in the stroke's own undo step. */
    private void withPart(Ink ink, Consumer<@Nullable String> painting) {
        if (ink != Ink.PART) {
            painting.accept(ink == Ink.ERASE ? null : Part.NONE);
            return;
        }
        String sheet = parts.sheet();
        parts.withCurrentOrNone(current -> current.ifPresentOrElse(
                painting,
                () -> document.adjust("Paint", project -> PartEdits.add(project, sheet, Part.named("part")), () -> {
                    String added = parts.all().get(parts.all().size() - 1).name();
                    parts.select(added);
                    painting.accept(added);
                })));
    }
}
