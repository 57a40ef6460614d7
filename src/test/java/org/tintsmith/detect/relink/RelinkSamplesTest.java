package org.tintsmith.detect.relink;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.detect.relink.Whereabouts.Unsure;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/** Changes real art in seeded ways, and counts what becomes of the sprites that had settings. */
@Tag("samples")
class RelinkSamplesTest {
    private static final int ROUNDS = Integer.getInteger("relink.rounds", 10);
    private static final long SEED = Long.getLong("relink.seed", 1);

    private enum Verdict {
        RIGHT,
        ASKS,
        /** It is reported as gone, though it is there. */
        MISSED,
        /** It was deleted, and a new sprite has its very place, which is what a redrawing looks like. */
        REPLACED,
        WRONG
    }

    private enum Change {
        SHUFFLE,
        INSERT,
        DELETE,
        TOUCH_UP,
        RECOLOUR
    }

    /** {@code id} is negative for a sprite that was added. */
    private record Item(int id, String name, PixelBuffer picture) {}

    private static final List<List<PixelBuffer>> ITEMS = Stream.of("7soul", "cdda", "crawl", "kenney", "minetest")
            .map(game -> pictures(Pictures.open(Folders.sample("grips/" + game))))
            .toList();
    private static final List<List<PixelBuffer>> FRAMES = Stream.concat(
                    Stream.of("body/skeleton", "hair/long/blue", "gear/mail_male", "gear/red_pants_male")
                            .map(sheet -> Pictures.artwork(Pictures.read(Folders.sample("lpc/" + sheet + ".png")))
                                    .cut(new Slicing.Grid(64, 64, 0, 0), null, 0)),
                    Stream.of("layers_and_tags", "linked_cels")
                            .map(file -> Pictures.open(Folders.sample("aseprite/" + file + ".aseprite"))))
            .map(RelinkSamplesTest::pictures)
            .toList();

    @ParameterizedTest
    @CsvSource({"items,grid", "items,folder", "frames,grid", "frames,folder"})
    void settingsAreAlmostNeverPutOnAnotherPicture(String art, String layout) {
        Map<Verdict, Integer> single = new EnumMap<>(Verdict.class);
        Map<Verdict, Integer> paired = new EnumMap<>(Verdict.class);
        for (Change first : Change.values()) {
            for (Change second : EnumSet.range(first, Change.RECOLOUR)) {
                Set<Change> changes = EnumSet.of(first, second);
                Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
                Random random = new Random(SEED);
                for (List<PixelBuffer> pool : art.equals("items") ? ITEMS : FRAMES) {
                    for (int round = 0; round < ROUNDS; round++) {
                        trial(pool, changes, layout.equals("folder"), random)
                                .forEach(verdict -> counts.merge(verdict, 1, Integer::sum));
                    }
                }
                System.out.println(art + " in a " + layout + ", " + changes + ": " + counts);
                counts.forEach(
                        (verdict, count) -> (first == second ? single : paired).merge(verdict, count, Integer::sum));
            }
        }
        System.out.println(art + " in a " + layout + ", one change: " + single + ", two: " + paired);
        assertThat(share(single, Verdict.RIGHT)).isGreaterThan(0.9);
        assertThat(share(single, Verdict.WRONG)).isLessThan(0.002);
        assertThat(share(paired, Verdict.WRONG)).isLessThan(0.008);
    }

    private static double share(Map<Verdict, Integer> counts, Verdict verdict) {
        return (double) counts.getOrDefault(verdict, 0)
                / counts.values().stream().mapToInt(count -> count).sum();
    }

    /** A run of up to 12 neighbours from the pool, of which one, about half or all have settings. */
    private static List<Verdict> trial(List<PixelBuffer> pool, Set<Change> changes, boolean isFolder, Random random) {
        int size = Math.min(12, pool.size() - 1);
        int start = random.nextInt(pool.size() - size);
        List<Item> before = IntStream.range(0, size)
                .mapToObj(i -> new Item(i, "item" + (char) ('a' + i), pool.get(start + i)))
                .toList();
        List<Item> after = new ArrayList<>(before);
        changes.forEach(change -> apply(change, after, pool.get(start + size), random));

        Sheet then = sheet(before, isFolder);
        Sheet now = sheet(after, isFolder);
        List<Sprite> set = new ArrayList<>(then.sprites());
        Collections.shuffle(set, random);
        set = set.subList(0, List.of(1, size / 2, size).get(random.nextInt(3)));
        Map<String, SpriteFingerprint> prints = new SheetIndex(then, Progress.NONE)
                .fingerprints(set.stream().map(Sprite::key).collect(Collectors.toSet()));
        Map<String, Whereabouts> answers = SpriteMatcher.match(prints, size, Set.of(), now, Progress.NONE);
        return set.stream()
                .map(sprite -> judge(sprite, answers.get(sprite.key()), then, after, now))
                .toList();
    }

    private static Verdict judge(Sprite old, Whereabouts answer, Sheet then, List<Item> after, Sheet now) {
        if (answer instanceof Found found) {
            Sprite chosen = now.sprite(found.key()).orElseThrow();
            int id = after.get(chosen.index()).id;
            SpriteFingerprint print = SpriteFingerprint.of(old);
            // Nothing tells two sprites of the very same picture apart.
            if (print.isExactly(chosen)
                    || (id >= 0 && print.isExactly(then.sprites().get(id)))) {
                return Verdict.RIGHT;
            }
            return id < 0 && found.key().equals(old.key()) && !isAmong(old, after) ? Verdict.REPLACED : Verdict.WRONG;
        }
        return answer instanceof Unsure ? Verdict.ASKS : isAmong(old, after) ? Verdict.MISSED : Verdict.RIGHT;
    }

    private static boolean isAmong(Sprite old, List<Item> items) {
        return items.stream().anyMatch(item -> item.id == old.index());
    }

    private static void apply(Change change, List<Item> items, PixelBuffer spare, Random random) {
        switch (change) {
            case SHUFFLE -> {
                // In a folder, a third of the files get new names.
                Collections.shuffle(items, random);
                items.replaceAll(
                        item -> random.nextInt(3) > 0 ? item : new Item(item.id, "renamed " + item.name, item.picture));
            }
            case INSERT -> items.add(random.nextInt(items.size()), new Item(-1, "added", spare));
            case DELETE -> items.remove(random.nextInt(items.size()));
            case TOUCH_UP ->
                items.replaceAll(item ->
                        random.nextInt(3) > 0 ? item : new Item(item.id, item.name, touched(item.picture, random)));
            case RECOLOUR -> {
                boolean all = random.nextBoolean();
                items.replaceAll(item -> !all && random.nextInt(3) > 0
                        ? item
                        : new Item(
                                item.id,
                                item.name,
                                item.picture.map(pixel -> Argb.pack(
                                        Argb.alpha(pixel),
                                        Argb.green(pixel),
                                        Argb.blue(pixel),
                                        Argb.red(pixel) * 3 / 4))));
            }
        }
    }

    /** One to three dabs of 2 by 2 texels on or beside the drawing, each in one of its colours or erasing. */
    private static PixelBuffer touched(PixelBuffer picture, Random random) {
        PixelBuffer copy = picture.map(pixel -> pixel);
        int[] pixels = picture.toArray();
        int[] visible = IntStream.range(0, pixels.length)
                .filter(i -> Argb.alpha(pixels[i]) > 0)
                .toArray();
        for (int dab = random.nextInt(3); dab >= 0; dab--) {
            int at = visible[random.nextInt(visible.length)];
            int color = random.nextInt(4) == 0 ? 0 : pixels[visible[random.nextInt(visible.length)]];
            copy.paste(
                    Pictures.drawn(2, 2, (x, y) -> color),
                    Math.min(at % copy.width(), copy.width() - 2),
                    Math.min(at / copy.width(), copy.height() - 2));
        }
        return copy;
    }

    private static Sheet sheet(List<Item> items, boolean isFolder) {
        if (isFolder) {
            return new Artwork(
                            Artwork.Kind.FOLDER,
                            items.stream()
                                    .map(item -> new Page(item.name, item.picture, false))
                                    .toList(),
                            IntStream.range(0, items.size())
                                    .mapToObj(i -> Frame.of(
                                            items.get(i).name,
                                            i,
                                            items.get(i).picture.bounds()))
                                    .toList(),
                            null,
                            null,
                            List.of(),
                            List.of(),
                            List.of())
                    .cut(Slicing.By.FILE, null, 0);
        }
        int side = items.stream()
                .mapToInt(item -> Math.max(item.picture.width(), item.picture.height()))
                .max()
                .orElseThrow();
        PixelBuffer page = new PixelBuffer(side * items.size(), side);
        IntStream.range(0, items.size()).forEach(i -> page.paste(items.get(i).picture, i * side, 0));
        return Pictures.artwork(page).cut(new Slicing.Grid(side, side, 0, 0), null, 0);
    }

    private static List<PixelBuffer> pictures(Sheet sheet) {
        return sheet.sprites().stream()
                .filter(sprite -> !sprite.drawn().isEmpty())
                .map(Sprite::untrimmed)
                .toList();
    }
}
