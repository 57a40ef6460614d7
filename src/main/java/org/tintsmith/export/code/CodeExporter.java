package org.tintsmith.export.code;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** A target that carries presets into an engine's code, and reports how faithful each is there. */
public abstract class CodeExporter extends Exporter {
    private static final int MAX_REASONS = 3;

    private final String fileName;

    /** A target of one file. */
    protected CodeExporter(String id, String label, String fileName) {
        this(id, label, "Writes " + fileName + ".", fileName);
    }

    protected CodeExporter(String id, String label, String description, String fileName) {
        super(Family.ENGINE, id, label, description, List.of());
        this.fileName = fileName;
    }

    /** {@code presets} are the job's, in order. Those that must be baked are among them, and get no code. */
    protected abstract List<PlannedFile> files(ExportJob job, List<NamedPreset> presets);

    /**
     * Gives a judge of how close the engine comes to a preset.
     *
     * @param art the sprites that the engine will tint. With none, a preset that depends on the art cannot be called exact
     */
    public abstract Function<Recipe, Fidelity> judge(
            PresetFile.Contents presets, List<OpenSprite> art, Progress progress);

    @Override
    public final String fileName() {
        return fileName;
    }

    @Override
    public final ExportPlan plan(ExportJob job, Progress progress) {
        List<String> warnings = new ArrayList<>();
        Map<String, String> identifiers =
                Identifiers.of(job.recipes().stream().map(Recipe::name).toList(), warnings::add);
        Function<Recipe, Fidelity> judge = judge(job.presets(), job.selection().sprites(), progress);
        List<NamedPreset> presets = job.recipes().stream()
                .map(recipe ->
                        new NamedPreset(recipe, requireNonNull(identifiers.get(recipe.name())), judge.apply(recipe)))
                .toList();
        List<String> report = presets.stream().map(CodeExporter::reportLine).toList();
        List<String> leftOut = presets.stream()
                .filter(preset -> preset.fidelity().mustBeBaked())
                .map(preset -> "the preset \"" + preset.recipe().name() + "\" is left out: it "
                        + preset.fidelity().describe() + ".")
                .toList();
        warnings.addAll(leftOut);
        if (leftOut.size() == presets.size()) {
            throw new Failure("Every chosen preset must be baked, so there is nothing to write: "
                    + report.stream().limit(MAX_REASONS).collect(joining("; "))
                    + (report.size() > MAX_REASONS ? "; and more" : "")
                    + ". Bake the sheets instead.");
        }
        return new ExportPlan(files(job, presets), warnings, report);
    }

    /** Names a sprite in the reason for a verdict. */
    protected static String describe(OpenSprite sprite) {
        return "the sprite " + sprite.sheetName() + "/" + sprite.name();
    }

    private static String reportLine(NamedPreset preset) {
        String name = preset.recipe().name();
        return name + (preset.identifier().equals(name) ? "" : " (as " + preset.identifier() + ")") + ": "
                + preset.fidelity().describe();
    }
}
