package org.tintsmith.project;

import com.google.common.collect.ForwardingMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tintsmith.part.Paint;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.PersistentMap;

/**
 * A sheet's sprite settings by key. Versions of a project share the entries that are the same, so the undo history
 * stays small. It keeps count of the parts that are painted, so nobody walks it to learn them.
 */
final class SpriteSettingsMap extends ForwardingMap<String, SpriteSettings> {
    private static final SpriteSettingsMap EMPTY = new SpriteSettingsMap(PersistentMap.copyOf(Map.of()), Map.of());

    private final PersistentMap<String, SpriteSettings> settings;
    private final Map<String, Integer> runsByPart;

    private SpriteSettingsMap(PersistentMap<String, SpriteSettings> settings, Map<String, Integer> runsByPart) {
        this.settings = settings;
        this.runsByPart = runsByPart;
    }

    static SpriteSettingsMap copyOf(Map<String, SpriteSettings> map) {
        if (map instanceof SpriteSettingsMap own) {
            return own;
        }
        SpriteSettingsMap copy = EMPTY;
        for (Map.Entry<String, SpriteSettings> entry : map.entrySet()) {
            copy = copy.with(entry.getKey(), entry.getValue());
        }
        return copy;
    }

    /** A copy in which the key has these settings. Null removes the key. */
    SpriteSettingsMap with(String key, @Nullable SpriteSettings value) {
        Paint before = settings.getOrDefault(key, SpriteSettings.NONE).paint();
        Paint after = value == null ? Paint.NONE : value.paint();
        if (before.equals(after)) {
            return new SpriteSettingsMap(settings.with(key, value), runsByPart);
        }
        Map<String, Integer> counts = new HashMap<>(runsByPart);
        before.runs().forEach(run -> counts.merge(run.part(), -1, Integer::sum));
        after.runs().forEach(run -> counts.merge(run.part(), 1, Integer::sum));
        counts.values().removeIf(count -> count == 0);
        return new SpriteSettingsMap(settings.with(key, value), Map.copyOf(counts));
    }

    Set<String> paintedParts() {
        return runsByPart.keySet();
    }

    Set<String> keysDifferingFrom(SpriteSettingsMap other) {
        return settings.keysDifferingFrom(other.settings);
    }

    List<String> keysMissingFrom(Sheet sheet) {
        return settings.keysMissingFrom(sheet, (cut, key) -> cut.sprite(key).isPresent());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return settings.equals(other instanceof SpriteSettingsMap map ? map.settings : other);
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }

    @Override
    protected Map<String, SpriteSettings> delegate() {
        return settings;
    }
}
