package org.tintsmith.export.engine.retroglyph;

import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.engine.Engine;

/** The Rust library retroglyph: the presets as constants. */
public final class Retroglyph implements Engine {
    @Override
    public String label() {
        return "retroglyph";
    }

    @Override
    public List<Exporter> targets() {
        return List.of(new RustExporter());
    }
}
