package org.tintsmith.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tintsmith.detect.follow.FollowWalker;
import org.tintsmith.image.Point;
import org.tintsmith.project.edit.PointEdits;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

class PointFollowingTest {
    private final FollowWalker walker = FollowWalker.of(32, 16);
    private final SheetEntry bare = SheetEntry.of(Path.of("walker.json"));
    private final NamedPoint front = NamedPoint.placedAt(walker.hands().get(0)).withAngle(20.0);
    private final NamedPoint back =
            NamedPoint.placedAt(walker.hands().get(8)).withBehind(true).withMirror(true);

    @Test
    void aFollowedFrameTakesTheSwitchesOfThePlacedFrameThatFacesItsWay() {
        SheetEntry followed = follow(with(with(bare, 0, front), 8, back));
        assertThat(hand(followed, 4))
                .isEqualTo(front.withAt(walker.hands().get(4)).withOrigin(NamedPoint.Origin.FOUND));
        assertThat(hand(followed, 12))
                .isEqualTo(back.withAt(walker.hands().get(12)).withOrigin(NamedPoint.Origin.FOUND));
    }

    @Test
    void aPlacedPointNeverMovesAndAFoundOneDoes() {
        NamedPoint odd = NamedPoint.placedAt(new Point(1.5, 2));
        SheetEntry followed =
                follow(with(with(with(bare, 0, front), 13, odd), 4, odd.withOrigin(NamedPoint.Origin.FOUND)));
        assertThat(hand(followed, 0)).isEqualTo(front);
        assertThat(hand(followed, 13)).isEqualTo(odd);
        assertThat(hand(followed, 4).at()).isEqualTo(walker.hands().get(4));
        assertThat(follow(followed)).isEqualTo(followed);
    }

    @Test
    void withNothingPlacedItSaysWhatToDo() {
        assertThatThrownBy(() -> follow(bare)).isInstanceOf(Failure.class).hasMessageContaining("Place \"hand\"");
    }

    private SheetEntry follow(SheetEntry entry) {
        return PointEdits.follow(new OpenSheet(entry, walker.sheet()), "hand", walker.frames(), Progress.NONE);
    }

    private static SheetEntry with(SheetEntry entry, int frame, NamedPoint point) {
        return entry.changeSprites(List.of("f" + frame), (key, settings) -> settings.withPoint("hand", point));
    }

    private static NamedPoint hand(SheetEntry entry, int frame) {
        return entry.settingsOf("f" + frame).points().get("hand");
    }
}
