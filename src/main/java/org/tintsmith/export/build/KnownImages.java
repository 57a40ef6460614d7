package org.tintsmith.export.build;

import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.format.sheet.FolderWalk;
import org.tintsmith.format.sheet.KnownFolder;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/**
 * Keeps notes on the images of folder sheets from one build to the next, so that a build opens only those that it needs. A
 * note is filed by sheet and page, and reads {@code DIGEST WIDTH HEIGHT sound|unchecked[,pivot] [FINGERPRINT]}.
 */
final class KnownImages {
    private final Map<String, Map<String, String>> lastNotes;
    private final InputFiles inputs;
    private final String code;
    private final Map<String, Map<String, String>> keysBySheet = new HashMap<>();
    private final Set<String> fingerprinted = new HashSet<>();

    KnownImages(Map<String, Map<String, String>> lastNotes, InputFiles inputs, String code) {
        this.lastNotes = lastNotes;
        this.inputs = inputs;
        this.code = code;
    }

    /** Empty unless the sheet is a folder with images. */
    Optional<KnownFolder> of(SheetEntry sheet) {
        return inputs.walk(sheet).filter(walk -> !walk.images().isEmpty()).map(walk -> {
            Map<String, KnownFolder.Facts> images = new HashMap<>();
            walk.images()
                    .forEach(image -> noteOn(sheet, image)
                            .flatMap(KnownImages::parse)
                            .ifPresent(facts -> images.put(image.page(), facts)));
            return new KnownFolder(walk, walk.images(), images);
        });
    }

    /** The folder with only those of its images that the last build did not see as they are. Empty if there are none. */
    Optional<KnownFolder> changedIn(SheetEntry sheet) {
        return inputs.walk(sheet)
                .map(walk -> new KnownFolder(
                        walk,
                        walk.images().stream()
                                .filter(image -> noteOn(sheet, image).isEmpty())
                                .toList(),
                        Map.of()))
                .filter(folder -> !folder.taken().isEmpty());
    }

    /**
     * The notes for the next build, on sheets that were loaded through this object.
     *
     * @param isRepaint whether those hold only their repainted images, so that the others keep their last notes
     */
    Map<String, Map<String, String>> notes(
            List<OpenSheet> sheets, boolean isRepaint, boolean thorough, Progress progress) {
        Map<String, Map<String, String>> bySheet = new TreeMap<>(isRepaint ? lastNotes : Map.of());
        for (OpenSheet sheet : sheets) {
            Map<String, String> notes =
                    new LinkedHashMap<>(bySheet.getOrDefault(sheet.entry().name(), Map.of()));
            addNotes(sheet, thorough, notes, progress);
            if (!notes.isEmpty()) {
                bySheet.put(sheet.entry().name(), notes);
            }
        }
        return bySheet;
    }

    private void addNotes(OpenSheet open, boolean thorough, Map<String, String> notes, Progress progress) {
        Sheet sheet = open.sheet();
        Map<String, String> keys = keysBySheet.getOrDefault(open.entry().name(), Map.of());
        boolean withFingerprints = fingerprinted.contains(open.entry().name());
        Set<Integer> withPivots = sheet.artwork().frames().stream()
                .filter(frame -> frame.pivot() != null)
                .map(Frame::page)
                .collect(Collectors.toSet());
        for (int index = 0; index < sheet.pages().size(); index++) {
            progress.advance(0, 0);
            Page page = sheet.pages().get(index);
            String key = keys.get(page.name());
            if (key != null) {
                // A few images of a large folder are decoded at once, but the record must not tell how it was opened.
                boolean isSound = thorough
                        || (page.isKept()
                                && Optional.ofNullable(notes.get(page.name()))
                                        .flatMap(KnownImages::parse)
                                        .map(KnownFolder.Facts::isSound)
                                        .orElse(true));
                String print = withFingerprints && sheet.spritesOn(index).size() == 1
                        ? fingerprint(sheet.spritesOn(index).get(0))
                        : "";
                notes.put(
                        page.name(),
                        key + " " + page.bounds().width() + " " + page.bounds().height()
                                + (isSound ? " sound" : " unchecked")
                                + (withPivots.contains(index) ? ",pivot" : "") + print);
            }
        }
    }

    /** The last build's note, if the image is still the same. */
    private Optional<String> noteOn(SheetEntry sheet, FolderWalk.Found image) {
        String key =
                keysBySheet.computeIfAbsent(sheet.name(), name -> keysOf(sheet)).get(image.page());
        String note = lastNotes.getOrDefault(sheet.name(), Map.of()).get(image.page());
        return key != null && note != null && note.startsWith(key) ? Optional.of(note) : Optional.empty();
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
        Map<String, List<String>> digestsByPage = inputs.digestsByPage(sheet);
        for (FolderWalk.Found image : inputs.walk(sheet).map(FolderWalk::images).orElse(List.of())) {
            List<String> digests = digestsByPage.getOrDefault(image.page(), List.of());
            if (digests.size() == 1 && !digests.get(0).equals(Digests.NONE)) {
                // The path counts, since some formats are known only by their ending.
                long content = HexFormat.fromHexDigitsToLong(digests.get(0));
                keys.put(
                        image.page(),
                        Digests.text(reading ^ content ^ image.path().hashCode()));
            }
        }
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
            return words.length < 4
                    ? Optional.empty()
                    : Optional.of(new KnownFolder.Facts(
                            new Rect(0, 0, Integer.parseInt(words[1]), Integer.parseInt(words[2])),
                            words[3].startsWith("sound"),
                            words[3].endsWith(",pivot"),
                            words.length > 4 ? SpriteFingerprint.parse(words[4]) : null));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}
