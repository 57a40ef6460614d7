package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.Point;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.testing.Folders;

class UnsureAnchorsTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'atlas'                         | 1 of 8 grips is still unsure: b/1. 1 of 2 points is still unsure: "hand" on a/1.
            'atlas', 'pivots': 'none'       | 1 of 2 points is still unsure: "hand" on a/1.
            'atlas', 'atlasFormat': 'libgdx'|
            'split'                         |
            'glb'                           | 1 of 8 grips is still unsure: b/1.
            'grips-csv'                     | 1 of 8 grips is still unsure: b/1.
            'grips-json'                    | 1 of 8 grips is still unsure: b/1. 1 of 2 points is still unsure: "hand" on a/1.
            'split', 'figure': 'knight'     | 1 of 1 grip is still unsure: b/1. 1 of 2 points is still unsure: "hand" on 1.
            'atlas', 'figure': 'knight'     | 1 of 5 grips is still unsure: b/1. 1 of 2 points is still unsure: "hand" on 1.
            """)
    void anExportNamesWhatItCarriesAndIsUnsureOf(String target, String warning) {
        Game game = Game.in(root, "{'name': 'game', 'folder': 'out', 'target': " + target + "}");
        Folders.write(game.file(), contentOf(game.file().toFile()).replace("\"outputs\"", """
                "figures": [{"name": "knight", "layers": [{"sheet": "a"}, {"sheet": "b", "sprite": "1,0", "point": "hand"}]}], "outputs\""""));
        NamedPoint hand = NamedPoint.placedAt(new Point(1, 1));
        game.edit(project -> project.changeSheet(
                        "a",
                        sheet -> sheet.withGrip(Grip.Rule.CENTER)
                                .changeSprites(
                                        Set.of("0,0", "1,0"),
                                        (key, settings) -> settings.withPoint(
                                                "hand",
                                                key.equals("0,0") ? hand : hand.withOrigin(NamedPoint.Origin.GUESSED))))
                .changeSheet(
                        "b",
                        sheet -> sheet.withGrip(Grip.Rule.CENTER)
                                .changeSprites(
                                        Set.of("1,0"),
                                        (key, settings) -> settings.withGrip(new Grip.At(new Point(9, 9))))));

        assertThat(game.build().warnings())
                .filteredOn(line -> line.contains("unsure"))
                .isEqualTo(Stream.ofNullable(warning).toList());
    }
}
