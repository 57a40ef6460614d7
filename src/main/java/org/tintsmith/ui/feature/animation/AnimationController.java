package org.tintsmith.ui.feature.animation;

import java.util.List;
import java.util.function.BiFunction;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.AnimationEdits;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Playback;
import org.tintsmith.ui.model.SpriteSelection;

/** Names runs of the current sheet's sprites as animations, and sets their speed. */
public record AnimationController(Document document, SpriteSelection selection, Playback playback) {
    /** Names the frames that are playing, or renames their animation. A file's own is copied under the new name. */
    public void name(String name) {
        edit("Name animation", (sheet, animation) -> AnimationEdits.rename(sheet, animation, name));
    }

    /** Frames that have no name yet get one, since a speed is stored with an animation. */
    public void setMillis(double millis) {
        edit("Animation speed", (sheet, animation) -> AnimationEdits.setMillis(sheet, animation, millis));
    }

    /** Whether the current animation is the artist's, and not the file's. */
    public boolean isOwn() {
        return playback.animation()
                .filter(animation -> selection.entry().orElseThrow().animations().stream()
                        .anyMatch(run -> run.name().equals(animation.name())))
                .isPresent();
    }

    public void delete() {
        playback.animation().ifPresent(animation -> {
            Sheet cut = selection.sheet().orElseThrow().sheet();
            selection.editSheet(
                    "Delete animation", sheet -> AnimationEdits.remove(new OpenSheet(sheet, cut), animation));
        });
    }

    /** Changes the animation that is playing, and goes on playing the stored one that results. */
    private void edit(String label, BiFunction<OpenSheet, Animation, SheetEntry> change) {
        playback.animation().ifPresent(animation -> {
            OpenSheet open = selection.sheet().orElseThrow();
            String sheetName = open.entry().name();
            document.afterEdits(() -> {
                List<NamedRun> before = document.project()
                        .sheet(sheetName)
                        .map(SheetEntry::animations)
                        .orElse(List.of());
                document.edit(
                        label,
                        project -> project.changeSheet(
                                sheetName, sheet -> change.apply(new OpenSheet(sheet, open.sheet()), animation)));
                selection
                        .sheet()
                        .filter(shown -> shown.entry().name().equals(sheetName))
                        .flatMap(shown -> shown.entry().animations().stream()
                                .filter(run -> !before.contains(run))
                                .map(run -> run.in(shown.sheet()))
                                .filter(stored -> !stored.steps().isEmpty())
                                .findFirst())
                        .ifPresent(playback::choose);
            });
        });
    }
}
