package org.tintsmith.detect.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.PointEdits;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Pictures;

class FollowerTest {
    @ParameterizedTest
    @ValueSource(ints = {16, 24, 32, 64, 100, 256})
    void aHeadIsFollowedExactlyWithItsFraction(int size) {
        FollowWalker walker = FollowWalker.of(size, 16);
        Map<Sprite, Follower.Followed> found = follow(walker, walker.heads());
        assertThat(found)
                .hasSize(14)
                .allSatisfy((frame, followed) -> assertThat(followed.at())
                        .as(frame.key())
                        .isEqualTo(walker.heads().get(frame.index())));
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 24, 32, 64, 100, 256})
    void aHandStaysOnItsSideAndComesFromTheFrameThatFacesItsWay(int size) {
        FollowWalker walker = FollowWalker.of(size, 16);
        assertThat(follow(walker, walker.hands())).hasSize(14).allSatisfy((frame, followed) -> {
            assertThat(followed.at().distanceTo(walker.hands().get(frame.index())))
                    .isLessThanOrEqualTo(1);
            assertThat(followed.source().index()).isEqualTo(frame.index() / 8 * 8);
        });
    }

    @Test
    void itIsSureOfTheSameArtAndNotOfOtherArtAndSkipsEmptyFrames() {
        PixelBuffer page = new PixelBuffer(128, 32);
        PixelBuffer art = Pictures.noise(new Random(1), 20, 20);
        page.paste(art, 2, 2);
        page.paste(art, 32 + 9, 5);
        page.paste(Pictures.noise(new Random(2), 20, 20), 96 + 2, 2);
        List<Sprite> frames = Pictures.artwork(page)
                .cut(new Slicing.Grid(32, 32, 0, 0), null, 0)
                .sprites();
        Map<Sprite, Follower.Followed> found =
                Follower.follow(Map.of(frames.get(0), new Point(10, 10)), frames, Progress.NONE);
        assertThat(found.keySet()).containsExactly(frames.get(1), frames.get(3));
        assertThat(found.get(frames.get(1)))
                .isEqualTo(new Follower.Followed(new Point(17, 13), true, frames.get(0), false));
        assertThat(found.get(frames.get(3)).sure()).isFalse();
        assertThat(Follower.follow(Map.of(frames.get(2), new Point(10, 10)), frames, Progress.NONE)
                        .values())
                .hasSize(3)
                .noneMatch(Follower.Followed::sure);
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 256})
    void aPointFarFromTheArtIsNeverSure(int size) {
        FollowWalker walker = FollowWalker.of(size, 16);
        assertThat(follow(walker, Collections.nCopies(16, new Point(-1e6, 1e6))).values())
                .hasSize(14)
                .noneMatch(Follower.Followed::sure);
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60})
    void theOtherDirectionGetsTheMirroredPointWithItsAngleAndItsMirror(int size) {
        PixelBuffer art = Pictures.noise(new Random(3), size - 6, size - 6).map(pixel -> pixel | Argb.ALPHA_MASK);
        PixelBuffer flipped = Pictures.drawn(art.width(), art.height(), (x, y) -> art.get(art.width() - 1 - x, y));
        PixelBuffer page = new PixelBuffer(2 * size, 2 * size);
        page.paste(art, 1, 2);
        page.paste(art, size + 3, 2);
        page.paste(flipped, 5, size + 2);
        page.paste(flipped, size + 2, size + 4);
        NamedPoint hand = NamedPoint.placedAt(new Point(5.25, 9))
                .withAngle(20.0)
                .withBehind(true)
                .withFingers(Fingers.NONE);
        SheetEntry entry = SheetEntry.of(Path.of("a.png"))
                .withSlicing(new Slicing.Grid(size, size, 0, 0))
                .changeSprites(List.of("0,0"), (key, settings) -> settings.withPoint("hand", hand));
        Sheet sheet = entry.cut(Pictures.artwork(page));

        SheetEntry followed = PointEdits.follow(new OpenSheet(entry, sheet), "hand", sheet.sprites(), Progress.NONE);

        assertThat(Stream.of("1,0", "0,1", "1,1")
                        .map(key -> followed.settingsOf(key).points().get("hand")))
                .containsExactly(
                        new NamedPoint(new Point(7.25, 9), 20.0, true, false, NamedPoint.Origin.FOUND, null),
                        new NamedPoint(new Point(size - 5.25, 9), 160.0, true, true, NamedPoint.Origin.FOUND, null),
                        new NamedPoint(new Point(size - 8.25, 11), 160.0, true, true, NamedPoint.Origin.FOUND, null));
    }

    @Test
    void aBackTakesTheHandOnItsOtherSide() {
        FollowWalker walker = FollowWalker.of(32, 16);

        Map<Sprite, Follower.Followed> found =
                Follower.follow(Map.of(walker.frames().get(0), walker.hands().get(0)), walker.frames(), Progress.NONE);

        assertThat(found).allSatisfy((frame, followed) -> {
            assertThat(followed.at().distanceTo(walker.hands().get(frame.index())))
                    .isLessThanOrEqualTo(1);
            assertThat(followed.mirrored()).isEqualTo(frame.index() >= 8);
        });
    }

    @Test
    void theOrderOfPlacingDoesNotMatter() {
        FollowWalker walker = FollowWalker.of(32, 16);
        Map<Sprite, Point> backwards = new LinkedHashMap<>();
        Stream.of(8, 0)
                .forEach(i ->
                        backwards.put(walker.frames().get(i), walker.hands().get(i)));
        assertThat(Follower.follow(backwards, walker.frames(), Progress.NONE))
                .isEqualTo(follow(walker, walker.hands()));
    }

    @Test
    void itCanBeCancelledMidway() {
        FollowWalker walker = FollowWalker.of(32, 16);
        Progress cancelling = (done, total) -> {
            if (done > total / 2) {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(() -> Follower.follow(
                        Map.of(walker.frames().get(0), walker.hands().get(0)), walker.frames(), cancelling))
                .isInstanceOf(CancellationException.class);
    }

    private static Map<Sprite, Follower.Followed> follow(FollowWalker walker, List<Point> points) {
        Map<Sprite, Point> placed = new LinkedHashMap<>();
        Stream.of(0, 8).forEach(i -> placed.put(walker.frames().get(i), points.get(i)));
        return Follower.follow(placed, walker.frames(), Progress.NONE);
    }
}
