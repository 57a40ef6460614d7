package org.tintsmith.export;

import java.nio.file.Path;
import java.util.Map;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.support.FileNames;
import org.tintsmith.tint.Preset;

/** Plans the files that carry presets into an engine, and reports how faithful each preset is there. */
public final class EngineExport {
    private EngineExport() {}

    public static Fidelity fidelity(ExportTarget target, Preset preset) {
        return switch (target) {
            case RUST -> RustTints.translate(preset).fidelity();
            case LUANTI -> LuantiModifiers.translate(preset).fidelity();
            default -> Fidelity.EXACT;
        };
    }

    static void plan(ExportJob job, ExportPlan plan) {
        Map<String, Preset> named = Identifiers.of(job.presets());
        switch (job.target()) {
            case GLSL -> plan.addText(job.file(), Shaders.glsl(named));
            case RUST -> plan.addText(job.file(), RustTints.source(named));
            case LUANTI -> plan.addText(job.file(), LuantiModifiers.source(named));
            case GODOT3, GODOT4 -> planGodot(job, plan, named);
            default -> plan.addText(job.file(), PresetFile.text(job.presets()));
        }
        named.forEach((identifier, preset) -> {
            Fidelity fidelity = fidelity(job.target(), preset);
            boolean renamed = job.target() != ExportTarget.JSON && !identifier.equals(preset.name());
            plan.report(preset.name() + (renamed ? " (as " + identifier + ")" : "") + ": " + fidelity.describe());
            if (fidelity.mustBeBaked()) {
                plan.warn("the preset \"" + preset.name() + "\" is left out: it " + fidelity.describe() + ".");
            }
        });
    }

    private static void planGodot(ExportJob job, ExportPlan plan, Map<String, Preset> named) {
        OutputFolder out = new OutputFolder(job.out());
        boolean four = job.target() == ExportTarget.GODOT4;
        named.forEach((identifier, preset) -> {
            Path shader = out.file(identifier, "", four ? ".gdshader" : ".shader");
            plan.addText(shader, Shaders.godot(preset, four));
            plan.addText(out.file(identifier, "", ".tres"), Shaders.godotMaterial(FileNames.of(shader), four));
        });
    }
}
