package org.tintsmith.detect.preset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/** Merges the variants' colour tables into shared presets, until no two presets could be merged. */
final class SharedTables {
    /** The table has every colour of the base, unchanged ones too, since a merged table must not change those. */
    record Recoloring(String file, PathWords label, Map<Rgb, Rgb> table) {}

    /** One table, and the variants that it serves. */
    private record Shared(Map<Rgb, Rgb> table, List<Recoloring> members) {
        static Shared of(List<Recoloring> members) {
            Map<Rgb, Rgb> table = new LinkedHashMap<>();
            members.forEach(member -> table.putAll(member.table));
            return new Shared(table, new ArrayList<>(members));
        }

        /** How many colours both tables have, or -1 if they disagree on one. */
        int agreement(Shared other) {
            int count = 0;
            for (Map.Entry<Rgb, Rgb> entry : other.table.entrySet()) {
                Rgb own = table.get(entry.getKey());
                if (own != null && !own.equals(entry.getValue())) {
                    return -1;
                }
                count += own == null ? 0 : 1;
            }
            return count;
        }

        Recipe preset(UniqueNames names) {
            Map<Rgb, Rgb> changes = new LinkedHashMap<>(table);
            changes.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
            String name =
                    PathWords.nameFor(members.stream().map(Recoloring::label).toList());
            String unique =
                    names.claim(!name.isEmpty() ? name : changes.isEmpty() ? Recipe.ORIGINAL.name() : "variant");
            return Recipe.of(changes.isEmpty() ? Preset.of(unique) : Preset.of(unique, new Tint.Replace(changes)));
        }
    }

    private SharedTables() {}

    /**
     * Returns each file's preset. Files with the same label are merged first. Exact copies get a preset that changes
     * nothing.
     */
    static Map<String, Recipe> presets(List<Recoloring> recolorings) {
        List<Recoloring> copies = new ArrayList<>();
        Map<String, List<Shared>> byLabel = new TreeMap<>();
        for (Recoloring each : recolorings) {
            if (new Tint.Replace(each.table).isIdentity()) {
                copies.add(each);
            } else {
                byLabel.computeIfAbsent(each.label.key(), absent -> new ArrayList<>())
                        .add(Shared.of(List.of(each)));
            }
        }
        List<Shared> tables = joined(byLabel.values().stream()
                .flatMap(alike -> joined(alike).stream())
                .sorted(Comparator.comparingInt(shared -> -shared.members.size()))
                .toList());
        if (!copies.isEmpty()) {
            tables.add(Shared.of(copies));
        }
        UniqueNames names = new UniqueNames("-", FileNames::folded);
        Map<String, Recipe> presets = new HashMap<>();
        for (Shared shared : tables) {
            Recipe preset = shared.preset(names);
            shared.members.forEach(member -> presets.put(member.file, preset));
        }
        return presets;
    }

    /** Merges each table into the earlier compatible one with which it shares most colours, if there is one. */
    private static List<Shared> joined(List<Shared> tables) {
        List<Shared> result = new ArrayList<>();
        for (Shared next : tables) {
            Shared best = null;
            int most = -1;
            for (Shared earlier : result) {
                int agreement = earlier.agreement(next);
                if (agreement > most) {
                    best = earlier;
                    most = agreement;
                }
            }
            if (best == null) {
                result.add(next);
            } else {
                best.table.putAll(next.table);
                best.members.addAll(next.members);
            }
        }
        return result;
    }
}
