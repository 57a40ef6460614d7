package org.tintsmith.export;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Bakes that keep the artist's own images or sprites: the layouts "same" and "split". */
final class SheetBaker {
    private static final Recolor PREMULTIPLY = (from, to, count) -> {
        for (int i = 0; i < count; i++) {
            to[i] = Page.premultiply(from[i]);
        }
    };

    private final ExportJob job;
    private final ExportPlan plan;
    private final Progress progress;
    private final OutputFolder out;

    SheetBaker(ExportJob job, ExportPlan plan, Progress progress) {
        this.job = job;
        this.plan = plan;
        this.progress = progress;
        out = new OutputFolder(job.out());
    }

    void planSameLayout() {
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Recolor> recolors = job.recolors(sheet);
            Map<Integer, List<Rect>> chosenByPage = job.selection().spritesOf(sheet).stream()
                    .map(sprite -> sprite.sprite().frame())
                    .collect(
                            Collectors.groupingBy(Frame::page, Collectors.mapping(Frame::stored, Collectors.toList())));
            List<Page> pages = sheet.sheet().pages();
            for (int index = 0; index < pages.size(); index++) {
                progress.advance(index, pages.size());
                Page page = pages.get(index);
                List<Rect> chosen = chosenByPage.getOrDefault(index, List.of());
                List<ExportPlan.Maker> variants =
                        Failure.in(sheet.entry().file(), () -> pageVariants(page, chosen, recolors));
                for (int i = 0; i < variants.size(); i++) {
                    plan.addLazily(
                            out.file(page.name(), "_" + job.presets().get(i).name(), ".png"), variants.get(i));
                }
            }
        }
    }

    void planSplit() {
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Recolor> recolors = job.recolors(sheet);
            for (OpenSprite sprite : job.selection().spritesOf(sheet)) {
                progress.advance(0, 0);
                String name = job.selection().fullName(sprite);
                List<ExportPlan.Maker> variants = Failure.in(
                        sheet.entry().file(),
                        () -> Picture.of(sprite.sprite())
                                .variants(recolors, job.options().indexed(), "the sprite " + name));
                for (int i = 0; i < variants.size(); i++) {
                    plan.addLazily(out.folder(job.presets().get(i).name()).file(name, "", ".png"), variants.get(i));
                }
            }
        }
    }

    private List<ExportPlan.Maker> pageVariants(Page page, List<Rect> chosen, List<Recolor> recolors) {
        Picture picture = Picture.of(page.pixels());
        Recolor store = page.premultiplied() ? PREMULTIPLY : Recolor.IDENTITY;
        boolean indexed = job.options().indexed();
        String name = "the image " + page.name();
        if (!job.selection().isPartial()) {
            return picture.variants(
                    recolors.stream().map(recolor -> recolor.then(store)).toList(), indexed, name);
        }
        Picture.Retouch keepOthers = keepOutside(chosen, page.pixels().height());
        return recolors.stream()
                .flatMap(recolor ->
                        picture.recolored(recolor, keepOthers).variants(List.of(store), indexed, name).stream())
                .toList();
    }

    /** Puts back the pixels outside the rectangles. Where rectangles overlap, a pixel is still tinted only once. */
    private static Picture.Retouch keepOutside(List<Rect> rectangles, int height) {
        BitSet[] inside = new BitSet[height];
        Arrays.setAll(inside, y -> new BitSet());
        for (Rect area : rectangles) {
            IntStream.range(area.y(), area.bottom()).forEach(y -> inside[y].set(area.x(), area.right()));
        }
        return (y, tinted, original) -> {
            for (int x = inside[y].nextClearBit(0); x < tinted.length; x = inside[y].nextClearBit(x + 1)) {
                tinted[x] = original[x];
            }
        };
    }
}
