package org.tintsmith.export.code;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** A target of one source file, for an engine that treats all colours alike, channel by channel. */
public abstract class ExpressionExporter extends CodeExporter {
    protected ExpressionExporter(String id, String label, String fileName) {
        super(id, label, fileName);
    }

    /** {@code tints} are a preset's steps that have an effect. */
    protected abstract Translation translate(List<Tint.PerChannel> tints);

    /** The text that declares a preset, or that says why it is left out. */
    protected abstract String entry(NamedPreset preset, String code);

    /** The whole file. */
    protected abstract String source(String entries);

    @Override
    public Function<Recipe, Fidelity> judge(PresetFile.Contents presets, List<OpenSprite> art, Progress progress) {
        return recipe -> translationOf(recipe).fidelity();
    }

    @Override
    protected final List<PlannedFile> files(ExportJob job, List<NamedPreset> presets) {
        String entries = presets.stream()
                .map(preset -> entry(preset, translationOf(preset.recipe()).code()))
                .collect(Collectors.joining());
        return List.of(PlannedFile.ofText(job.file(), source(entries)));
    }

    protected final Translation translationOf(Recipe recipe) {
        if (recipe.usesParts()) {
            return Translation.baked("a step is limited to some parts");
        }
        List<Step> steps = recipe.lower().steps().stream()
                .filter(step -> !step.isIdentity())
                .toList();
        for (Step step : steps) {
            if (step.only() != null) {
                return Translation.baked("a step is limited to some colours");
            }
            if (!(step.tint() instanceof Tint.PerChannel)) {
                return Translation.baked("the engine has no " + step.tint().op());
            }
        }
        return translate(
                steps.stream().map(step -> (Tint.PerChannel) step.tint()).toList());
    }
}
