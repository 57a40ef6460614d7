package org.tintsmith.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Borders;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sampling;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.FormatFixtures;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.workspace.WatchedFiles;

/** An image with Unity's .meta file beside it. */
class UnityMetaReaderTest {
    @TempDir
    Path root;

    private Path image;
    private Path meta;

    @BeforeEach
    void writeSheet() {
        image = Pictures.write(root.resolve("a.png"), FormatFixtures.PAGE);
        meta = Folders.write(root.resolve("a.png.meta"), FormatFixtures.UNITY_META);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void slicesPivotsAndBordersAreMeasuredFromTheBottom(String encoding) throws IOException {
        Files.writeString(meta, FormatFixtures.UNITY_META.replace("\n", "\r\n"), Charset.forName(encoding));
        assertThat(open(SheetEntry.of(image)).sprites())
                .map(Sprite::frame)
                .containsExactly(
                        Frame.of("007", 0, new Rect(1, 2, 3, 4))
                                .withPivot(new Point(1, 3))
                                .withBorders(new Borders(1, 0, 0, 2)),
                        Frame.of("épée: 2", 0, new Rect(4, 6, 4, 2)).withPivot(new Point(2, 2)));
    }

    @Test
    void theFilterAndTheWrapAreRead() {
        Folders.write(
                meta,
                "TextureImporter:\n  spriteMode: 1\n  alignment: 3\n  textureSettings:\n    filterMode: 1\n    wrapU: 0\n    wrapV: -1\n");
        assertThat(open(SheetEntry.of(image)).sprites().get(0).frame().sampling())
                .isEqualTo(new Sampling(Sampling.Filter.LINEAR, Sampling.Filter.LINEAR, true, false));
    }

    @Test
    void aSingleSpriteHasAPivotOnlyIfSomebodyChoseOne() {
        Folders.write(meta, FormatFixtures.UNITY_META.replace("spriteMode: 2", "spriteMode: 1"));
        assertThat(open(SheetEntry.of(image)).artwork().kind()).isEqualTo(Artwork.Kind.IMAGE);
        Folders.write(meta, FormatFixtures.UNITY_META.replace("spriteMode: 2", "spriteMode: 1\n  alignment: 3"));
        assertThat(open(SheetEntry.of(image)).sprite("a").orElseThrow().frame().pivot())
                .isEqualTo(new Point(8, 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\n\t\"uuid\": \"of another engine\"}",
                "TextureImporter:\n  textureType: 0\n  spriteMode: 2\n"
            })
    void aFileWithNoSpritesLeavesAPlainImage(String text) {
        Folders.write(meta, text);
        assertThat(Pictures.names(open(SheetEntry.of(image)))).containsExactly("a");
    }

    @Test
    void aGridWinsEvenOverADamagedFile() {
        SheetEntry grid = SheetEntry.of(image).withSlicing(new Slicing.Grid(4, 4, 0, 0));
        assertThat(open(grid).sprites()).hasSize(4);
        assertThat(open(grid).hasPivots()).isFalse();
        Folders.write(meta, FormatFixtures.UNITY_META.replace("width: 3", "width: wide"));
        assertThat(open(grid).sprites()).hasSize(4);
        assertThatThrownBy(() -> open(SheetEntry.of(image))).hasMessageContainingAll("a.png.meta", "line 14", "wide");
    }

    @Test
    void anOlderProjectBuildsWhatItBuiltEvenAfterASave() {
        Path file = project(2);
        ProjectFile.write(ProjectFile.read(file), file);
        Outcome.ofTintsmith("build", file).succeeded();
        assertThat(Folders.list(root.resolve("out"))).containsExactly(".tintsmith-build.json", "p/a.png");
        assertThat(Outcome.ofTintsmith("inspect", image).succeeded()).contains("007");
        assertThat(Outcome.ofTintsmith("inspect", image, "--no-import-settings").succeeded())
                .doesNotContain("007");
    }

    @Test
    void buildsAndWatchingSeeTheFileComeChangeAndGo() throws IOException {
        Path file = project(3);
        Files.delete(meta);
        assertThat(WatchedFiles.of(ProjectFile.read(file))).contains(meta);
        assertThat(built(file)).containsExactly("a/a_p.png");
        Folders.write(meta, FormatFixtures.UNITY_META);
        assertThat(built(file)).hasSize(2).contains("a/007_p.png");
        Folders.write(meta, FormatFixtures.UNITY_META.replace("007", "0008"));
        assertThat(built(file)).hasSize(2).contains("a/0008_p.png");
        Files.delete(meta);
        assertThat(built(file)).containsExactly("a/a_p.png");
    }

    private List<String> built(Path project) {
        Outcome.ofTintsmith("build", project).succeeded();
        return Folders.list(root.resolve("out")).stream()
                .filter(name -> name.endsWith(".png"))
                .toList();
    }

    private Path project(int version) {
        return Folders.write(root.resolve("game.tintsmith"), """
                {"format": "tintsmith-project", "version": %s, "sheets": [{"name": "a", "path": "a.png"}],
                 "presets": [{"name": "p", "steps": []}], "outputs": [{"name": "x", "target": "split", "folder": "out"}]}
                """.formatted(version));
    }

    private static Sheet open(SheetEntry entry) {
        return entry.cut(SheetFormat.read(entry, Progress.NONE));
    }
}
