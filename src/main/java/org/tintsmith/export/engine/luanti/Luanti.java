package org.tintsmith.export.engine.luanti;

import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.engine.Engine;

/** Luanti: the presets as texture modifiers. */
public final class Luanti implements Engine {
    @Override
    public String label() {
        return "Luanti";
    }

    @Override
    public List<Exporter> targets() {
        return List.of(new LuantiExporter());
    }
}
