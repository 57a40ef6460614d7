package org.tintsmith.export.engine.pixi;

import java.util.List;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.export.engine.phaser.Phaser;
import org.tintsmith.export.palette.PaletteShader;

/** Pixi: the JSON atlas that Phaser reads too, and the palette shader. */
public final class Pixi implements Engine {
    @Override
    public String label() {
        return "Pixi";
    }

    @Override
    public List<AtlasFormat> atlasFormats() {
        return List.of(Phaser.JSON_ATLAS);
    }

    @Override
    public List<PaletteShader> paletteShaders() {
        return List.of(new PaletteShader(
                "pixi",
                (palettes, out) -> List.of(PaletteShader.file(
                        out, ".js", PixiPalette.source(palettes.partNames().size())))));
    }
}
