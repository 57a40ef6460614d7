package org.tintsmith.format.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.Figure;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.FigureEdits;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.sheet.Fingers;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.support.Failure;
import org.tintsmith.testing.Folders;

class FigureFilesTest {
    private final Project fixture = ProjectFile.read(Path.of("src/test/resources/formats/v2.tintsmith"));

    @TempDir
    Path folder;

    @Test
    void theFixtureHoldsAnglesPointsAndAFigure() {
        SheetEntry gems = fixture.sheets().get(0);
        SheetEntry body = fixture.sheets().get(1);
        assertThat(gems.alphaThreshold()).isEqualTo(200);
        assertThat(gems.settingsOf("gems").angle()).isEqualTo(20.1);
        assertThat(body.settingsOf("0,0").points())
                .containsEntry(
                        "hand", new NamedPoint(new Point(4.5, 7), 20.0, true, true, NamedPoint.Origin.PLACED, null));
        assertThat(body.settingsOf("1,0").points().values())
                .extracting(NamedPoint::origin)
                .containsExactlyInAnyOrder(NamedPoint.Origin.FOUND, NamedPoint.Origin.GUESSED);
        assertThat(fixture.figures())
                .containsExactly(new Figure(
                        "knight",
                        8,
                        List.of(
                                Figure.Layer.ofFrames("body").withPreset("plain"),
                                Figure.Layer.ofFrames("hair"),
                                new Figure.Layer("gems", "gems", "hand", "jade+plain", false)),
                        false));
    }

    @Test
    void anOlderSheetKeepsItsShadows() {
        assertThat(fixture.sheets().get(1).alphaThreshold()).isEqualTo(26);
    }

    @Test
    void fingersAreSavedWithTheirPointEvenIfThereAreNone() {
        NamedPoint hand = NamedPoint.placedAt(new Point(1, 2));
        Fingers painted = Fingers.NONE.with(List.of(new Texel(1, 2), new Texel(2, 2), new Texel(1, 3)), true);
        Project project = fixture.changeSheet(
                "body",
                sheet -> sheet.changeSprites(
                        List.of("0,0"),
                        (key, settings) -> settings.withPoint("hand", hand.withFingers(painted))
                                .withPoint("paw", hand.withFingers(Fingers.NONE))));
        Path file = folder.resolve("a.tintsmith");

        ProjectFile.write(project, file);

        assertThat(ProjectFile.read(file).sheets().get(1).sprites())
                .isEqualTo(project.sheets().get(1).sprites());
        assertThat(ProjectFile.read(file).figures()).isEqualTo(fixture.figures());
    }

    @Test
    void renamesAreFollowed() {
        Project renamed = PresetEdits.rename(FigureEdits.rename(fixture, "knight", "007"), 0, "moss");
        Path file = folder.resolve("a.tintsmith");
        ProjectFile.write(renamed, file);
        assertThat(ProjectFile.read(file).outputs().get(0).settings().figure()).isEqualTo("007");
        assertThat(renamed.figure("007").orElseThrow().layers().get(2).preset()).isEqualTo("moss+plain");
        assertThat(FigureEdits.rename(fixture, "other", "new")
                        .outputs()
                        .get(0)
                        .settings()
                        .figure())
                .isEqualTo("knight");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'hand': {}                                     | "at" is missing
        'hand': {'at': [1]}                            | must be two numbers
        'hand': {'at': [1, 'up']}                      | must be a number
        'hand': {'at': [1, 2], 'behind': 1}            | must be true or false
        'hand': {'at': [1, 2], 'flip': true}           | "flip" is not known
        'hand': {'at': [1, 2]}, 'hand': {'at': [1, 2]} | "hand" is given twice
        'hand': {'at': [1, 2], 'fingers': [[1, 2]]}    | "fingers" a list of runs
            ' ': {'at': [1, 2]}                            | a point with no name
        """)
    void aBadPointGivesItsPlace(String points, String complaint) {
        assertRefused(
                "'sheets': [{'name': 'body', 'path': 'a.png', 'sprites': {'1,0': {'points': {" + points + "}}}}]",
                "sheet \"body\": sprite \"1,0\"",
                complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'layers': []                                               | must start with a sheet
        'layers': [{'sheet': 'a', 'sprite': '0', 'point': 'hand'}] | must start with a sheet
        'layers': [{'sheet': 'a'}, {'sheet': 'b', 'sprite': '0'}]  | "point" is missing
        'layers': [{'sheet': 'a', 'tint': 'red'}]                  | "tint" is not known
        'layers': [{'sheet': 'a'}], 'pad': -1                      | from 0 to 1024
        """)
    void aBadFigureGivesItsPlace(String figure, String complaint) {
        assertRefused("'sheets': [], 'figures': [{'name': 'knight', " + figure + "}]", "figure \"knight\"", complaint);
    }

    private void assertRefused(String body, String place, String complaint) {
        Path file = Folders.write(
                folder.resolve("a.tintsmith"),
                ("{'format': 'tintsmith-project', 'version': 2, 'presets': [],\n" + body + "}").replace('\'', '"'));
        assertThatThrownBy(() -> ProjectFile.read(file))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll(file.toString(), place, "line 2", complaint);
    }
}
