package org.tintsmith.project.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tintsmith.detect.relink.Whereabouts;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.NamedPoint;

class SpriteMovesTest {
    @Test
    void paintedFingersShiftWithTheirPoint() {
        NamedPoint hand =
                NamedPoint.placedAt(new Point(3, 4)).withFingers(Fingers.NONE.with(List.of(new Texel(2, 4)), true));
        Project project = Project.EMPTY.withSheets(List.of(SheetEntry.of(Path.of("body.png"))
                .changeSprites(List.of("a"), (key, settings) -> settings.withPoint("hand", hand))));

        Project moved = SpriteMoves.apply(project, "body", Map.of("a", new Whereabouts.Found("b", new Texel(2, -1))));

        assertThat(moved.sheets().get(0).settingsOf("b").points())
                .containsEntry(
                        "hand",
                        NamedPoint.placedAt(new Point(5, 3))
                                .withFingers(Fingers.NONE.with(List.of(new Texel(4, 3)), true)));
    }
}
