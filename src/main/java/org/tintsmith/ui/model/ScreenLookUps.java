package org.tintsmith.ui.model;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.ScreenColors;
import org.tintsmith.sheet.ColorProfile;

/** The look-ups that show art in its colour profile. Each is built once, in the background. */
final class ScreenLookUps {
    /** More than a screenful of thumbnails would ever have. One for sRGB takes no memory, and any other 2 MB. */
    private static final int CAPACITY = 256;

    private final Jobs jobs;
    private final Runnable arrived;
    private final Map<ColorProfile, Computed<ColorProfile, Recolor>> byProfile = new LinkedHashMap<>(16, 0.75f, true);

    ScreenLookUps(Jobs jobs, Runnable arrived) {
        this.jobs = jobs;
        this.arrived = arrived;
    }

    /** Until it has been built, the stored values show as they are. */
    Recolor of(ColorProfile profile) {
        if (profile.chunks().isEmpty() || profile.equals(ColorProfile.SRGB)) {
            return Recolor.IDENTITY;
        }
        Computed<ColorProfile, Recolor> lookUp =
                byProfile.computeIfAbsent(profile, added -> new Computed<>(jobs, ScreenColors::of, arrived));
        if (byProfile.size() > CAPACITY) {
            byProfile.remove(byProfile.keySet().iterator().next());
        }
        return lookUp.get(profile, false).orElse(Recolor.IDENTITY);
    }
}
