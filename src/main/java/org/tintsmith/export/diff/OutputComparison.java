package org.tintsmith.export.diff;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.build.PendingOutput;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Remembered;
import org.tintsmith.workspace.LoadOptions;

/** One output's files on both sides of a build, and the changes that have been found in them so far. */
final class OutputComparison {
    final PendingOutput pending;
    final FileSet before;
    final FileSet after;
    final Progress progress;

    private final Supplier<List<OpenSheet>> sheets;
    private final Set<Path> changed = new LinkedHashSet<>();
    private final Set<Path> claimed = new HashSet<>();
    private final Set<Path> shown = new HashSet<>();
    private final List<VariantChange> variants = new ArrayList<>();

    private OutputComparison(Project project, PendingOutput pending, Progress progress) {
        this.pending = pending;
        this.progress = progress;
        before = FileSet.before(pending);
        after = FileSet.after(pending);
        sheets = new Remembered<>(
                () -> ChosenSprites.load(project, pending.output().settings(), LoadOptions.NONE, progress)
                        .sheets());
        pending.files().stream().filter(pending.written()::containsKey).forEach(changed::add);
        changed.addAll(pending.removed());
    }

    static OutputDiff of(Project project, PendingOutput pending, Progress progress) {
        OutputComparison comparison = new OutputComparison(project, pending, progress);
        AtlasVariants.find(comparison);
        PaletteVariants.find(comparison);
        SheetVariants.find(comparison);
        FileVariants.find(comparison);
        return comparison.result();
    }

    /** The first call reads them. */
    List<OpenSheet> sheets() {
        return sheets.get();
    }

    boolean isChanged(Path file) {
        return changed.contains(file);
    }

    /** The changed files whose variants nobody has looked for yet. */
    List<Path> unclaimed() {
        return changed.stream().filter(file -> !claimed.contains(file)).toList();
    }

    /** Takes all the changed variants that lie in these files. If there are none, the files are listed by name. */
    void add(Collection<Path> files, List<VariantChange> found) {
        claimed.addAll(files);
        variants.addAll(found);
        if (!found.isEmpty()) {
            shown.addAll(files);
        }
    }

    Fate fateOf(Path file) {
        return Fate.of(before.has(file), after.has(file));
    }

    String nameOf(Path file) {
        return FileNames.relative(pending.folder(), file);
    }

    private OutputDiff result() {
        return new OutputDiff(
                pending.output().name(),
                variants.stream()
                        .sorted(Comparator.comparing(VariantChange::fate))
                        .toList(),
                changed.stream()
                        .filter(file -> !shown.contains(file))
                        .map(file -> new OutputDiff.FileChange(nameOf(file), fateOf(file)))
                        .toList());
    }
}
