package org.tintsmith.part;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tintsmith.support.Failure;

/** The rules for a list of parts, in a project or in a preset file. */
public final class PartClashes {
    private PartClashes() {}

    /** Throws a {@link Failure} if any sheet would have two parts of one name, or too many. */
    public static void check(List<Part> parts) {
        Map<String, SheetScope> taken = new HashMap<>();
        Map<String, Integer> ownCounts = new HashMap<>();
        for (Part part : parts) {
            SheetScope others = taken.get(part.name());
            if (others != null && others.overlaps(part.sheets())) {
                throw clash(part, others);
            }
            taken.merge(part.name(), part.sheets(), SheetScope::plus);
            part.sheets().listed().forEach(sheet -> ownCounts.merge(sheet, 1, Integer::sum));
        }
        long onEverySheet = parts.stream().filter(part -> part.sheets().isAll()).count();
        if (onEverySheet + ownCounts.values().stream().max(Integer::compare).orElse(0) > Part.MAX_COUNT) {
            throw new Failure("A sheet would pass the limit of 255 parts. Merge or delete some first.");
        }
    }

    private static Failure clash(Part part, SheetScope others) {
        String where = Stream.concat(part.sheets().listed().stream(), others.listed().stream())
                .filter(sheet -> others.includes(sheet) && part.sheets().includes(sheet))
                .findFirst()
                .map(sheet -> " on the sheet \"" + sheet + "\"")
                .orElse("");
        return new Failure(
                "Two parts are named \"" + part.name() + "\"" + where + ". Rename one, or give them different sheets.");
    }
}
