package org.tintsmith.export.engine.gamemaker;

import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.engine.Engine;

/** GameMaker: strips, and a script that sets their origins and speeds. */
public final class GameMaker implements Engine {
    @Override
    public String label() {
        return "GameMaker";
    }

    @Override
    public List<Exporter> targets() {
        return List.of(new StripsExporter());
    }
}
