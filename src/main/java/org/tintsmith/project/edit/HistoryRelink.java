package org.tintsmith.project.edit;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.detect.relink.LostKey;
import org.tintsmith.detect.relink.SheetIndex;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.detect.relink.SpriteMatcher;
import org.tintsmith.detect.relink.Whereabouts;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.detect.relink.Whereabouts.Gone;
import org.tintsmith.detect.relink.Whereabouts.Unsure;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SavedArt;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.CellNumbers;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;

/**
 * A {@link Relink} of one sheet in several versions of a project, whose keys all fit the same older art. They all make
 * the same moves, and get fingerprints of the new art. It decodes, so it belongs in the background.
 */
public final class HistoryRelink {
    private final String name;
    private final List<Project> versions;
    private final Sheet art;
    private final Progress progress;
    private final Set<String> currentKeys;
    private final Set<String> allKeys;
    private final Map<String, SpriteFingerprint> prints = new HashMap<>();
    private final Relink current;
    private final Map<String, Whereabouts> answers;
    private final Map<String, Found> moves;

    /**
     * @param versions the current one first
     * @param before the older art, if it is at hand. It gives the fingerprints that have not been taken yet
     * @param held other keys to look for, such as those of the selection
     */
    public HistoryRelink(
            String name,
            List<Project> versions,
            Optional<Sheet> before,
            Set<String> held,
            Sheet art,
            Progress progress) {
        this.name = name;
        this.versions = versions;
        this.art = art;
        this.progress = progress;
        SheetEntry entry = entry(versions.get(0));
        currentKeys = Fingerprints.mentionedKeys(versions.get(0), entry);
        allKeys = keysOfAllVersions();
        Set<String> wanted = Sets.union(allKeys, held);
        collectFingerprints(wanted, before);

        int count = before.map(old -> old.sprites().size())
                .orElse(entry.savedArtFor(art.slicing()).count());
        SavedArt known =
                new SavedArt(art.slicing(), count, CellNumbers.NONE, Maps.filterKeys(prints, currentKeys::contains));
        current = Relink.of(new OpenSheet(entry.withSavedArt(known), art), progress);
        answers = new LinkedHashMap<>(current.answers());
        if (prints.size() > answers.size()) {
            answerForOtherKeys(count);
        }
        moves = new Relink(entry, answers).moves();
    }

    /** What became of the sprites that the current version speaks of. */
    public Relink current() {
        return current;
    }

    /** The key that a sprite has now, which is a {@link LostKey} if it was not found. */
    public String newKey(String key) {
        Found move = moves.get(key);
        return move == null ? key : move.key();
    }

    /** The candidates for each sprite that only the artist can place, by its new key. */
    public Map<String, List<Found>> choices() {
        Map<String, List<Found>> choices = new HashMap<>();
        answers.forEach((key, answer) -> {
            if (answer instanceof Unsure unsure) {
                choices.put(newKey(key), unsure.candidates());
            }
        });
        return choices;
    }

    /** The old keys of the sprites that have just been lost. */
    public List<String> newlyLost() {
        return moves.keySet().stream()
                .filter(key -> !LostKey.isLost(key) && !(answers.get(key) instanceof Found))
                .toList();
    }

    /** The versions as they are now, in the order in which they were given. Their cells keep these numbers. */
    public List<Project> relinked(CellNumbers cells) {
        Map<String, SpriteFingerprint> byNewKey = new HashMap<>();
        prints.forEach((key, print) -> {
            if (allKeys.contains(key)) {
                byNewKey.put(newKey(key), print);
            }
        });
        SavedArt old = new SavedArt(art.slicing(), art.sprites().size(), cells, byNewKey);
        List<Project> moved = SpriteMoves.applyToAll(versions, name, moves);
        Project refreshed = Fingerprints.refresh(withSavedArt(moved.get(0), old), name, art, cells, progress);
        // The window compares projects at each edit, which is quick only for what they share.
        SavedArt had = entry(versions.get(0)).savedArt();
        Project first = had.equals(entry(refreshed).savedArt()) ? withSavedArt(refreshed, had) : refreshed;

        Set<String> others =
                Sets.difference(allKeys, currentKeys).stream().map(this::newKey).collect(Collectors.toSet());
        byNewKey.putAll(new SheetIndex(art, progress).fingerprints(others));
        byNewKey.putAll(entry(first).savedArt().fingerprints());
        SavedArt shared = others.isEmpty() ? entry(first).savedArt() : old.withFingerprints(byNewKey);
        return Stream.concat(Stream.of(first), moved.stream().skip(1).map(version -> withSavedArt(version, shared)))
                .toList();
    }

    private Set<String> keysOfAllVersions() {
        Set<String> keys = new HashSet<>(currentKeys);
        for (int i = 1; i < versions.size(); i++) {
            SheetEntry entry = entry(versions.get(i));
            keys.addAll(entry.keysDifferingFrom(entry(versions.get(i - 1))));
            keys.addAll(Fingerprints.listedKeys(versions.get(i), entry));
        }
        return keys;
    }

    private void collectFingerprints(Set<String> wanted, Optional<Sheet> before) {
        Set<SavedArt> seen = Sets.newIdentityHashSet();
        for (Project version : versions) {
            SavedArt saved = entry(version).savedArtFor(art.slicing());
            if (prints.size() < wanted.size() && seen.add(saved)) {
                Maps.filterKeys(saved.fingerprints(), wanted::contains).forEach(prints::putIfAbsent);
            }
        }
        // A page that is read on demand would now be read from the changed file.
        before.ifPresent(old -> prints.putAll(new SheetIndex(old, progress)
                .fingerprints(wanted.stream()
                        .filter(key -> !prints.containsKey(key))
                        .flatMap(key -> old.sprite(key).stream())
                        .filter(sprite -> sprite.page().isKept() || sprite.isMeasured(SpriteFingerprint.class))
                        .map(Sprite::key)
                        .collect(Collectors.toSet()))));
    }

    /** The current version's sprites have had first choice, so they go where the command line would put them. */
    private void answerForOtherKeys(int count) {
        Set<String> taken = new HashSet<>(Sets.difference(allKeys, prints.keySet()));
        Map<String, Whereabouts> all = SpriteMatcher.match(prints, count, taken, art, progress);
        answers.values().forEach(answer -> {
            if (answer instanceof Found found) {
                taken.add(found.key());
            }
        });
        all.forEach((key, answer) -> answers.putIfAbsent(
                key, answer instanceof Found found && taken.contains(found.key()) ? new Gone() : answer));
    }

    private SheetEntry entry(Project version) {
        return version.sheet(name).orElseThrow();
    }

    private Project withSavedArt(Project version, SavedArt saved) {
        return version.changeSheet(name, sheet -> sheet.withSavedArt(saved));
    }
}
