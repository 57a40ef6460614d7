package org.tintsmith.export.catalog;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.bake.ApngExporter;
import org.tintsmith.export.bake.AtlasExporter;
import org.tintsmith.export.bake.GifExporter;
import org.tintsmith.export.bake.SameLayoutExporter;
import org.tintsmith.export.bake.SplitExporter;
import org.tintsmith.export.code.PresetFileExporter;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.export.mesh.GlbExporter;
import org.tintsmith.export.mesh.ObjExporter;
import org.tintsmith.export.palette.PaletteExporter;
import org.tintsmith.export.palette.PaletteShader;
import org.tintsmith.export.table.CsvGripsExporter;
import org.tintsmith.export.table.JsonGripsExporter;
import org.tintsmith.project.ExportOption;
import org.tintsmith.support.Failure;

/** Every export target. The dialog and the command line are built from this list. */
public final class Exporters {
    static final AtlasExporter ATLAS = new AtlasExporter(
            Engines.offered(Engine::atlasFormats), Engines.describe(Engine::atlasFormats, AtlasFormat::id));
    static final PaletteExporter PALETTE = new PaletteExporter(
            Engines.offered(Engine::paletteShaders), Engines.describe(Engine::paletteShaders, PaletteShader::id));

    /** The targets that belong to no one engine. */
    static final List<Exporter> GENERAL = List.of(
            new SameLayoutExporter(),
            new SplitExporter(),
            ATLAS,
            new GifExporter(),
            new ApngExporter(),
            PALETTE,
            new GlbExporter(),
            new ObjExporter(),
            new JsonGripsExporter(),
            new CsvGripsExporter(),
            new PresetFileExporter());

    /** In the dialog's order, which is by family. The first of a family is its sub-command's default. */
    public static final List<Exporter> ALL = Stream.concat(GENERAL.stream(), Engines.offered(Engine::targets).stream())
            .sorted(Comparator.comparing(Exporter::family))
            .toList();

    private Exporters() {}

    public static Optional<Exporter> find(String id) {
        return ALL.stream().filter(exporter -> exporter.id().equals(id)).findFirst();
    }

    /** Throws a {@link Failure} if there is none. */
    public static Exporter byId(String id) {
        return find(id).orElseThrow(() ->
                new Failure("This version has no export \"" + id + "\". Choose another, or update Tintsmith."));
    }

    public static List<Exporter> of(Exporter.Family family) {
        return ALL.stream().filter(exporter -> exporter.family() == family).toList();
    }

    /** The options of these exporters, each once. */
    public static List<ExportOption<?>> optionsOf(List<Exporter> exporters) {
        Map<String, ExportOption<?>> byKey = new LinkedHashMap<>();
        exporters.forEach(exporter -> exporter.options().forEach(option -> byKey.putIfAbsent(option.key(), option)));
        return List.copyOf(byKey.values());
    }
}
