package org.tintsmith.workspace;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.detect.preset.ExamplePair;
import org.tintsmith.detect.preset.PresetLearner;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.recipe.ExampleLink;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** A recoloured copy as it was read from its file, and the search for what it is a copy of. */
public record ExampleFile(Path file, String digest, PixelBuffer picture) {
    /** Of the sprites whose drawing is nearest in size, this many are compared. */
    private static final int MAX_COMPARED = 200;

    private static final int DIGEST_DIGITS = 16;

    /** The copy, lined up with the sprite of this key, which is empty for a whole sheet. */
    public record Match(String sprite, ExamplePair pair) {}

    /** The digest is taken first, so that a save during the read counts as a change. */
    public static ExampleFile read(Path file, Progress progress) {
        String digest = digestOf(file);
        return new ExampleFile(
                file, digest, SheetFormat.read(file, progress).pages().get(0).pixels());
    }

    static String digestOf(Path file) {
        try {
            return MoreFiles.asByteSource(file)
                    .hash(Hashing.sha256())
                    .toString()
                    .substring(0, DIGEST_DIGITS);
        } catch (IOException unreadable) {
            throw Failure.reading(file, unreadable);
        }
    }

    /** Lines it up with the sprite of this key or, if the key is empty, with a sheet's only page. */
    public Optional<Match> against(OpenSheet sheet, String key) {
        List<Page> pages = sheet.sheet().pages();
        Optional<PixelBuffer> base = key.isEmpty()
                ? Optional.of(pages)
                        .filter(all -> all.size() == 1)
                        .map(all -> all.get(0).pixels())
                : sheet.sheet().sprite(key).map(Sprite::untrimmed);
        return base.flatMap(pixels -> ExamplePair.lineUp(pixels, keyedAs(sheet)))
                .map(pair -> new Match(key, pair));
    }

    /** A link for a step that has learned from this match. It looks at the pixels. */
    public ExampleLink link(Match match) {
        return new ExampleLink(
                file, match.sprite, digest, PresetLearner.lesson(match.pair).colors());
    }

    /**
     * Finds what it is a copy of: the whole sheet, or else the sprite that it fits best. Of equals, the {@code preferred} key
     * wins. A sprite that is this very picture comes last, since the file may be among the sheet's art.
     */
    public Optional<Match> search(OpenSheet sheet, String preferred, Progress progress) {
        boolean hasSheetsSize = sheet.sheet().sprites().size() > 1
                && sheet.sheet().pages().get(0).bounds().equals(picture.bounds());
        Optional<Match> whole = hasSheetsSize ? against(sheet, "") : Optional.empty();
        if (whole.isPresent()) {
            return whole;
        }
        Rect drawn = keyedAs(sheet).boundsOfAlpha(1);
        Stream<String> alike = sheet.sheet().sprites().stream()
                .peek(sprite ->
                        progress.advance(sprite.index(), sheet.sheet().sprites().size()))
                .filter(sprite -> !sprite.drawn().isEmpty())
                .sorted(Comparator.comparingInt(
                        sprite -> Math.abs(sprite.drawn().width() - drawn.width())
                                + Math.abs(sprite.drawn().height() - drawn.height())))
                .limit(MAX_COMPARED)
                .map(Sprite::key);
        return Stream.concat(Stream.of(preferred), alike)
                .peek(key -> progress.advance(0, 0))
                .flatMap(key -> against(sheet, key).stream())
                .max(Comparator.comparingDouble(match -> fit(match.pair)));
    }

    private static double fit(ExamplePair pair) {
        boolean isItself = Arrays.equals(pair.base().toArray(), pair.copy().toArray());
        // Rounded, so that noise does not outvote the preferred sprite.
        return isItself ? 0 : Math.round(20 * pair.overlap() * pair.explained());
    }

    /** A copy of art that has a key colour has that colour too. */
    private PixelBuffer keyedAs(OpenSheet sheet) {
        Rgb key = sheet.entry().key();
        return key == null
                ? picture
                : picture.map(pixel -> Argb.alpha(pixel) > 0
                                && Page.isNear(pixel, key, sheet.entry().keyTolerance())
                        ? 0
                        : pixel);
    }
}
