package org.tintsmith.detect.grip;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.PageSample;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;

/**
 * Guesses what a sheet holds from a few of its sprites, spread evenly over it. It holds tiles if three in ten are
 * tiles, else characters if most are a character's frames, and else items.
 */
final class ContentsGuess {
    private static final int SAMPLES = 48;
    /** Sheets may be mostly empty, so this many sprites are tried in the search for samples. */
    private static final int TRIES = 2048;
    /** A share that counts as the whole, since tiles have gaps and rounded corners. */
    private static final double FILLED = 0.85;
    /** Tilesets hold props too, so this share of tiles is enough. */
    private static final double TILE_SHARE = 0.3;
    /** The share of their colours that two frames of one character have in common. */
    private static final double SHARED_COLORS = 0.65;
    /** A weapon covers less than this share of the square on its axis. */
    private static final double SLENDER = 0.25;

    /** How much of a large folder is decoded for the guess. */
    private static final int FOLDER_PIXELS = 1 << 22;

    /** In a large folder, a picture past this size is an uncut sheet, which is slow to judge and tells nothing of its grips. */
    private static final int WHOLE_SHEET = 512 * 512;

    private ContentsGuess() {}

    static SheetContents of(Sheet sheet) {
        if (sheet.artwork().kind() == Artwork.Kind.TILESET) {
            return SheetContents.TILES;
        }
        if (sheet.slicing() == Slicing.By.FILE
                && sheet.pages().stream()
                        .anyMatch(page -> !page.isKept() && page.bounds().area() > WHOLE_SHEET)) {
            return SheetContents.ITEMS;
        }
        List<Sprite> drawn = spread(
                spread(PageSample.of(sheet.sprites(), FOLDER_PIXELS), TRIES).stream()
                        .filter(ContentsGuess::isDrawn)
                        .toList(),
                SAMPLES);
        if (share(drawn, ContentsGuess::isTile) >= TILE_SHARE) {
            return SheetContents.TILES;
        }
        return share(drawn, sprite -> isFrame(sheet, sprite)) > 0.5 ? SheetContents.CHARACTERS : SheetContents.ITEMS;
    }

    /** A damaged file of a folder says nothing of the others. Whoever needs its pixels will hear of the damage. */
    private static boolean isDrawn(Sprite sprite) {
        try {
            return !sprite.drawn().isEmpty();
        } catch (Failure damaged) {
            return false;
        }
    }

    private static List<Sprite> spread(List<Sprite> sprites, int most) {
        int count = Math.min(most, sprites.size());
        return IntStream.range(0, count)
                .mapToObj(i -> sprites.get((int) ((long) i * sprites.size() / count)))
                .toList();
    }

    private static double share(List<Sprite> sprites, Predicate<Sprite> test) {
        return (double) sprites.stream().filter(test).count() / Math.max(1, sprites.size());
    }

    /** A tile nearly spans its cell, and has two straight edges where it meets its neighbours. */
    private static boolean isTile(Sprite sprite) {
        Rect box = sprite.drawn();
        Stream<Rect> edges = Stream.of(
                new Rect(box.x(), box.y(), box.width(), 1),
                new Rect(box.x(), box.bottom() - 1, box.width(), 1),
                new Rect(box.x(), box.y(), 1, box.height()),
                new Rect(box.right() - 1, box.y(), 1, box.height()));
        return box.width() >= FILLED * sprite.width()
                && edges.filter(edge -> fills(sprite, edge)).count() >= 2;
    }

    private static boolean fills(Sprite sprite, Rect edge) {
        int[] pixels = sprite.pixels()
                .region(edge.moved(-sprite.content().x(), -sprite.content().y()))
                .toArray();
        return Arrays.stream(pixels).filter(pixel -> Argb.alpha(pixel) > 0).count() >= FILLED * pixels.length;
    }

    /** A character's frame is stout, and has the colours of a frame beside it. Outlines are left out, since items share them too. */
    private static boolean isFrame(Sheet sheet, Sprite sprite) {
        Body body = Body.of(Miniature.of(sprite));
        if (body.core().count() == 0) {
            return false;
        }
        double length = Axis.principal(body.core().centers()).length();
        Map<Integer, Double> colors = colorShares(body);
        return body.core().count() >= SLENDER * length * length
                && IntStream.of(sprite.index() - 1, sprite.index() + 1)
                        .filter(index -> index >= 0 && index < sheet.sprites().size())
                        .mapToObj(sheet.sprites()::get)
                        .filter(ContentsGuess::isDrawn)
                        .map(other -> colorShares(Body.of(Miniature.of(other))))
                        .anyMatch(others -> shared(colors, others) >= SHARED_COLORS);
    }

    private static double shared(Map<Integer, Double> colors, Map<Integer, Double> others) {
        return colors.entrySet().stream()
                .mapToDouble(color -> Math.min(color.getValue(), others.getOrDefault(color.getKey(), 0.0)))
                .sum();
    }

    /** Colours are rounded to four bits a channel, so that painted art compares as pixel art does. */
    private static Map<Integer, Double> colorShares(Body body) {
        int[] colors = body.core().pixelsOf(body.art().pixels());
        Map<Integer, Double> shares = new TreeMap<>();
        for (int color : colors) {
            shares.merge(color & 0xf0f0f0, 1.0 / colors.length, Double::sum);
        }
        return shares;
    }
}
