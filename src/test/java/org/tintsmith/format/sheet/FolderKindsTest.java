package org.tintsmith.format.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.Folders.PICTURES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.image.Point;
import org.tintsmith.part.Layers;
import org.tintsmith.part.MarksView;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class FolderKindsTest {
    private static final Path FAULT = Path.of("src/test/resources/faults/unread-in-folder/art");

    @TempDir
    Path folder;

    private Path art;

    @BeforeEach
    void copyArt() throws IOException {
        art = Files.createDirectory(folder.resolve("art"));
        for (String name : List.of("axe.png", "bow.tga", "club.webp", "dart.aseprite")) {
            Files.copy(FAULT.resolve(name), art.resolve(name));
        }
    }

    private Path project(int version) {
        return Folders.write(folder.resolve("a.tintsmith"), """
                {"format": "tintsmith-project", "version": %d, "sheets": [{"name": "art", "path": "art"}],
                 "presets": [{"name": "plain", "steps": []}],
                 "outputs": [{"name": "one", "target": "split", "folder": "one"}, {"name": "two", "target": "split", "folder": "two"}]}
                """.formatted(version));
    }

    @Test
    void everyPictureThatOpensAloneIsTakenWithTheSamePixels() throws IOException {
        Files.copy(PICTURES.resolve("sword.kra"), art.resolve("k.kra"));
        Files.copy(PICTURES.resolve("sword.psd"), art.resolve("p.PSD"));
        Folders.write(art.resolve("swatches.ase"), "ASEF");
        Folders.write(art.resolve("k.kra-autosave.kra"), "");
        Sheet sheet = Pictures.open(art);

        assertThat(Pictures.names(sheet)).containsExactly("axe", "bow", "club", "dart", "k", "p");
        assertThat(sheet.warnings()).isEmpty();
        for (String name : List.of("bow.tga", "club.webp", "dart.aseprite", "k.kra", "p.PSD")) {
            Pictures.assertSame(
                    sheet.sprite(FileNames.withoutExtension(name)).orElseThrow().pixels(),
                    Pictures.open(art.resolve(name)).sprites().get(0).pixels());
        }
        assertThat(sheet.layerNames(Layers::leafNames)).contains("gém", "blade");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAsepriteFileGivesItsFirstFrameWithItsLayersAndPivot(boolean onDemand) {
        Path file = AsepriteFixture.writeRich(art.resolve("rich.ase"));
        FolderScan scan = new FolderScan(FolderRules.NONE, List.of(), onDemand ? (key, name) -> true : null, false);
        Sprite sprite = SheetEntry.of(art)
                .cut(FolderImages.read(art, scan, Progress.NONE))
                .sprite("rich")
                .orElseThrow();
        Sprite alone = Pictures.open(file).sprites().get(0);

        Pictures.assertSame(sprite.pixels(), alone.pixels());
        assertThat(sprite.frame().pivot()).isEqualTo(new Point(2, 3));
        assertThat(MarksView.layersOf(sprite.page().layers().topmost().orElseThrow()))
                .isEqualTo(MarksView.layersOf(alone.page().layers().topmost().orElseThrow()));
        assertThat(sprite.page().content().warnings())
                .singleElement()
                .asString()
                .contains("rich.ase", "only the first");
    }

    @Test
    void aWorkingFileBesideItsExportIsNamedAndLeftOut() throws IOException {
        Files.copy(art.resolve("dart.aseprite"), art.resolve("axe.aseprite"));
        Sheet sheet = Pictures.open(art);

        assertThat(Pictures.names(sheet)).containsExactly("axe", "bow", "club", "dart");
        Pictures.assertSame(sheet.sprites().get(0).pixels(), Pictures.read(art.resolve("axe.png")));
        assertThat(sheet.warnings()).singleElement().asString().contains("axe.aseprite");
    }

    @Test
    void aBuildNamesAnUnreadPictureOnceEvenIfAllIsUpToDate() {
        Path project = project(3);
        Outcome.ofTintsmith("build", project).succeeded();
        Folders.write(art.resolve("deep/shield.xcf"), "gimp");
        Folders.write(art.resolve("notes.txt"), "");

        assertThat(Outcome.ofTintsmith("build", project).err())
                .containsOnlyOnce("deep/shield.xcf")
                .doesNotContain("notes");
        assertThat(Pictures.open(art).warnings()).singleElement().asString().contains("deep/shield.xcf");
    }

    @Test
    void aStoredProjectKeepsItsFilesAndCanTakeTheRest() throws IOException {
        Outcome built = Outcome.ofTintsmith("build", project(2));
        built.succeeded();
        assertThat(built.err()).containsOnlyOnce("bow.tga, club.webp, dart.aseprite");
        assertThat(folder.resolve("one")).isDirectoryRecursivelyContaining("glob:**axe*.png");
        try (Stream<Path> files = Files.walk(folder.resolve("one"))) {
            assertThat(files.filter(ImageFiles::isImageName)).hasSize(1);
        }

        FolderRules old = new FolderRules(List.of(), false, List.of("gif", "png"));
        Artwork before = FolderImages.read(art, new FolderScan(old, List.of(), null, false), Progress.NONE);
        Artwork after = FolderImages.read(
                art,
                new FolderScan(old.taking(before.folder().untakenEndings()), List.of(), null, false),
                Progress.NONE);
        assertThat(after.frames()).hasSize(4);
        assertThat(after.warnings()).isEmpty();
    }
}
