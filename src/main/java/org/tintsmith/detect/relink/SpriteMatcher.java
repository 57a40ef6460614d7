package org.tintsmith.detect.relink;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.detect.relink.SpriteFingerprint.Likeness;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;

/**
 * Finds stored sprites in a sheet. The strongest evidence goes first, and each sprite is taken once: the same picture,
 * then a place that nothing speaks against, then a silhouette that only it had, and then a picture that is clearly the most alike.
 */
public final class SpriteMatcher {
    /** A likeness must lead the next by this many probes to settle anything. */
    private static final int MARGIN = 3;

    private static final int MAX_CANDIDATES = 6;

    /** Past this many comparisons in all, a sprite is compared only with those near its place or of its silhouette. */
    private static final int MAX_COMPARISONS = 1_000_000;

    private record Candidate(Sprite sprite, Likeness likeness) {}

    private final SheetIndex index;
    private final int growth;
    private final Progress progress;
    private final Map<String, SpriteFingerprint> open = new LinkedHashMap<>();
    private final Map<String, Whereabouts> answers = new LinkedHashMap<>();
    private final Set<String> taken;
    private final Landmarks landmarks = new Landmarks();

    /** How many sprites each open key may be compared with. */
    private int share;

    private SpriteMatcher(SheetIndex index, int growth, Set<String> reserved, Progress progress) {
        this.index = index;
        this.growth = growth;
        this.progress = progress;
        taken = new HashSet<>(reserved);
    }

    /**
     * Answers for each stored key. Where every picture is still in its place, no other sprite is decoded.
     *
     * @param countThen how many sprites the sheet had when the fingerprints were taken
     * @param reserved the keys of sprites that have settings of their own, and no fingerprint
     */
    public static Map<String, Whereabouts> match(
            Map<String, SpriteFingerprint> stored,
            int countThen,
            Set<String> reserved,
            Sheet sheet,
            Progress progress) {
        SheetIndex index = new SheetIndex(sheet, progress);
        index.load(stored.keySet());
        Map<String, Whereabouts> inPlace = new HashMap<>();
        stored.forEach((key, print) -> index.sprite(key)
                .filter(print::isUnmovedIn)
                .ifPresent(sprite -> inPlace.put(key, new Found(key, new Texel(0, 0)))));
        if (inPlace.size() == stored.size()) {
            return inPlace;
        }
        SpriteMatcher matcher = new SpriteMatcher(index, sheet.sprites().size() - countThen, reserved, progress);
        // Most sprites of a large folder stand still, and need no place in the order.
        stored.forEach((key, print) -> {
            if (inPlace.containsKey(key) && matcher.holdsItsPlace(key)) {
                matcher.keep(key, print);
            }
        });
        stored.keySet().stream()
                .filter(key -> !matcher.answers.containsKey(key))
                .map(NumberedKey::of)
                .sorted(NumberedKey.IN_ORDER)
                .forEach(key -> matcher.open.put(key.text(), stored.get(key.text())));
        return matcher.run();
    }

    private Map<String, Whereabouts> run() {
        boolean allInPlace = open.keySet().stream().allMatch(this::isExactlyInPlace);
        for (String key : List.copyOf(open.keySet())) {
            if (index.isUnreadable(key)) {
                settle(key, new Found(key, new Texel(0, 0)));
            } else if (isExactlyInPlace(key) && (allInPlace || holdsItsPlace(key))) {
                take(key, index.sprite(key).orElseThrow());
            }
        }
        open.keySet().stream()
                .collect(Collectors.groupingBy(key -> print(key).picture(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(this::takeSamePictures);
        List.copyOf(open.keySet())
                .forEach(key -> expected(key).filter(print(key)::isExactly).ifPresent(same -> take(key, same)));
        List.copyOf(open.keySet()).forEach(key -> trustedPlace(key).ifPresent(repainted -> take(key, repainted)));

        for (String key : List.copyOf(open.keySet())) {
            List<Sprite> left = stillThere(key);
            if (left.size() == 1) {
                landmarks.add(key, left.get(0).key());
                take(key, left.get(0));
            }
        }

        List<Sprite> free = open.isEmpty()
                ? List.of()
                : index.readable().stream().filter(this::isFree).toList();
        share = MAX_COMPARISONS / Math.max(1, open.size());
        Map<String, List<Candidate>> alike = new HashMap<>();
        open.keySet().forEach(key -> alike.put(key, alike(key, searched(key, free))));
        alike.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<String, List<Candidate>> each) -> -score(each.getValue(), 0))
                        .thenComparing(Map.Entry::getKey))
                .forEach(each -> decide(each.getKey(), each.getValue()));
        return answers;
    }

    /** Whether the same picture under this key must be the same sprite, and not a twin that has slid there. */
    private boolean holdsItsPlace(String key) {
        return growth == 0 || !index.isPosition(key);
    }

    private void keep(String key, SpriteFingerprint print) {
        if (!print.hasTwin()) {
            landmarks.add(key, key);
        }
        settle(key, new Found(key, new Texel(0, 0)));
    }

    private boolean isExactlyInPlace(String key) {
        return index.sprite(key).filter(print(key)::isExactly).isPresent();
    }

    /** {@code keys} had one picture. If as many sprites have it now, they pair up in order. */
    private void takeSamePictures(List<String> keys) {
        SpriteFingerprint print = print(keys.get(0));
        List<Sprite> same = print.drawn().isEmpty()
                ? List.of()
                : index.withPicture(print).stream().filter(this::isFree).toList();
        if (keys.size() > 1 && keys.size() == same.size()) {
            IntStream.range(0, keys.size()).forEach(i -> take(keys.get(i), same.get(i)));
        } else if (keys.size() == 1) {
            String key = keys.get(0);
            List<Sprite> namesakes = same.stream()
                    .filter(sprite -> fileName(sprite.key()).equals(fileName(key)))
                    .toList();
            List<Sprite> likeliest = namesakes.isEmpty() ? same : namesakes;
            // Once a copy has gone, what is left may be the twin that was there all along.
            boolean mayBeTwin = print.hasTwin() && !(index.isFolder() && hasAllCopies(print));
            if (!mayBeTwin && likeliest.size() == 1 && !isCopyOfRepainted(key, likeliest.get(0))) {
                take(key, likeliest.get(0));
            }
        }
    }

    /** Whether the sheet is known to have as many of the picture as it had. */
    private boolean hasAllCopies(SpriteFingerprint print) {
        int copies = print.among().copies();
        return copies > 0 && Surroundings.count(index.withPicture(print)) >= copies;
    }

    /** An artist may keep "sword old" and go on painting "sword". A renumbered frame is no such copy, nor is "sword~2". */
    private boolean isCopyOfRepainted(String key, Sprite copy) {
        return !index.isPosition(key)
                && !NumberedKey.of(key).isInSeriesWith(NumberedKey.of(copy.key()))
                && !copy.key().startsWith(key + "~")
                && index.sprite(key)
                        .filter(this::isFree)
                        .filter(sprite -> open.values().stream().noneMatch(other -> other.isExactly(sprite)))
                        .filter(sprite -> likeness(key, sprite).score() >= SpriteFingerprint.ALIKE)
                        .isPresent();
    }

    /** The sprite that it must be, however it was repainted: the one of its name, or the island in its place. */
    private Optional<Sprite> trustedPlace(String key) {
        if (LostKey.isLost(key)) {
            String former = LostKey.former(key);
            return index.sprite(former)
                    .filter(sprite -> isFree(sprite) && !LostKey.isUnsure(key) && !index.isPosition(former));
        }
        return index.isPosition(key) && !index.hasIslands() ? Optional.empty() : expected(key);
    }

    /** The free sprite in the place that the key has now, if it moved as its neighbours did. */
    private Optional<Sprite> expected(String key) {
        if (index.hasIslands()) {
            return index.islandOver(key, print(key)).filter(this::isFree);
        }
        return index.sprite(index.isPosition(key) ? landmarks.predict(key) : key)
                .filter(this::isFree);
    }

    /**
     * The free sprites among which it must be, if the sheet has as many of its picture or of its silhouette as it had.
     * Redrawing or deleting it would have left fewer.
     */
    private List<Sprite> stillThere(String key) {
        SpriteFingerprint print = print(key);
        Surroundings then = print.among();
        if (LostKey.isLost(key) || print.drawn().isEmpty()) {
            return List.of();
        }
        if (hasAllCopies(print)) {
            return index.withPicture(print).stream().filter(this::isFree).toList();
        }
        if (then.outlines() == 0 || Surroundings.count(index.withOutline(print)) < then.outlines()) {
            return List.of();
        }
        List<Sprite> outlined =
                index.withOutline(print).stream().filter(this::isFree).toList();
        int best = outlined.stream()
                .mapToInt(sprite -> likeness(key, sprite).score())
                .max()
                .orElse(0);
        boolean mayBeInPlace = expected(key)
                .filter(sprite -> !outlined.equals(List.of(sprite)))
                .filter(sprite ->
                        print.hasOutlineOf(sprite) || likeness(key, sprite).score() > best)
                .isPresent();
        return mayBeInPlace
                ? List.of()
                : outlined.stream()
                        .filter(sprite ->
                                best <= then.rival() || likeness(key, sprite).score() > best - MARGIN)
                        .toList();
    }

    /** These sprites or, if they are too many to search, about a share of the sheet's likeliest. */
    private List<Sprite> searched(String key, List<Sprite> sprites) {
        if (sprites.size() <= share) {
            return sprites;
        }
        List<Sprite> near = expected(key)
                .or(() -> index.sprite(key))
                .map(place -> index.around(place, share / 4))
                .orElse(List.of());
        return Stream.of(index.withPicture(print(key)), near, index.withOutline(print(key)))
                .flatMap(some -> some.stream().limit(share / 2 + 1))
                .distinct()
                .toList();
    }

    /** The free sprites that are alike, the best first. What was gone before, perhaps on the artist's word, raises no new question. */
    private List<Candidate> alike(String key, List<Sprite> among) {
        progress.advance(0, 0);
        if (LostKey.isLost(key) && !LostKey.isUnsure(key)) {
            return List.of();
        }
        return among.stream()
                .filter(this::isFree)
                .map(sprite -> new Candidate(sprite, likeness(key, sprite)))
                .filter(candidate -> candidate.likeness.score() >= SpriteFingerprint.ALIKE)
                .sorted(Comparator.comparingInt(candidate -> -candidate.likeness.score()))
                .toList();
    }

    private void decide(String key, List<Candidate> all) {
        List<Sprite> left = stillThere(key);
        Optional<Sprite> betweenNeighbours = left.isEmpty()
                ? only(all.stream().map(Candidate::sprite).filter(this::isFree).toList(), key, 2)
                        .filter(sprite -> !print(key).hasTwin() || !print(key).isExactly(sprite))
                : only(left, key, 2).or(() -> only(left, key, 1)).or(() -> only(left, key, 0));
        if (betweenNeighbours.isPresent()) {
            take(key, betweenNeighbours.get());
        } else if (!left.isEmpty()) {
            giveUp(
                    key,
                    left.stream()
                            .sorted(Comparator.comparingInt(
                                    sprite -> -likeness(key, sprite).score())));
        } else {
            decideByLikeness(key, all);
        }
    }

    /** The one sprite that has at least this many of the stored one's neighbours. */
    private Optional<Sprite> only(List<Sprite> sprites, String key, int neighbours) {
        List<Sprite> found = sprites.stream()
                .filter(sprite -> print(key).among().neighboursSharedWith(index.surroundings(sprite)) >= neighbours)
                .toList();
        return found.size() == 1 && !LostKey.isLost(key) ? Optional.of(found.get(0)) : Optional.empty();
    }

    private void decideByLikeness(String key, List<Candidate> all) {
        progress.advance(0, 0);
        boolean isLost = LostKey.isLost(key);
        int rival = print(key).among().rival();
        Optional<Sprite> expected = isLost
                ? index.sprite(LostKey.former(key)).filter(this::isFree)
                : expected(key).filter(sprite -> !index.hasSlidInto(print(key), sprite));
        boolean cannotHaveShifted = !isLost
                && expected.isPresent()
                && ((growth == 0 && !landmarks.anyMoved() && !index.isApartFromNeighbours(print(key), expected.get()))
                        || landmarks.enclose(key));
        // A lookalike or a twin was there all along. It says nothing of a sprite that may have been deleted or redrawn.
        boolean seemsDeleted = growth < 0 && (index.isFolder() || index.hasNeighbourOf(print(key)));
        boolean ignoresRivals = !isLost && (seemsDeleted || cannotHaveShifted);
        List<Candidate> alike = all.stream()
                .filter(candidate -> isFree(candidate.sprite))
                .filter(candidate -> !ignoresRivals
                        || candidate.likeness.score() > rival
                        || (!print(key).hasTwin() && print(key).isExactly(candidate.sprite)))
                .toList();

        Optional<Sprite> clear = isLost
                ? Optional.empty()
                : expected.filter(sprite -> alike.isEmpty()
                                ? cannotHaveShifted && mayBeRedrawnAs(key, sprite, all)
                                : likeness(key, sprite).score() >= score(alike, 0))
                        .or(() -> alike.stream()
                                .findFirst()
                                .map(Candidate::sprite)
                                .filter(best -> isClearlyBest(alike, print(key).among())
                                        && !hasTakenLookalike(key, score(alike, 0))));
        if (clear.isPresent()) {
            take(key, clear.get());
            return;
        }

        boolean mayBeRedrawn = isLost ? LostKey.isUnsure(key) : growth >= 0;
        giveUp(
                key,
                Stream.concat(alike.stream().map(Candidate::sprite), expected.filter(sprite -> mayBeRedrawn).stream()));
    }

    /** Where a lookalike may be the real one, a stranger in its place must be a new picture beside an old neighbour. */
    private boolean mayBeRedrawnAs(String key, Sprite inPlace, List<Candidate> alike) {
        return likeness(key, inPlace).score() >= SpriteFingerprint.ALIKE
                || alike.isEmpty()
                || (index.withPicture(SpriteFingerprint.of(inPlace)).size() == 1
                        && print(key).among().neighboursSharedWith(index.surroundings(inPlace)) > 0);
    }

    /** Frames of one character share most of their texels, so a score that another's sprite nearly reaches proves nothing. */
    private boolean hasTakenLookalike(String key, int score) {
        int close = Math.max(score - MARGIN + 1, SpriteFingerprint.ALIKE);
        return searched(key, index.readable()).stream()
                .anyMatch(sprite -> !isFree(sprite) && likeness(key, sprite).score() >= close);
    }

    /** It is gone, unless it may be one of these. */
    private void giveUp(String key, Stream<Sprite> possible) {
        List<Found> candidates = possible.distinct()
                .limit(MAX_CANDIDATES)
                .map(sprite -> found(key, sprite))
                .toList();
        open.remove(key);
        answers.put(key, candidates.isEmpty() ? new Whereabouts.Gone() : new Whereabouts.Unsure(candidates));
    }

    /** One that is no more alike than a rival was may be that rival. Where the others were not seen, a lead must do. */
    private static boolean isClearlyBest(List<Candidate> alike, Surroundings then) {
        boolean leads = score(alike, 0) - score(alike, 1) >= MARGIN;
        return score(alike, 0) > then.rival()
                ? leads || score(alike, 1) <= then.rival()
                : leads && then.equals(Surroundings.UNSEEN);
    }

    private static int score(List<Candidate> candidates, int place) {
        return place < candidates.size() ? candidates.get(place).likeness.score() : 0;
    }

    private Likeness likeness(String key, Sprite sprite) {
        return print(key).likenessTo(sprite, index.expectedOffset(key, print(key), sprite));
    }

    private Found found(String key, Sprite sprite) {
        return new Found(
                sprite.key(),
                print(key).isExactly(sprite)
                        ? print(key).offsetIn(sprite)
                        : likeness(key, sprite).offset());
    }

    private void take(String key, Sprite sprite) {
        if (print(key).isExactly(sprite) && !print(key).hasTwin()) {
            landmarks.add(key, sprite.key());
        }
        settle(key, found(key, sprite));
    }

    private void settle(String key, Found found) {
        open.remove(key);
        taken.add(found.key());
        answers.put(key, found);
    }

    private boolean isFree(Sprite sprite) {
        return !taken.contains(sprite.key());
    }

    private SpriteFingerprint print(String key) {
        return Optional.ofNullable(open.get(key)).orElseThrow();
    }

    private static String fileName(String key) {
        return key.substring(key.lastIndexOf('/') + 1);
    }
}
