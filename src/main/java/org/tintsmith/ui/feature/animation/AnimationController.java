package org.tintsmith.ui.feature.animation;

import java.util.List;
import org.tintsmith.project.NamedRun;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Playback;
import org.tintsmith.ui.model.SpriteSelection;

/** Names runs of the current sheet's sprites as animations, and sets their speed. */
public record AnimationController(Jobs jobs, SpriteSelection selection, Playback playback) {
    /** Names the frames that are playing, or renames their animation. A file's own is copied under the new name. */
    public void name(String name) {
        playback.animation().ifPresent(animation -> {
            if (name.isBlank()
                    || (!name.equals(animation.name())
                            && selection.sheet().orElseThrow().animations().stream()
                                    .anyMatch(other -> other.name().equals(name)))) {
                jobs.fail(new Failure(
                        name.isBlank()
                                ? "An animation needs a name."
                                : "Another animation of this sheet is named \"" + name + "\". Choose another name."));
            } else {
                store("Name animation", animation, name, animation.cues().get(0).millis());
                playback.choose(new Animation(name, animation.cues()));
            }
        });
    }

    /** Frames that have no name yet get one, since a speed is stored with an animation. */
    public void setMillis(double millis) {
        playback.animation().ifPresent(animation -> {
            String name = animation.name().isEmpty()
                    ? UniqueNames.beside(
                            selection.sheet().orElseThrow().animations().stream()
                                    .map(Animation::name),
                            "animation")
                    : animation.name();
            store("Animation speed", animation, name, (int)
                    Math.max(1, Math.min(NamedRun.MAX_MILLIS, Math.round(millis))));
            playback.choose(new Animation(name, animation.cues()));
        });
    }

    /** Whether the current animation is the artist's, and not the file's. */
    public boolean isOwn() {
        return playback.animation()
                .filter(animation -> selection.entry().orElseThrow().animations().stream()
                        .anyMatch(run -> run.name().equals(animation.name())))
                .isPresent();
    }

    public void delete() {
        playback.animation()
                .ifPresent(animation -> selection.editSheet(
                        "Delete animation",
                        sheet -> sheet.withAnimations(sheet.animations().stream()
                                .filter(run -> !run.name().equals(animation.name()))
                                .toList())));
    }

    private void store(String label, Animation animation, String name, int millis) {
        List<Sprite> sprites = selection.sheet().orElseThrow().sheet().sprites();
        List<String> keys = animation.cues().stream()
                .map(cue -> sprites.get(cue.sprite()).key())
                .toList();
        selection.editSheet(label, sheet -> {
            int place = sheet.animations().stream().map(NamedRun::name).toList().indexOf(animation.name());
            return sheet.withAnimations(
                    place < 0
                            ? Lists.appended(sheet.animations(), new NamedRun(name, keys, millis))
                            : Lists.replaced(
                                    sheet.animations(),
                                    place,
                                    new NamedRun(
                                            name, sheet.animations().get(place).frames(), millis)));
        });
    }
}
