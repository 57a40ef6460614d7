package org.tintsmith.export.engine.gamemaker;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.support.FileNames;

/** GameMaker: strips, and a script that sets their origins and speeds. */
public final class GameMaker implements Engine {
    @Override
    public boolean isProjectFile(Path file) {
        return FileNames.endsWith(file, ".yyp");
    }

    @Override
    public String label() {
        return "GameMaker";
    }

    @Override
    public List<Exporter> targets() {
        return List.of(new StripsExporter());
    }
}
