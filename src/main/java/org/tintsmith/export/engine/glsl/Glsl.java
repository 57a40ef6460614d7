package org.tintsmith.export.engine.glsl;

import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.export.palette.PaletteShader;

/** Plain OpenGL and WebGL: the presets as one function, and the palette shader. */
public final class Glsl implements Engine {
    @Override
    public String label() {
        return "Plain GLSL";
    }

    @Override
    public List<Exporter> targets() {
        return List.of(new GlslExporter());
    }

    @Override
    public List<PaletteShader> paletteShaders() {
        return List.of(new PaletteShader(
                "glsl",
                (palettes, out) -> List.of(PaletteShader.file(
                        out, ".glsl", GlslPalette.source(palettes.partNames().size())))));
    }
}
