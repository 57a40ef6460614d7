package org.tintsmith.anchor;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;

/** Guesses what a sheet holds from a few of its sprites, spread evenly over it. */
final class ContentsGuess {
    private static final int SAMPLES = 48;
    /** Sheets may be mostly empty, so this many sprites are tried in the search for samples. */
    private static final int TRIES = 2048;
    /** The share of an edge that a tile fills. */
    private static final double FILLED_EDGE = 0.9;
    /** Tilesets hold props too, so this share of tiles is enough. */
    private static final double TILE_SHARE = 0.3;
    /** The share of their colours that two frames of one character have in common. */
    private static final double SHARED_COLORS = 0.65;
    /** A weapon covers less than this share of the square on its axis. */
    private static final double SLENDER = 0.3;

    private ContentsGuess() {}

    static SheetContents of(Sheet sheet) {
        if (sheet.artwork().kind() == Artwork.Kind.TILESET) {
            return SheetContents.TILES;
        }
        List<Sprite> drawn = spread(
                spread(sheet.sprites(), TRIES).stream()
                        .filter(sprite -> !sprite.drawn().isEmpty())
                        .toList(),
                SAMPLES);
        if (share(drawn, ContentsGuess::isTile) >= TILE_SHARE) {
            return SheetContents.TILES;
        }
        return share(drawn, sprite -> isFrame(sheet, sprite)) > 0.5 ? SheetContents.CHARACTERS : SheetContents.ITEMS;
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

    /** A tile meets its neighbours: it fills two edges of its cell. */
    private static boolean isTile(Sprite sprite) {
        int right = sprite.width() - 1;
        int bottom = sprite.height() - 1;
        return Stream.of(
                                fills(sprite, right, x -> new Texel(x, 0)),
                                        fills(sprite, right, x -> new Texel(x, bottom)),
                                fills(sprite, bottom, y -> new Texel(0, y)),
                                        fills(sprite, bottom, y -> new Texel(right, y)))
                        .filter(filled -> filled)
                        .count()
                >= 2;
    }

    private static boolean fills(Sprite sprite, int last, IntFunction<Texel> edge) {
        return IntStream.rangeClosed(0, last)
                        .filter(i -> Argb.alpha(sprite.pixelAt(edge.apply(i))) > 0)
                        .count()
                >= FILLED_EDGE * (last + 1);
    }

    /** A character's frame is stout, and has the colours of a frame beside it. */
    private static boolean isFrame(Sheet sheet, Sprite sprite) {
        PixelBuffer art = Miniature.of(sprite).pixels();
        Mask shape = Mask.of(art, pixel -> pixel != 0);
        if (shape.count() == 0) {
            return false;
        }
        double length = Axis.through(shape).length();
        return shape.count() >= SLENDER * length * length
                && IntStream.of(sprite.index() - 1, sprite.index() + 1)
                        .filter(index -> index >= 0 && index < sheet.sprites().size())
                        .anyMatch(index -> sharedColors(
                                        art,
                                        Miniature.of(sheet.sprites().get(index)).pixels())
                                >= SHARED_COLORS);
    }

    private static double sharedColors(PixelBuffer one, PixelBuffer other) {
        Map<Integer, Double> others = colorShares(other);
        return colorShares(one).entrySet().stream()
                .mapToDouble(color -> Math.min(color.getValue(), others.getOrDefault(color.getKey(), 0.0)))
                .sum();
    }

    /** Colours are rounded to four bits a channel, so that painted art compares as pixel art does. */
    private static Map<Integer, Double> colorShares(PixelBuffer art) {
        int[] colors = Arrays.stream(art.toArray()).filter(pixel -> pixel != 0).toArray();
        Map<Integer, Double> shares = new TreeMap<>();
        for (int color : colors) {
            shares.merge(color & 0xf0f0f0, 1.0 / colors.length, Double::sum);
        }
        return shares;
    }
}
