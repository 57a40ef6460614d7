package org.tintsmith.export.build;

import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.format.sheet.KnownFolder;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/**
 * Keeps notes on the images of folder sheets from one build to the next, so that a build opens only those that it needs. A
 * note is filed under a digest of the image's bytes, and reads {@code WIDTH HEIGHT sound|unchecked[,pivot] [FINGERPRINT]}.
 */
final class KnownImages {
    private final Map<String, String> lastNotes;
    private final InputFiles inputs;
    private final String code;
    private final Map<String, Map<String, String>> keysBySheet = new HashMap<>();
    private final Set<String> fingerprinted = new HashSet<>();

    KnownImages(Map<String, String> lastNotes, InputFiles inputs, String code) {
        this.lastNotes = lastNotes;
        this.inputs = inputs;
        this.code = code;
    }

    /** Empty unless the sheet is a folder with images. */
    Optional<KnownFolder> of(SheetEntry sheet) {
        return inputs.walk(sheet).filter(walk -> !walk.images().isEmpty()).map(walk -> {
            Map<String, String> keys = keysOf(sheet);
            keysBySheet.put(sheet.name(), keys);
            Map<String, KnownFolder.Facts> images = new HashMap<>();
            keys.forEach((page, key) -> Optional.ofNullable(lastNotes.get(key))
                    .flatMap(KnownImages::parse)
                    .ifPresent(facts -> images.put(page, facts)));
            return new KnownFolder(walk, images);
        });
    }

    /** The notes for the next build, on sheets that were loaded with {@link #of}. */
    Map<String, String> notes(List<OpenSheet> sheets, boolean thorough, Progress progress) {
        Map<String, String> notes = new TreeMap<>();
        for (OpenSheet sheet : sheets) {
            Map<String, String> keys = keysBySheet.getOrDefault(sheet.entry().name(), Map.of());
            boolean withFingerprints = fingerprinted.contains(sheet.entry().name());
            List<Page> pages = sheet.sheet().pages();
            Set<Integer> withPivots = sheet.sheet().artwork().frames().stream()
                    .filter(frame -> frame.pivot() != null)
                    .map(Frame::page)
                    .collect(Collectors.toSet());
            for (int index = 0; index < pages.size(); index++) {
                progress.advance(0, 0);
                Page page = pages.get(index);
                String key = keys.get(page.name());
                if (key != null) {
                    String print =
                            withFingerprints && sheet.sheet().spritesOn(index).size() == 1
                                    ? fingerprint(sheet.sheet().spritesOn(index).get(0))
                                    : "";
                    notes.put(
                            key,
                            page.bounds().width() + " " + page.bounds().height()
                                    + (thorough || page.isKept() ? " sound" : " unchecked")
                                    + (withPivots.contains(index) ? ",pivot" : "") + print);
                }
            }
        }
        return notes;
    }

    /** By page. Images that share a page's name have none. */
    private Map<String, String> keysOf(SheetEntry sheet) {
        boolean withFingerprints = sheet.slicing() == Slicing.By.FILE
                && !sheet.savedArt().fingerprints().isEmpty();
        if (withFingerprints) {
            fingerprinted.add(sheet.name());
        }
        Rgb keyColor = sheet.key();
        long reading = Digests.number(List.of(
                code,
                String.valueOf(sheet.importSettings()),
                withFingerprints ? (keyColor == null ? "" : keyColor.hex()) + "/" + sheet.keyTolerance() : ""));
        Map<String, String> keys = new HashMap<>();
        inputs.digestsByPage(sheet).forEach((page, digests) -> {
            if (digests.size() == 1 && !digests.get(0).equals(Digests.NONE)) {
                keys.put(page, Digests.text(reading ^ HexFormat.fromHexDigitsToLong(digests.get(0))));
            }
        });
        return keys;
    }

    private static String fingerprint(Sprite sprite) {
        try {
            return " " + SpriteFingerprint.of(sprite).text();
        } catch (Failure damaged) {
            // The build reports it if it needs the image.
            return "";
        }
    }

    /** Empty for a note that has been damaged. */
    private static Optional<KnownFolder.Facts> parse(String note) {
        String[] words = note.split(" ", -1);
        try {
            return words.length < 3
                    ? Optional.empty()
                    : Optional.of(new KnownFolder.Facts(
                            new Rect(0, 0, Integer.parseInt(words[0]), Integer.parseInt(words[1])),
                            words[2].startsWith("sound"),
                            words[2].endsWith(",pivot"),
                            words.length > 3 ? SpriteFingerprint.parse(words[3]) : null));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}
