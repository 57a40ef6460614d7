package org.tintsmith.export.engine.libgdx;

import java.util.List;
import java.util.Set;
import org.tintsmith.export.SourceFact;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.engine.Engine;

/** libGDX: its own atlas format. */
public final class Libgdx implements Engine {
    @Override
    public String label() {
        return "libGDX";
    }

    @Override
    public List<AtlasFormat> atlasFormats() {
        return List.of(new AtlasFormat(
                "libgdx",
                false,
                Set.of(SourceFact.BORDERS, SourceFact.PADDING, SourceFact.FILTER, SourceFact.WRAP),
                (atlas, warnings) -> List.of(new LibgdxAtlas(atlas, warnings).file()),
                LibgdxAtlasReader::read));
    }
}
