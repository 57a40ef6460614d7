package org.tintsmith.export.engine.minecraft;

import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.engine.Engine;

/** Minecraft Java: a resource pack of held items. */
public final class Minecraft implements Engine {
    @Override
    public String label() {
        return "Minecraft";
    }

    @Override
    public List<Exporter> targets() {
        return List.of(new PackExporter());
    }
}
