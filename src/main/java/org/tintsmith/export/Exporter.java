package org.tintsmith.export;

import java.util.ArrayList;
import java.util.List;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Progress;

/** One export target. To add one, extend this class and name it in {@code Exporters.ALL}. */
public abstract class Exporter {
    /** Every target that uses presets has this option. */
    public static final ExportOption<Boolean> ALLOW_UNKNOWN = ExportOption.flag(
            "allowUnknown",
            "--allow-unknown",
            "Skip steps that this version does not know",
            "Let unknown ops pass, as doing nothing.",
            false);

    /** Every target that uses sprites has this option. */
    public static final ExportOption<Boolean> KEEP_GOING = ExportOption.flag(
            "keepGoing",
            "--keep-going",
            "Skip damaged files",
            "Go on without the files of a folder that cannot be read.",
            false);

    /** Every target that tints sprites has this option. */
    public static final ExportOption<Boolean> ORIGINAL = ExportOption.flag(
            "original",
            "--original",
            "Also the art as it is drawn",
            "Also make every sheet as it is drawn, as the preset \"original\".",
            false);

    /** Targets that share a sub-command: {@code bake}, {@code mesh}, {@code grips} and {@code export}. */
    public enum Family {
        BAKE,
        MESH,
        GRIPS,
        ENGINE
    }

    private final Family family;
    private final String id;
    private final String label;
    private final String description;
    private final List<ExportOption<?>> ownOptions;

    /** The id is stored in projects. The label and the description are shown in the dialog. */
    protected Exporter(Family family, String id, String label, String description, List<ExportOption<?>> ownOptions) {
        this.family = family;
        this.id = id;
        this.label = label;
        this.description = description;
        this.ownOptions = ownOptions;
    }

    public final Family family() {
        return family;
    }

    public final String id() {
        return id;
    }

    public final String label() {
        return label;
    }

    public final String description() {
        return description;
    }

    public final List<ExportOption<?>> options() {
        List<ExportOption<?>> options = new ArrayList<>(ownOptions);
        if (usesSprites() && usesPresets()) {
            options.add(ORIGINAL);
        }
        if (usesSprites()) {
            options.add(KEEP_GOING);
        }
        if (usesPresets()) {
            options.add(ALLOW_UNKNOWN);
        }
        return List.copyOf(options);
    }

    public final boolean usesSprites() {
        return family != Family.ENGINE;
    }

    public final boolean usesPresets() {
        return family != Family.GRIPS;
    }

    /** What selects it in its sub-command, such as the value of {@code --layout}. */
    public String selector() {
        return id;
    }

    /** For a target of one file, its name when only a folder is given. Empty for a target that fills a folder. */
    public String fileName() {
        return "";
    }

    /** Whether it writes the sprites that are not chosen too, as they are. */
    public boolean copiesOthers() {
        return false;
    }

    /** Whether a file with an origin depends on its sprites' grips, angles and points. */
    public boolean usesGrips() {
        return family == Family.MESH;
    }

    /** Whether a file with an origin depends on the animations that its sprites are in. */
    public boolean usesAnimations() {
        return false;
    }

    /** Whether each file plays one animation, and so counts as one variant. */
    public boolean makesFilms() {
        return false;
    }

    /** Whether the engine will put each frame of an animation on that frame's own grip. */
    public boolean writesEachPivot(ExportOptions options) {
        return false;
    }

    /** Whether a job must open the chosen sheets. A target that writes no sprites may still judge its presets on them. */
    public boolean readsArt(Project project, List<Recipe> recipes) {
        return usesSprites();
    }

    /** Works out the files, and writes nothing. {@link ExportJob#plan} has checked the job. */
    public abstract ExportPlan plan(ExportJob job, Progress progress);
}
