package org.tintsmith.ui.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tintsmith.detect.relink.LostKey;
import org.tintsmith.detect.relink.Whereabouts.Gone;
import org.tintsmith.detect.relink.Whereabouts.Unsure;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.HistoryRelink;
import org.tintsmith.project.edit.Relink;
import org.tintsmith.sheet.CellNumbers;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Cached;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/**
 * What new art means for the open project. It is worked out in the background.
 *
 * @param versions in the order in which they were given
 * @param lostPictures by their old keys, of the sprites that were not found
 * @param summary for the status bar; empty if nothing has moved or been lost
 */
record Relinked(
        HistoryRelink relink,
        List<Project> versions,
        Map<String, PixelBuffer> lostPictures,
        String summary,
        boolean needsSaving) {
    private static final int MAX_LISTED = 2;

    /** {@code stored} is the sheet as the project's file has it, if a build from that file must find the same sprites. */
    static Relinked of(
            HistoryRelink relink,
            CellNumbers cells,
            Optional<Sheet> before,
            Optional<OpenSheet> stored,
            Progress progress) {
        // After many repaints, the file's older fingerprints may lead elsewhere, though nothing has moved just now.
        boolean needsSaving = relink.current().movesAnything()
                || stored.filter(sheet -> Relink.of(sheet, progress).movesAnything())
                        .isPresent();
        return new Relinked(
                relink,
                relink.relinked(cells),
                before.map(old -> pictures(old, relink.newlyLost())).orElse(Map.of()),
                (moved(relink.current().describeMoves()) + lost(relink.current())).strip(),
                needsSaving);
    }

    /** Copies of those pictures that are still in memory. */
    private static Map<String, PixelBuffer> pictures(Sheet old, List<String> keys) {
        Map<String, PixelBuffer> pictures = new HashMap<>();
        for (String key : keys) {
            old.sprite(key)
                    .ifPresent(sprite -> Cached.withoutWaiting(
                            () -> pictures.put(key, sprite.untrimmed().map(pixel -> pixel)), missing -> {}));
        }
        return pictures;
    }

    /** The banner says more, but only of the current sheet. */
    private static String lost(Relink relink) {
        long count = relink.answers().entrySet().stream()
                .filter(answer -> answer.getValue() instanceof Unsure
                        || (answer.getValue() instanceof Gone && !LostKey.isLost(answer.getKey())))
                .count();
        return count == 0 ? "" : " Not found in " + relink.entry().name() + ": " + Words.count(count, "sprite") + ".";
    }

    private static String moved(List<String> moves) {
        return moves.isEmpty()
                ? ""
                : "Settings followed " + Words.count(moves.size(), "picture") + ": "
                        + moves.stream().limit(MAX_LISTED).collect(Collectors.joining("; "))
                        + (moves.size() > MAX_LISTED ? "; and more." : ".");
    }
}
