package org.tintsmith.export.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.Variant;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Bakes the artist's own images, with every pixel in its place. */
public final class SameLayoutExporter extends BakeExporter {
    private static final Recolor PREMULTIPLY = (from, to, count) -> {
        for (int i = 0; i < count; i++) {
            to[i] = Page.premultiply(from[i]);
        }
    };

    public SameLayoutExporter() {
        super(
                "same",
                "Baked sheets, same layout",
                "Writes <image>_<preset>.png with every pixel in its place, so your atlas file still fits.",
                List.of(INDEXED));
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        OutputFolder out = new OutputFolder(job.out());
        List<PlannedFile> files = new ArrayList<>();
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);
            Map<Integer, List<Rect>> chosenByPage = job.selection().spritesOf(sheet).stream()
                    .map(sprite -> sprite.sprite().frame())
                    .collect(
                            Collectors.groupingBy(Frame::page, Collectors.mapping(Frame::stored, Collectors.toList())));
            List<Page> pages = sheet.sheet().pages();
            for (int index = 0; index < pages.size(); index++) {
                progress.advance(index, pages.size());
                Page page = pages.get(index);
                List<Rect> chosen = chosenByPage.getOrDefault(index, List.of());
                List<PlannedFile.Maker> makers = Failure.in(
                        sheet.entry().file(), () -> pageVariants(job, page, chosen, Variant.recolors(variants)));
                for (int i = 0; i < makers.size(); i++) {
                    files.add(new PlannedFile(
                            out.file(page.name(), "_" + variants.get(i).name(), ".png"), makers.get(i)));
                }
            }
        }
        return ExportPlan.of(files);
    }

    private static List<PlannedFile.Maker> pageVariants(
            ExportJob job, Page page, List<Rect> chosen, List<Recolor> recolors) {
        Picture picture = Picture.of(page.pixels());
        Recolor store = page.premultiplied() ? PREMULTIPLY : Recolor.IDENTITY;
        boolean indexed = job.options().get(INDEXED);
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
