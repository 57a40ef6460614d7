package org.tintsmith.export.engine.gamemaker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.Variant;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.bake.BakeExporter;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** A strip of each animation and each other sprite in each preset, and the script that sets them up in GameMaker. */
final class StripsExporter extends BakeExporter {
    private static final String SCRIPT = """
            // Sets the origins and speeds of the strips beside it. Written by Tintsmith.
            // Import the strips as sprites, and this as a script. It runs by itself when the game starts.

            // A sprite that was not imported is passed over.
            var _set_up = function(_name, _x, _y, _speed) {
                var _sprite = asset_get_index(_name);
                if (sprite_exists(_sprite)) {
                    sprite_set_offset(_sprite, _x, _y);
                    sprite_set_speed(_sprite, _speed, spritespeed_framespersecond);
                }
            };

            // Keeps the texels sharp, whatever the game's options say.
            call_later(1, time_source_units_frames, function() { gpu_set_texfilter(false); });

            """;

    StripsExporter() {
        super(
                "strips",
                "GameMaker strips",
                "Writes a strip of each animation or sprite in each preset, and a script that sets their origins and speeds.",
                List.of(AtlasOptions.BASE_NAME, NameTemplate.NAMES, AtlasOptions.PIVOTS));
    }

    @Override
    public boolean usesGrips() {
        return true;
    }

    @Override
    public boolean usesAnimations() {
        return true;
    }

    @Override
    public boolean writesEachPivot(ExportOptions options) {
        return options.text(AtlasOptions.PIVOTS).equalsIgnoreCase("each");
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        job.checkGrips();
        NameTemplate names = new NameTemplate(job);
        SheetStrips strips = new SheetStrips(job.selection(), job.options().get(AtlasOptions.PIVOTS));
        Map<String, String> ownerByName = new HashMap<>();
        List<PlannedFile> files = new ArrayList<>();
        StringBuilder script = new StringBuilder(SCRIPT);
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);
            for (Strip strip : variants.isEmpty() ? List.<Strip>of() : strips.collect(sheet, progress)) {
                for (Variant variant : variants) {
                    String name = AssetNames.of("spr", strip.name().in(names, variant));
                    claim(ownerByName, name, strip.name().describe() + " in \"" + variant.name() + "\"");
                    files.add(file(job.out(), name, strip, variant));
                    script.append("_set_up(\"%s\", %s, %s, %s);\n"
                            .formatted(
                                    name,
                                    -strip.cell().x(),
                                    -strip.cell().y(),
                                    ExportOption.plain(Math.round(strip.speed() * 1e5) / 1e5)));
                }
            }
        }
        if (files.isEmpty()) {
            throw new Failure("Every chosen sprite is empty, so there is nothing to export.");
        }
        String scriptName = AssetNames.of("scr", job.options().get(AtlasOptions.BASE_NAME) + " origins");
        files.add(PlannedFile.ofText(job.out().resolve(scriptName + ".gml"), script.toString()));
        return new ExportPlan(files, strips.warnings(), List.of()).withAnchors(strips.anchors());
    }

    private static PlannedFile file(Path out, String name, Strip strip, Variant variant) {
        return new PlannedFile(
                out.resolve(name + "_strip" + strip.cellCount() + ".png"),
                checkpoint -> Picture.of(strip.draw(variant)).png(checkpoint),
                new PlannedFile.Origin(strip.frames().get(0).owner(), strip.sources(), variant));
    }

    /** A number for the later of two would change with its neighbours, and a game's code would then show the wrong one. */
    private static void claim(Map<String, String> ownerByName, String name, String owner) {
        String earlier = ownerByName.put(name, owner);
        if (earlier != null) {
            throw new Failure("In GameMaker, " + earlier + " and " + owner + " would both be named " + name
                    + ". Rename one, or change the template for names.");
        }
    }
}
