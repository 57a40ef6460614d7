package org.tintsmith.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tintsmith.detect.relink.Whereabouts;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.Fingerprints;
import org.tintsmith.project.edit.Relink;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/**
 * A whole project brought up to date with its art, and ready to be saved.
 *
 * @param moves a line for each sprite that was found in another place
 * @param problems each sheet that could not be read, and so stays as it was, and each choice that is still open
 */
public record ProjectRelink(Project project, List<String> moves, List<String> warnings, List<String> problems) {
    /** Each of {@code choices} is {@code SHEET/KEY=KEY}, or {@code SHEET/KEY=} for a sprite that is gone. */
    public static ProjectRelink of(Project stored, List<String> choices, Progress progress) {
        Project project = stored;
        List<String> unused = new ArrayList<>(choices);
        List<String> moves = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (SheetEntry entry : stored.sheets()) {
            OpenSheet sheet;
            try {
                sheet = Workspace.load(stored, entry, LoadOptions.NONE, progress);
            } catch (Failure unreadable) {
                problems.add(unreadable.getMessage());
                continue;
            }
            Relink relink = Relink.of(sheet, progress);
            for (String key : relink.answers().keySet()) {
                Optional<String> chosen = take(unused, relink.fullKey(key) + "=");
                if (chosen.isPresent()) {
                    relink = relink.choosing(key, answer(relink.answers().get(key), chosen.get(), sheet));
                }
            }
            moves.addAll(relink.describeMoves());
            warnings.addAll(relink.describeGone());
            problems.addAll(relink.describeChoices());
            project = Fingerprints.store(relink.applyTo(project), entry.name(), sheet.sheet(), progress);
        }
        if (!unused.isEmpty()) {
            throw new Failure("--choose " + unused.get(0)
                    + " names no sprite that the project has a fingerprint of. Write it as SHEET/KEY=KEY.");
        }
        return new ProjectRelink(project, moves, warnings, problems);
    }

    /** Removes the first choice with this start, and returns its rest. */
    private static Optional<String> take(List<String> choices, String start) {
        Optional<String> choice =
                choices.stream().filter(each -> each.startsWith(start)).findFirst();
        choice.ifPresent(choices::remove);
        return choice.map(each -> each.substring(start.length()));
    }

    private static Whereabouts answer(@Nullable Whereabouts guessed, String chosen, OpenSheet sheet) {
        if (chosen.isEmpty()) {
            return new Whereabouts.Gone();
        }
        String key = sheet.find(chosen)
                .orElseThrow(() -> new Failure(sheet.entry().file(), "it has no sprite \"" + chosen + "\"."))
                .sprite()
                .key();
        List<Whereabouts.Found> offered =
                guessed instanceof Whereabouts.Unsure unsure ? unsure.candidates() : List.of();
        return offered.stream()
                .filter(candidate -> candidate.key().equals(key))
                .findFirst()
                .orElse(new Whereabouts.Found(key, new Texel(0, 0)));
    }
}
