package org.tintsmith.export.engine.love;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.export.palette.PaletteShader;

/** LÖVE: the palette shader. */
public final class Love implements Engine {
    @Override
    public boolean isProjectFile(Path file) {
        return file.endsWith("main.lua");
    }

    @Override
    public String label() {
        return "LÖVE";
    }

    @Override
    public List<PaletteShader> paletteShaders() {
        return List.of(new PaletteShader(
                "love", (palettes, out) -> List.of(PaletteShader.file(out, ".lua", LovePalette.source(palettes)))));
    }
}
