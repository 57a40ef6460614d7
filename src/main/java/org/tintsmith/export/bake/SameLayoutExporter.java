package org.tintsmith.export.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.PageNames;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.PngOptions;
import org.tintsmith.export.Variant;
import org.tintsmith.export.VariantPngs;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** Bakes the artist's own images, with every pixel in its place. */
public final class SameLayoutExporter extends BakeExporter {

    public SameLayoutExporter() {
        super(
                "same",
                "Baked sheets, same layout",
                "Writes <sheet>_<preset>.png with every pixel in its place, so your atlas file still fits.",
                List.of(INDEXED, PngOptions.STYLE, PageNames.NAME_BY_SHEET));
    }

    @Override
    public boolean copiesOthers() {
        return true;
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        OutputFolder out = new OutputFolder(job.out());
        PngOptions options = PngOptions.of(job, job.options().get(INDEXED));
        List<PlannedFile> files = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);
            Map<Integer, List<Rect>> chosenByPage = job.selection().spritesOf(sheet).stream()
                    .map(sprite -> sprite.sprite().frame())
                    .collect(Collectors.groupingBy(
                            Frame::page,
                            Collectors.flatMapping(frame -> frame.ownAreas().stream(), Collectors.toList())));
            if (variants.stream().anyMatch(Variant::usesParts)) {
                paintWarning(job.selection(), sheet).ifPresent(warnings::add);
            }
            List<Page> pages = sheet.sheet().pages();
            for (int index = 0; index < pages.size(); index++) {
                progress.advance(index, pages.size());
                Page page = pages.get(index);
                VariantPngs pngs = VariantPngs.ofPage(sheet, index, options);
                List<Sprite> onPage = sheet.sheet().spritesOn(index);
                List<Rect> chosen = chosenByPage.getOrDefault(index, List.of());
                List<PlannedFile.Maker> makers =
                        Failure.in(sheet.entry().file(), () -> pageVariants(job, page, pngs, chosen, variants));
                for (int i = 0; i < makers.size(); i++) {
                    files.add(new PlannedFile(
                            out.file(
                                    PageNames.of(job.options(), sheet, page),
                                    "_" + variants.get(i).name(),
                                    ".png"),
                            makers.get(i),
                            new PlannedFile.Origin(sheet, onPage, variants.get(i))));
                }
            }
        }
        return new ExportPlan(files, warnings, List.of());
    }

    /** Names the chosen sprites' rectangles that another sprite shares, with other paint. */
    public static Optional<String> paintWarning(ChosenSprites selection, OpenSheet sheet) {
        List<String> clashes = new ArrayList<>();
        for (int page = 0; page < sheet.sheet().pages().size(); page++) {
            Map<Rect, OpenSprite> firsts = new HashMap<>();
            for (Sprite stored : sheet.sheet().spritesOn(page)) {
                OpenSprite sprite = sheet.open(stored);
                OpenSprite first = firsts.putIfAbsent(stored.frame().stored(), sprite);
                if (first != null
                        && !first.settings().paint().equals(sprite.settings().paint())
                        && Stream.of(first, sprite).anyMatch(selection.chosen())) {
                    clashes.add("the sprites " + selection.fullName(first) + " and " + selection.fullName(sprite)
                            + " share one rectangle and differ in paint, so that of " + selection.fullName(first)
                            + " is used.");
                }
            }
        }
        return clashes.stream()
                .findFirst()
                .map(first -> clashes.size() == 1
                        ? first
                        : first + " The same goes for " + Words.count(clashes.size() - 1L, "more sprite") + ".");
    }

    private static List<PlannedFile.Maker> pageVariants(
            ExportJob job, Page page, VariantPngs pngs, List<Rect> chosen, List<Variant> variants) {

        if (!job.selection().isPartial()) {
            return pngs.of(variants);
        }
        Picture.Retouch keepOthers = chosen.isEmpty()
                ? (y, tinted, untinted) -> System.arraycopy(untinted, 0, tinted, 0, tinted.length)
                : keepOutside(chosen, page.bounds().height());
        return variants.stream()
                .map(variant -> pngs.retouched(variant, keepOthers))
                .toList();
    }

    /** Puts back the pixels outside the rectangles. Where rectangles overlap, a pixel is still tinted only once. */
    private static Picture.Retouch keepOutside(List<Rect> rectangles, int height) {
        BitSet[] inside = new BitSet[height];
        // Rows that are alike share one set, since a large folder plans all its pages at once.
        Arrays.setAll(inside, y -> new BitSet());
        for (Rect area : rectangles) {
            IntStream.range(area.y(), area.bottom()).forEach(y -> inside[y].set(area.x(), area.right()));
        }
        for (int y = 1; y < height; y++) {
            inside[y] = inside[y].equals(inside[y - 1]) ? inside[y - 1] : inside[y];
        }
        return (y, tinted, original) -> {
            for (int x = inside[y].nextClearBit(0); x < tinted.length; x = inside[y].nextClearBit(x + 1)) {
                tinted[x] = original[x];
            }
        };
    }
}
