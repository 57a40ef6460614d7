package org.tintsmith.export.engine.godot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.SourceFact;
import org.tintsmith.export.atlas.Atlas;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.export.palette.PaletteShader;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.support.Lists;

/** Godot 3 and 4: materials, {@code SpriteFrames} and the palette shader. Godot 4 also gets a scene. */
public final class Godot implements Engine {
    public static final Godot VERSION_3 = new Godot(GodotSyntax.VERSION_3);
    public static final Godot VERSION_4 = new Godot(GodotSyntax.VERSION_4);

    private final GodotSyntax syntax;

    private Godot(GodotSyntax syntax) {
        this.syntax = syntax;
    }

    @Override
    public boolean isProjectFile(Path file) {
        if (!file.endsWith("project.godot")) {
            return false;
        }
        List<String> lines = new ArrayList<>();
        TextFile.forEachLine(file, lines::add);
        // Godot 3 numbers its settings 3 or 4.
        return lines.stream().anyMatch(line -> line.matches("config_version *= *[34]"))
                == (syntax == GodotSyntax.VERSION_3);
    }

    @Override
    public String label() {
        return "Godot " + syntax.version();
    }

    @Override
    public List<Exporter> targets() {
        return List.of(new GodotExporter(syntax));
    }

    @Override
    public List<AtlasFormat> atlasFormats() {
        Set<SourceFact> says = EnumSet.of(
                SourceFact.PLAY_COUNTS, SourceFact.PIVOTS, SourceFact.POINTS, SourceFact.BORDERS, SourceFact.PADDING);
        if (hasScene()) {
            says.add(SourceFact.FILTER);
        }
        return List.of(new AtlasFormat(
                syntax.engineId(), hasScene(), says, (atlas, warnings) -> atlasFiles(atlas), SpriteFramesReader::read));
    }

    private boolean hasScene() {
        return syntax == GodotSyntax.VERSION_4;
    }

    private List<PlannedFile> atlasFiles(Atlas atlas) {
        PlannedFile frames = new SpriteFrames(atlas, syntax).file();
        return hasScene() ? Lists.inserted(new GodotScene(atlas).files(frames.path()), 0, frames) : List.of(frames);
    }

    @Override
    public List<PaletteShader> paletteShaders() {
        return List.of(
                new PaletteShader(syntax.engineId(), (palettes, out) -> GodotPalette.files(syntax, palettes, out)));
    }
}
