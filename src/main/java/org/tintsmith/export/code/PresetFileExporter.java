package org.tintsmith.export.code;

import java.util.List;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.support.Progress;

/** The presets as Tintsmith's own preset file, under their own names. */
public final class PresetFileExporter extends Exporter {
    private static final String FILE_NAME = "presets" + PresetFile.ENDING;

    public PresetFileExporter() {
        super(Family.ENGINE, "json", "Preset file (.tints.json)", "Writes " + FILE_NAME + ".", List.of());
    }

    @Override
    public String fileName() {
        return FILE_NAME;
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        List<String> report = job.recipes().stream()
                .map(recipe -> recipe.name() + ": " + Fidelity.EXACT.describe())
                .toList();
        return new ExportPlan(
                List.of(PlannedFile.ofDocument(job.file(), job.presets().text())), List.of(), report);
    }
}
