package org.tintsmith.export.code;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.PlannedFile;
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

    /** {@code presets} are the job's, in order, by their identifiers. */
    protected abstract List<PlannedFile> files(ExportJob job, Map<String, Recipe> presets);

    @Override
    public final String fileName() {
        return fileName;
    }

    @Override
    public final ExportPlan plan(ExportJob job, Progress progress) {
        Map<String, Recipe> named = Identifiers.of(job.recipes());
        List<String> warnings = new ArrayList<>();
        List<String> report = new ArrayList<>();
        Iterator<String> identifiers = named.keySet().iterator();
        for (Recipe recipe : job.recipes()) {
            String identifier = identifiers.next();
            Fidelity fidelity = fidelity(recipe, job.presets().parts(), job.painted());
            report.add(recipe.name() + (identifier.equals(recipe.name()) ? "" : " (as " + identifier + ")") + ": "
                    + fidelity.describe());
            if (fidelity.mustBeBaked()) {
                warnings.add("the preset \"" + recipe.name() + "\" is left out: it " + fidelity.describe() + ".");
            }
        }
        if (warnings.size() == job.recipes().size()) {
            throw new Failure("Every chosen preset must be baked, so there is nothing to write: "
                    + report.stream().limit(MAX_REASONS).collect(joining("; "))
                    + (report.size() > MAX_REASONS ? "; and more" : "")
                    + ". Bake the sheets instead.");
        }
        return new ExportPlan(files(job, named), warnings, report);
    }
}
