package org.tintsmith.detect.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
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
        assertThat(found.get(frames.get(1))).isEqualTo(new Follower.Followed(new Point(17, 13), true, frames.get(0)));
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
