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
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Recolors;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** What the canvas shows at this moment: the current preset, or the original, a spotlight, a flash or an animation. */
public final class Preview {
    private static final int FLASH_MILLIS = 1000;
    private static final int FLASH_RISE = 50;
    private static final int FLASH_HOLD = 110;
    private static final int FLASH_FALL = 260;

    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final Recolors recolors;
    private final ViewOptions options;
    private long millis;

    public Preview(SpriteSelection selection, PresetSelection presets, Recolors recolors, ViewOptions options) {
        this.selection = selection;
        this.presets = presets;
        this.recolors = recolors;
        this.options = options;
    }

    /** Time since playing started. */
    public long millis() {
        return millis;
    }

    void setMillis(long elapsed) {
        millis = elapsed;
    }

    /** The recolouring of the current preset, at the flash's strength if one is playing. */
    public Recolor recolor() {
        Recolor full = recolor(presets.recipe().lower());
        if (!options.flashing.get()) {
            return full;
        }
        long time = millis % FLASH_MILLIS;
        long strength =
                Math.min(255 * time / FLASH_RISE, 255 * (FLASH_RISE + FLASH_HOLD + FLASH_FALL - time) / FLASH_FALL);
        return recolors.of(Preset.ORIGINAL).toward(full, (int) Math.max(0, Math.min(255, strength)));
    }

    public Recolor recolor(Preset preset) {
        Preset shown = options.showOriginal.get() ? Preset.ORIGINAL : preset;
        return recolors.of(
                options.spotlight.get().map(color -> spotlit(shown, color)).orElse(shown));
    }

    /** The frame that is playing, or else the lead sprite. */
    public Optional<OpenSprite> sprite() {
        if (!options.playing.get()) {
            return selection.lead();
        }
        return selection
                .sheet()
                .map(open -> open.open(
                        open.sheet().sprites().get(animation(open.sheet()).spriteAt(millis))));
    }

    /** One sprite alone is no animation, so then the whole sheet plays. */
    private Animation animation(Sheet sheet) {
        int chosen = options.animation.get();
        if (chosen >= 0 && chosen < sheet.animations().size()) {
            return sheet.animations().get(chosen);
        }
        List<Sprite> frames = selection.sprites().size() > 1 ? selection.sprites() : sheet.sprites();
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
