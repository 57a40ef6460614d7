package org.tintsmith.export.code;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.tintsmith.recipe.PresetIdentifier;
import org.tintsmith.support.Failure;

/** Keeps the identifiers of one export apart. None depends on a preset's position, so a deleted preset hands nothing on. */
final class Identifiers {
    private Identifiers() {}

    /**
     * The identifier of each name. Where several names would share one, as "Gold" and "gold" would, each gets its own
     * checksum added, except a name that is spelt exactly like the identifier, with or without its prefix.
     */
    static Map<String, String> of(List<String> names, Consumer<String> warnings) {
        Map<String, List<String>> namesByIdentifier = names.stream()
                .collect(Collectors.groupingBy(PresetIdentifier::of, LinkedHashMap::new, Collectors.toList()));
        Map<String, String> identifiers = new HashMap<>();
        namesByIdentifier.forEach((identifier, sharing) -> {
            String plainest = sharing.contains(identifier) ? identifier : PresetIdentifier.withoutPrefix(identifier);
            for (String name : sharing) {
                boolean keeps = sharing.size() == 1 || name.equals(plainest);
                identifiers.put(name, keeps ? identifier : PresetIdentifier.withChecksum(identifier, name));
            }
            if (sharing.size() > 1) {
                warnings.accept("the presets "
                        + sharing.stream().map(name -> "\"" + name + "\"").collect(Collectors.joining(" and "))
                        + " would share the identifier " + identifier + ", so they are "
                        + sharing.stream().map(identifiers::get).collect(Collectors.joining(" and "))
                        + ". Rename one, so that each keeps its identifier when the other goes.");
            }
        });
        if (Set.copyOf(identifiers.values()).size() < names.size()) {
            throw new Failure(
                    "Two presets would have one identifier in the code. Rename the one whose name ends in another's checksum.");
        }
        return identifiers;
    }
}
