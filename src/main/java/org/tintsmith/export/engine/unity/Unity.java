package org.tintsmith.export.engine.unity;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.tintsmith.export.SourceFact;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.export.palette.PaletteShader;

/** Unity: sprites and clips with their import settings, and the palette shader. */
public final class Unity implements Engine {
    private static final String ID = "unity";

    @Override
    public boolean isProjectFile(Path file) {
        return file.endsWith("ProjectSettings") && Files.exists(file.resolve("ProjectVersion.txt"));
    }

    @Override
    public String label() {
        return "Unity";
    }

    @Override
    public List<AtlasFormat> atlasFormats() {
        return List.of(new AtlasFormat(
                ID,
                true,
                Set.of(
                        SourceFact.PLAY_COUNTS,
                        SourceFact.PIVOTS,
                        SourceFact.POINTS,
                        SourceFact.BORDERS,
                        SourceFact.FILTER,
                        SourceFact.WRAP),
                UnityAtlas::files,
                PointsTable::read));
    }

    @Override
    public List<PaletteShader> paletteShaders() {
        return List.of(new PaletteShader(ID, UnityPalette::plan));
    }
}
