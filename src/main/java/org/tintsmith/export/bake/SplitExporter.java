package org.tintsmith.export.bake;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.PngOptions;
import org.tintsmith.export.Variant;
import org.tintsmith.export.VariantPngs;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Bakes each sprite to a PNG of its own. */
public final class SplitExporter extends BakeExporter {
    public SplitExporter() {
        super(
                "split",
                "Baked sprites, one PNG each",
                "Writes a PNG of each sprite in each preset, upright and untrimmed.",
                List.of(NameTemplate.NAMES, INDEXED, PngOptions.STYLE));
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        NameTemplate names = new NameTemplate(job);
        PngOptions options = PngOptions.of(job, job.options().get(INDEXED));
        Set<String> premultiplied = new LinkedHashSet<>();
        List<PlannedFile> files = new ArrayList<>();
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);

            for (OpenSprite sprite : job.selection().spritesOf(sheet)) {
                progress.advance(0, 0);
                String name = job.selection().fullName(sprite);
                List<PlannedFile.Maker> makers = Failure.in(
                        sheet.entry().file(),
                        () -> VariantPngs.ofSprite(sprite, name, options).of(variants));
                if (!options.isBare() && sprite.sprite().page().premultiplied()) {
                    premultiplied.add(sprite.sheetName());
                }
                for (int i = 0; i < makers.size(); i++) {
                    files.add(new PlannedFile(
                            names.file(sprite, variants.get(i), "", ".png"),
                            makers.get(i),
                            PlannedFile.Origin.of(sprite, variants.get(i))));
                }
            }
        }
        List<String> warnings = new ArrayList<>(names.warnings());
        premultiplied.forEach(
                sheet -> warnings.add(
                        "the sprites of \"" + sheet
                                + "\" are premultiplied, as their atlas is, and a PNG cannot say so. For straight alpha, store the PNGs as \"bare\"."));
        return new ExportPlan(files, warnings, List.of());
    }
}
