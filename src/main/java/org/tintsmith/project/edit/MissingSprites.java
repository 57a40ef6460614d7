package org.tintsmith.project.edit;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.detect.relink.LostKey;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.support.Failure;

/** The sprites that a project speaks of, and that their sheet does not have now. */
public final class MissingSprites {
    private MissingSprites() {}

    /** Their keys, in order. */
    public static List<String> of(Project project, OpenSheet sheet) {
        // A figure may call its item by name, so of its keys only a lost one is known to be missing.
        return Stream.of(
                        sheet.orphanedKeys().stream(),
                        sheet.entry().animations().stream().flatMap(run -> run.frames().stream()),
                        Fingerprints.listedKeys(project, sheet.entry()).stream().filter(LostKey::isLost))
                .flatMap(keys -> keys)
                .filter(key -> sheet.sheet().sprite(key).isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    /**
     * Drops their settings, and takes them out of animations, figures and outputs. It refuses if the sheet has been cut
     * in another way since it was {@code seen}.
     */
    public static Project drop(Project project, SheetEntry seen, Set<String> keys) {
        String name = seen.name();
        return project.changeSheet(name, sheet -> {
                    if (!sheet.slicing().equals(seen.slicing()) || !sheet.file().equals(seen.file())) {
                        throw new Failure("The sheet has been cut anew, so nothing was dropped.");
                    }
                    return sheet.changeSprites(keys, (key, settings) -> SpriteSettings.NONE)
                            .withAnimations(sheet.animations().stream()
                                    .map(run -> new NamedRun(run.name(), without(run.frames(), keys), run.millis()))
                                    .filter(run -> !run.frames().isEmpty())
                                    .toList());
                })
                .withFigures(project.figures().stream()
                        .map(figure -> figure.withLayers(figure.layers().stream()
                                .filter(layer -> !layer.isItem()
                                        || !layer.sheet().equals(name)
                                        || !keys.contains(layer.sprite()))
                                .toList()))
                        .toList())
                .withOutputs(project.outputs().stream()
                        .map(output -> output.change(settings ->
                                SpriteMoves.inOutput(settings, name, chosen -> Set.copyOf(without(chosen, keys)))))
                        .toList());
    }

    private static List<String> without(Collection<String> all, Set<String> dropped) {
        return all.stream().filter(key -> !dropped.contains(key)).toList();
    }
}
