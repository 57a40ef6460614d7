package org.tintsmith.export.engine.phaser;

import java.util.List;
import java.util.Set;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.SourceFact;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.atlas.JsonAtlas;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.support.Lists;

/** Phaser: the JSON atlas, with a file of its animations. */
public final class Phaser implements Engine {
    /** One set of files serves Phaser and Pixi. */
    public static final AtlasFormat JSON_ATLAS = new AtlasFormat(
            "json",
            true,
            Set.of(
                    SourceFact.PLAY_COUNTS,
                    SourceFact.HIGH_PLAY_COUNTS,
                    SourceFact.PIVOTS,
                    SourceFact.POINTS,
                    SourceFact.BORDERS,
                    SourceFact.SCALE),
            (atlas, warnings) -> {
                List<PlannedFile> pages = new JsonAtlas(atlas, warnings).files();
                return atlas.animations().isEmpty() ? pages : Lists.appended(pages, PhaserAnimations.file(atlas));
            },
            JsonAtlasReader::read);

    @Override
    public String label() {
        return "Phaser";
    }

    @Override
    public List<AtlasFormat> atlasFormats() {
        return List.of(JSON_ATLAS);
    }
}
