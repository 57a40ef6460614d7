package org.tintsmith.export.palette;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.recipe.Recipe;

/**
 * How one sheet takes part in a palette export.
 *
 * @param rules its own parts
 * @param numbers the export's number for each of its own, from 0 for no part
 * @param rows those that tint it. The others leave it as it is drawn
 * @param fitted those of its rows that fit a ramp to each sprite
 */
record SheetLooks(PartRules rules, List<Integer> numbers, BitSet rows, Map<Integer, Recipe> fitted) {
    /** Parts of one name have one number on every sheet, so that a game gives "metal" one row. */
    static SheetLooks of(String sheet, List<Part> parts, List<String> partNames, List<Recipe> rows) {
        PartRules rules = new PartRules(Part.onSheet(parts, sheet));
        BitSet tinting = new BitSet();
        IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).sheets().includes(sheet))
                .forEach(tinting::set);
        return new SheetLooks(
                rules,
                IntStream.rangeClosed(0, rules.parts().size())
                        .mapToObj(own -> partNames.indexOf(rules.nameOf(own)) + 1)
                        .toList(),
                tinting,
                tinting.stream()
                        .boxed()
                        .filter(row -> rows.get(row).usesFit())
                        .collect(Collectors.toMap(row -> row, rows::get)));
    }
}
