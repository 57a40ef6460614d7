package org.tintsmith.detect.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/**
 * Holds the figures of docs/guesses.md, and prints them. The hand is the right glove on screen when the body faces up or
 * left, and else the left one. Outside the walk, only frames that show two separate gloves are scored, and the falling
 * row is not.
 */
@Tag("samples")
class FollowSamplesTest {
    private static final Map<Integer, Point> HANDS = FollowGloves.hands();
    private final List<Sprite> body = FollowGloves.sheet("body/light").sprites();

    private record Miss(int cell, double texels, boolean sure) {}

    @ParameterizedTest
    @ValueSource(strings = {"light", "tanned", "dark"})
    void theHeadIsExact(String skin) throws IOException {
        List<Sprite> cells = FollowGloves.sheet("body/" + skin).sprites();
        Point start = new Point(32, 26);
        List<int[]> rows = Files.readAllLines(Folders.sample("lpc/head.tsv")).stream()
                .skip(1)
                .map(line ->
                        Stream.of(line.split("\t")).mapToInt(Integer::parseInt).toArray())
                .toList();
        Map<Integer, Map<Sprite, Follower.Followed>> runs = new HashMap<>();
        int together = 0;
        int alone = 0;
        for (int[] row : rows) {
            Map<Sprite, Point> placed = Map.of(cells.get(row[0]), start);
            Sprite cell = cells.get(row[1]);
            Point truth = start.plus(row[2], row[3]);
            together += truth.equals(runs.computeIfAbsent(row[0], from -> Follower.follow(placed, cells, Progress.NONE))
                            .get(cell)
                            .at())
                    ? 1
                    : 0;
            alone += truth.equals(Follower.follow(placed, List.of(cell), Progress.NONE)
                            .get(cell)
                            .at())
                    ? 1
                    : 0;
        }
        System.out.printf("%s head: %d of %d, and %d one at a time%n", skin, together, rows.size(), alone);
        assertThat(Math.min(together, alone)).isGreaterThanOrEqualTo((int) Math.ceil(0.98 * rows.size()));
    }

    @ParameterizedTest
    @CsvSource({"0, 0.95", "2, 1"})
    void theHandIsFollowedThroughTheWalkFromAnyColumn(int corrections, double share) {
        List<Miss> misses = IntStream.range(0, 9)
                .boxed()
                .flatMap(column -> follow(column, body.subList(104, 156), corrections).stream())
                .toList();
        check("walk, " + corrections + " corrected", misses, share);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.78", "8, 0.83"})
    void theHandIsFollowedThroughTheSheet(int corrections, double share) {
        check("sheet, " + corrections + " corrected", follow(0, body, corrections), share);
    }

    @Test
    void oneClickReachesTheMirroredDirection() {
        Map<Integer, List<Miss>> byTurn = new TreeMap<>();
        for (int click : HANDS.keySet().stream().filter(FollowGloves::walks).toList()) {
            misses(Map.of(body.get(click), HANDS.get(click)), body.subList(104, 156))
                    .forEach(miss -> byTurn.computeIfAbsent(quarterTurns(click, miss.cell), turn -> new ArrayList<>())
                            .add(miss));
        }

        check("one click, own direction", byTurn.get(0), 0.9);
        check("one click, mirrored direction", byTurn.get(2), 0.85);
        System.out.printf(
                "one click, other directions: %d of %d within 2%n",
                within(byTurn.get(1), 2), byTurn.get(1).size());
        assertThat(byTurn.get(1)).noneMatch(Miss::sure);
    }

    @Test
    void theSourceFacesTheSameWay() {
        Map<Sprite, Follower.Followed> found = Follower.follow(placed(0), body.subList(0, 260), Progress.NONE);
        assertThat(found)
                .hasSize(168)
                .allSatisfy((cell, followed) -> assertThat(
                                FollowGloves.row(followed.source().index()) % 4)
                        .isEqualTo(FollowGloves.row(cell.index()) % 4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "aseprite-json/flixel-player/player.ase",
                "aseprite-json/melon-paladin/paladin.json",
                "aseprite/layers_and_tags.aseprite",
                "aseprite/linked_cels.aseprite"
            })
    void onOtherArtEveryDrawnFrameIsAnsweredAndACopyIsExact(String name) {
        List<Sprite> frames = Pictures.open(Folders.sample(name)).sprites();
        List<Sprite> drawn =
                frames.stream().filter(frame -> !frame.drawn().isEmpty()).toList();
        Sprite copy =
                Pictures.open(Folders.sample(name)).sprites().get(drawn.get(0).index());
        Point at = copy.shape().centroid();
        Map<Sprite, Follower.Followed> found = Follower.follow(Map.of(copy, at), frames, Progress.NONE);
        assertThat(found.keySet()).containsExactlyElementsOf(drawn);
        assertThat(found.get(drawn.get(0)).at()).isEqualTo(at);
    }

    /** From 0 for two cells of one row to 2 for opposite directions. */
    private static int quarterTurns(int cell, int other) {
        int rows = Math.abs(FollowGloves.row(cell) - FollowGloves.row(other));
        return Math.min(rows, 4 - rows);
    }

    private Map<Sprite, Point> placed(int column) {
        return IntStream.range(8, 12)
                .map(row -> 13 * row + column)
                .boxed()
                .collect(Collectors.toMap(body::get, HANDS::get));
    }

    /** Places a column of the walk, and corrects the worst frame in turn. Only frames that were followed are scored. */
    private List<Miss> follow(int column, List<Sprite> cells, int corrections) {
        Map<Sprite, Point> placed = new HashMap<>(placed(column));
        for (int i = 0; i < corrections; i++) {
            int worst = Collections.max(misses(placed, cells), Comparator.comparingDouble(Miss::texels))
                    .cell();
            placed.put(body.get(worst), HANDS.get(worst));
        }
        return misses(placed, cells);
    }

    private static List<Miss> misses(Map<Sprite, Point> placed, List<Sprite> cells) {
        List<Miss> misses = new ArrayList<>();
        Follower.follow(placed, cells, Progress.NONE).forEach((cell, followed) -> {
            if (HANDS.containsKey(cell.index())) {
                misses.add(new Miss(cell.index(), followed.at().distanceTo(HANDS.get(cell.index())), followed.sure()));
            }
        });
        return misses;
    }

    private static void check(String title, List<Miss> misses, double share) {
        List<Miss> sure = misses.stream().filter(Miss::sure).toList();
        System.out.printf(
                "%s: of %d, %d within 1 and %d within 2; %d sure, %d of them within 2%n",
                title, misses.size(), within(misses, 1), within(misses, 2), sure.size(), within(sure, 2));
        assertThat((double) within(misses, 2)).isGreaterThanOrEqualTo(share * misses.size());
        assertThat(sure).hasSizeGreaterThan(misses.size() / 5);
        assertThat((double) within(sure, 2)).isGreaterThanOrEqualTo(0.97 * sure.size());
    }

    private static long within(List<Miss> misses, int texels) {
        return misses.stream().filter(miss -> miss.texels() <= texels).count();
    }
}
