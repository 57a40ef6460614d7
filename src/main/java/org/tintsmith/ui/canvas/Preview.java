package org.tintsmith.ui.canvas;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.ViewMode;

/** What the canvas shows at this moment: the current preset, or the original, a spotlight, a flash or an animation. */
final class Preview {
    private static final int FLASH_MILLIS = 1000;
    private static final int FLASH_RISE = 50;
    private static final int FLASH_HOLD = 110;
    private static final int FLASH_FALL = 260;

    private final EditorModel model;
    private long millis;

    Preview(EditorModel model) {
        this.model = model;
    }

    /** Time since playing started. */
    long millis() {
        return millis;
    }

    void setMillis(long elapsed) {
        millis = elapsed;
    }

    /** The recolouring of the current preset, at the flash's strength if one is playing. */
    Recolor recolor() {
        Recolor full = recolor(model.presets.preset());
        if (!model.view.flashing.get()) {
            return full;
        }
        long time = millis % FLASH_MILLIS;
        long strength =
                Math.min(255 * time / FLASH_RISE, 255 * (FLASH_RISE + FLASH_HOLD + FLASH_FALL - time) / FLASH_FALL);
        return model.recolor(Preset.ORIGINAL).toward(full, (int) Math.max(0, Math.min(255, strength)));
    }

    Recolor recolor(Preset preset) {
        Preset shown =
                model.view.showOriginal.get() || (model.view.slicing.get() && model.view.mode.get() == ViewMode.SHEET)
                        ? Preset.ORIGINAL
                        : preset;
        return model.recolor(
                model.view.spotlight.get().map(color -> spotlit(shown, color)).orElse(shown));
    }

    /** The frame that is playing, or else the lead sprite. */
    Optional<OpenSprite> sprite() {
        if (!model.view.playing.get()) {
            return model.sprites.lead();
        }
        return model.sprites
                .sheet()
                .map(open -> open.open(
                        open.sheet().sprites().get(animation(open.sheet()).spriteAt(millis))));
    }

    /** One sprite alone is no animation, so then the whole sheet plays. */
    private Animation animation(Sheet sheet) {
        int chosen = model.view.animation.get();
        if (chosen >= 0 && chosen < sheet.animations().size()) {
            return sheet.animations().get(chosen);
        }
        List<Sprite> frames = model.sprites.sprites().size() > 1 ? model.sprites.sprites() : sheet.sprites();
        return new Animation(
                "",
                frames.stream()
                        .map(frame ->
                                new Animation.Cue(frame.index(), frame.frame().millis()))
                        .toList());
    }

    private static Preset spotlit(Preset preset, Rgb color) {
        List<Step> dimmed = Lists.appended(preset.steps(), new Step(Tint.mix(Rgb.of(0x202024), 150)));
        return preset.withSteps(Lists.appended(dimmed, new Step(Tint.mix(Rgb.of(0xfff27a), 255), Set.of(color))));
    }
}
