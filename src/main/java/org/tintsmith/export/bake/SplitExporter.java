package org.tintsmith.export.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
        List<String> lit = new ArrayList<>();
        List<PlannedFile> files = new ArrayList<>();
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);

            for (OpenSprite sprite : job.selection().spritesOf(sheet)) {
                progress.advance(0, 0);
                String name = job.selection().fullName(sprite);
                List<PlannedFile.Maker> makers = Failure.in(
                        sheet.entry().file(),
                        () -> VariantPngs.ofSprite(sprite, name, options).of(variants));
                if (!options.isBare() && addsLight(sprite)) {
                    lit.add(name);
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
        if (!lit.isEmpty()) {
            warnings.add(
                    "the sprite " + lit.get(0)
                            + (lit.size() == 1 ? " loses" : " and " + (lit.size() - 1) + " more lose")
                            + " the added light of a premultiplied page, which a PNG by itself cannot hold. The layout \"same\" keeps it.");
        }
        return new ExportPlan(files, warnings, List.of());
    }

    private static boolean addsLight(OpenSprite sprite) {
        return sprite.sprite()
                .light()
                .filter(light -> Arrays.stream(light.toArray()).anyMatch(added -> added != 0))
                .isPresent();
    }
}
