package org.tintsmith.project.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.detect.relink.SheetIndex;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.project.Figure;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SavedArt;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.CellNumbers;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Progress;

/** Notes in a project how its art stands, so that a {@link Relink} can tell later what has moved. */
public final class Fingerprints {
    private Fingerprints() {}

    /**
     * Stores the {@link SavedArt} of one sheet, and the guess of its grip. The project's keys must fit {@code art}: relink it first. It decodes, so it
     * belongs in the background.
     */
    public static Project store(Project project, String sheet, Sheet art, Progress progress) {
        return refresh(project, sheet, art, art.cellNumbers(), progress)
                .changeSheet(sheet, entry -> new OpenSheet(entry, art).entryWithGuessedGrip());
    }

    /** As {@link #store}, between two saves: the cells' numbers are given, since only a save fixes new ones. */
    public static Project refresh(Project project, String sheet, Sheet art, CellNumbers cells, Progress progress) {
        Optional<SheetEntry> found = project.sheet(sheet);
        if (found.isEmpty()) {
            return project;
        }
        SheetEntry entry = found.get();
        OpenSheet open = new OpenSheet(entry, art);
        Project byKeys = project.withFigures(project.figures().stream()
                .map(figure -> figure.changeLayers(layer -> withItemByKey(layer, open)))
                .toList());
        Set<String> keys = mentionedKeys(byKeys, entry);
        Map<String, SpriteFingerprint> prints =
                new HashMap<>(entry.savedArtFor(art.slicing()).fingerprints());
        prints.keySet().retainAll(keys);
        prints.putAll(new SheetIndex(art, progress).fingerprints(keys));
        // The count is left out where nothing needs it, since each new sprite would change that line of the file.
        SavedArt saved =
                new SavedArt(art.slicing(), prints.isEmpty() ? 0 : art.sprites().size(), cells, prints);
        SavedArt kept = prints.isEmpty() && cells.byPage().isEmpty() ? SavedArt.NONE : saved;
        return kept.equals(entry.savedArt()) ? byKeys : byKeys.changeSheet(sheet, same -> same.withSavedArt(kept));
    }

    /** Whether the art holds any of the very pictures that the entry has fingerprints of. */
    public static boolean knowsAny(SheetEntry entry, Sheet art, Progress progress) {
        return entry.savedArtFor(art.slicing()).fingerprints().values().stream()
                .anyMatch(new SheetIndex(art, progress)::holds);
    }

    /** The keys of the sheet's sprites that the project says something about. */
    public static Set<String> mentionedKeys(Project project, SheetEntry sheet) {
        Set<String> keys = listedKeys(project, sheet);
        keys.addAll(sheet.sprites().keySet());
        return keys;
    }

    /** The keys that stand in animations, figures and outputs. */
    static Set<String> listedKeys(Project project, SheetEntry sheet) {
        Set<String> keys = new HashSet<>();
        sheet.animations().forEach(run -> keys.addAll(run.frames()));
        for (Figure figure : project.figures()) {
            for (Figure.Layer layer : figure.layers()) {
                if (layer.sprite() != null && layer.sheet().equals(sheet.name())) {
                    keys.add(layer.sprite());
                }
            }
        }
        for (Output output : project.outputs()) {
            Map<String, Set<String>> chosen = output.settings().sprites();
            keys.addAll(chosen == null ? Set.of() : chosen.getOrDefault(sheet.name(), Set.of()));
        }
        return keys;
    }

    /** A figure may name its item by a cell's number, which does not follow the picture as a key or the artist's name does. */
    private static Figure.Layer withItemByKey(Figure.Layer layer, OpenSheet sheet) {
        String item = layer.sprite();
        if (item == null || !layer.sheet().equals(sheet.entry().name())) {
            return layer;
        }
        return sheet.find(item)
                .filter(sprite -> !item.equals(sprite.settings().name()))
                .map(sprite -> layer.withItem(layer.sheet(), sprite.sprite().key()))
                .orElse(layer);
    }
}
