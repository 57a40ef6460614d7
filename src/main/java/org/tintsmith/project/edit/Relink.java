package org.tintsmith.project.edit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tintsmith.detect.relink.LostKey;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.detect.relink.SpriteMatcher;
import org.tintsmith.detect.relink.Whereabouts;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.image.Texel;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SavedArt;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.Progress;

/**
 * Where the sprites that a project speaks of are, in one sheet's art as it is now.
 *
 * @param entry the sheet as it was stored
 * @param answers by the stored key, for each sprite that has a fingerprint
 */
public record Relink(SheetEntry entry, Map<String, Whereabouts> answers) {
    private static final Texel STILL = new Texel(0, 0);

    /** Compares the stored fingerprints with the art. It decodes, so it belongs in the background. */
    public static Relink of(OpenSheet sheet, Progress progress) {
        SheetEntry entry = sheet.entry();
        SavedArt saved = entry.savedArtFor(sheet.sheet().slicing());
        if (saved.fingerprints().isEmpty()) {
            return new Relink(entry, Map.of());
        }
        Set<String> reserved = entry.sprites().keySet().stream()
                .filter(key -> !saved.fingerprints().containsKey(key))
                .collect(Collectors.toSet());
        return new Relink(
                entry, SpriteMatcher.match(saved.fingerprints(), saved.count(), reserved, sheet.sheet(), progress));
    }

    /** The same, with the artist's answer for one stored key. Any other sprite that was found there is then gone. */
    public Relink choosing(String key, Whereabouts answer) {
        Map<String, Whereabouts> chosen = new LinkedHashMap<>(answers);
        if (answer instanceof Found found) {
            chosen.replaceAll((other, old) -> without(old, found.key()));
        }
        chosen.put(key, answer);
        return new Relink(entry, chosen);
    }

    /** Whether {@link #applyTo} changes any setting. */
    public boolean movesAnything() {
        return !moves().isEmpty();
    }

    /**
     * Takes settings, animations, figures and outputs to their pictures. Those of a sprite that was not found wait under
     * a {@link LostKey}, with its fingerprint. Call {@link Fingerprints#store} before the project is saved.
     */
    public Project applyTo(Project project) {
        Map<String, Found> moves = moves();
        if (moves.isEmpty()) {
            return project;
        }
        return SpriteMoves.apply(project, entry.name(), moves).changeSheet(entry.name(), sheet -> {
            Map<String, SpriteFingerprint> prints =
                    new HashMap<>(sheet.savedArt().fingerprints());
            prints.keySet().removeAll(moves.keySet());
            moves.forEach((key, move) -> {
                SpriteFingerprint print = sheet.savedArt().fingerprints().get(key);
                if (print != null && !(answers.get(key) instanceof Found)) {
                    prints.put(move.key(), print);
                }
            });
            return sheet.withSavedArt(sheet.savedArt().withFingerprints(prints));
        });
    }

    /** The same for the settings of an export that the project need not hold. */
    public ExportSettings applyTo(ExportSettings settings) {
        return SpriteMoves.apply(settings, entry.name(), moves());
    }

    /** A line for each sprite that was found in another place. */
    public List<String> describeMoves() {
        List<String> lines = new ArrayList<>();
        answers.forEach((key, answer) -> {
            if (answer instanceof Found found && !found.equals(new Found(key, STILL))) {
                Texel by = found.offset();
                String shift = by.equals(STILL) ? "" : "shifted by " + by.x() + ", " + by.y();
                lines.add(label(key)
                        + (found.key().equals(key)
                                ? " has " + shift
                                : " is now " + found.key() + (shift.isEmpty() ? "" : ", " + shift)));
            }
        });
        return lines;
    }

    /** A warning for each sprite that is gone. */
    public List<String> describeGone() {
        return answers.entrySet().stream()
                .filter(answer -> answer.getValue() instanceof Whereabouts.Gone)
                .map(answer -> "the sprite " + label(answer.getKey())
                        + " is gone. What was set on it is kept, and applies again if it comes back.")
                .toList();
    }

    /** A message for each sprite that only the artist can place, which names the choice. */
    public List<String> describeChoices() {
        List<String> lines = new ArrayList<>();
        answers.forEach((key, answer) -> {
            if (answer instanceof Whereabouts.Unsure unsure) {
                lines.add("the art has changed, and the sprite " + label(key) + " may now be "
                        + unsure.candidates().stream().map(Found::key).collect(joining(" or "))
                        + ", or be gone. Choose in the editor, or run: tintsmith relink PROJECT --choose \""
                        + fullKey(key) + "=" + unsure.candidates().get(0).key() + "\"");
            }
        });
        return lines;
    }

    /** What a stored sprite is called on the command line. */
    public String fullKey(String key) {
        return entry.name() + "/" + LostKey.former(key);
    }

    private String label(String key) {
        String name = requireNonNullElse(entry.settingsOf(key).name(), "");
        return fullKey(key) + (name.isEmpty() ? "" : " (" + name + ")");
    }

    Map<String, Found> moves() {
        Set<String> used = new HashSet<>(answers.keySet());
        used.addAll(entry.sprites().keySet());
        Map<String, Found> moves = new HashMap<>();
        answers.forEach((key, answer) -> {
            boolean unsure = answer instanceof Whereabouts.Unsure;
            boolean waitsAlready = LostKey.isLost(key) && LostKey.isUnsure(key) == unsure;
            Found move = answer instanceof Found found
                    ? found
                    : new Found(waitsAlready ? key : LostKey.of(key, unsure, used::contains), STILL);
            used.add(move.key());
            if (!move.equals(new Found(key, STILL))) {
                moves.put(key, move);
            }
        });
        return moves;
    }

    private static Whereabouts without(Whereabouts answer, String takenKey) {
        if (answer instanceof Whereabouts.Unsure unsure) {
            List<Found> left = unsure.candidates().stream()
                    .filter(candidate -> !candidate.key().equals(takenKey))
                    .toList();
            return left.isEmpty() ? new Whereabouts.Gone() : new Whereabouts.Unsure(left);
        }
        return answer instanceof Found found && found.key().equals(takenKey) ? new Whereabouts.Gone() : answer;
    }
}
