package org.tintsmith.project.edit;

import java.util.List;
import java.util.stream.Stream;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Animation;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;

/** The edits of a sheet's animations. Editing one that the file gives, or frames with no name, stores a new one. */
public final class AnimationEdits {
    private AnimationEdits() {}

    public static SheetEntry rename(OpenSheet sheet, Animation animation, String name) {
        NamedRun run = runOf(sheet, animation);
        Names.checkRename("animation", run.name(), name, names(sheet));
        return store(sheet.entry(), run.name(), new NamedRun(name, run.frames(), run.millis()));
    }

    /** Sets the nearest time for each frame that is allowed. */
    public static SheetEntry setMillis(OpenSheet sheet, Animation animation, double millis) {
        NamedRun run = runOf(sheet, animation);
        return store(sheet.entry(), run.name(), new NamedRun(run.name(), run.frames(), allowedMillis(millis)));
    }

    public static SheetEntry remove(OpenSheet sheet, Animation animation) {
        String name = runOf(sheet, animation).name();
        return sheet.entry()
                .withAnimations(sheet.entry().animations().stream()
                        .filter(run -> !run.name().equals(name))
                        .toList());
    }

    /**
     * The stored animation of this name, or else a new one. An animation that is no longer known by its name is found by
     * its frames, since an earlier edit may have named it.
     */
    public static NamedRun runOf(OpenSheet sheet, Animation animation) {
        List<String> frames = animation.steps().stream()
                .map(step -> sheet.sheet().sprites().get(step.sprite()).key())
                .toList();
        List<NamedRun> stored = sheet.entry().animations();
        boolean known = names(sheet).anyMatch(animation.name()::equals);
        return stored.stream()
                .filter(run -> known
                        ? run.name().equals(animation.name())
                        : run.frames().equals(frames))
                .findFirst()
                .orElseGet(() -> new NamedRun(
                        animation.name().isBlank() ? UniqueNames.beside(names(sheet), "animation") : animation.name(),
                        frames,
                        allowedMillis(animation.steps().get(0).millis())));
    }

    /** A stored animation keeps its name even while none of its frames is in the sheet. */
    private static Stream<String> names(OpenSheet sheet) {
        return Stream.concat(
                        sheet.entry().animations().stream().map(NamedRun::name),
                        sheet.animations().stream().map(Animation::name))
                .distinct();
    }

    private static SheetEntry store(SheetEntry sheet, String replaced, NamedRun run) {
        List<NamedRun> runs = sheet.animations();
        int place = runs.stream().map(NamedRun::name).toList().indexOf(replaced);
        return sheet.withAnimations(place < 0 ? Lists.appended(runs, run) : Lists.replaced(runs, place, run));
    }

    private static int allowedMillis(double millis) {
        return (int) Math.max(1, Math.min(NamedRun.MAX_MILLIS, Math.round(millis)));
    }
}
