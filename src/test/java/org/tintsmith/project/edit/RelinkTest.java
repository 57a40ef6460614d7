package org.tintsmith.project.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.detect.relink.SpriteFingerprint;
import org.tintsmith.detect.relink.Whereabouts;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Pictures;
import org.tintsmith.workspace.LoadOptions;
import org.tintsmith.workspace.Workspace;

class RelinkTest {
    private static final int SIDE = 12;
    private static final Slicing GRID = new Slicing.Grid(SIDE, SIDE, 0, 0);

    @TempDir
    Path folder;

    private Project project = Project.EMPTY;

    @Test
    void settingsAnimationsFiguresAndOutputsFollowAShiftedPicture() {
        strip(item(0), item(1), item(2));
        start("strip.png", GRID, "0,0");
        project = project.changeSheet(
                        "s", sheet -> sheet.withAnimations(List.of(new NamedRun("swing", List.of("1,0", "2,0"), 50))))
                .withFigures(List.of(new Figure(
                        "f", 0, List.of(Figure.Layer.ofFrames("s"), new Figure.Layer("s", "1", "hand", "")))))
                .withOutputs(List.of(new Output("o", ExportSettings.DEFAULT.withSprites(Map.of("s", Set.of("2,0"))))));
        save();
        strip(item(9), item(0), item(1), item(2));

        assertThat(relink().describeMoves()).contains("s/0,0 (was 0,0) is now 1,0");
        assertThat(named()).containsExactly(Map.entry("1,0", "was 0,0"));
        assertThat(entry().animations().get(0).frames()).containsExactly("2,0", "3,0");
        assertThat(project.figures().get(0).layers().get(1).sprite()).isEqualTo("2,0");
        assertThat(project.outputs().get(0).settings().sprites()).containsEntry("s", Set.of("3,0"));
        assertThat(relink().movesAnything()).isFalse();
    }

    @Test
    void anyShuffleWithNewSpritesAndTouchUpsIsFollowed() {
        Random random = new Random(5);
        for (int round = 0; round < 40; round++) {
            List<PixelBuffer> items = new ArrayList<>(
                    IntStream.range(0, 8).mapToObj(RelinkTest::item).toList());
            List<PixelBuffer> kept = List.of(items.get(1), items.get(4), items.get(6));
            strip(items.toArray(PixelBuffer[]::new));
            start("strip.png", GRID, "1,0", "4,0", "6,0");
            items.addAll(round % 2 == 0 ? List.of() : List.of(item(20 + round)));
            Collections.shuffle(items, random);
            kept.get(random.nextInt(3)).set(2 + random.nextInt(8), 2 + random.nextInt(8), 0xffff00ff);
            strip(items.toArray(PixelBuffer[]::new));
            relink();
            assertThat(named())
                    .isEqualTo(Map.of(
                            items.indexOf(kept.get(0)) + ",0", "was 1,0",
                            items.indexOf(kept.get(1)) + ",0", "was 4,0",
                            items.indexOf(kept.get(2)) + ",0", "was 6,0"));
        }
    }

    @Test
    void aSpriteThatIsRedrawnInItsPlaceKeepsItsSettingsEvenBesideALookalike() {
        strip(item(0), touched(item(0)), item(0));
        start("strip.png", GRID, "0,0");
        strip(item(7), touched(item(0)), item(0));
        assertThat(relink().movesAnything()).isFalse();
    }

    @Test
    void framesThatAreAllTheSameKeepTheirOrder() {
        strip(item(0), item(0), item(1));
        start("strip.png", GRID, "0,0", "1,0");
        strip(item(5), item(0), item(0), item(1));
        relink();
        assertThat(named()).isEqualTo(Map.of("1,0", "was 0,0", "2,0", "was 1,0"));
    }

    @Test
    void aDeletedSpriteLeavesNothingOnTheOneThatTakesItsPlaceAndMayComeBack() {
        strip(item(0), item(1));
        start("strip.png", GRID, "0,0");
        strip(item(1));
        assertThat(relink().describeGone()).singleElement().asString().contains("s/0,0 (was 0,0) is gone");
        assertThat(named()).isEmpty();
        assertThat(relink().describeGone()).hasSize(1);

        strip(item(1), item(0));
        assertThat(relink().describeGone()).isEmpty();
        assertThat(named()).containsExactly(Map.entry("1,0", "was 0,0"));
    }

    @Test
    void aDeletedFrameIsGoneThoughItsNeighboursLookLikeIt() {
        strip(item(0), touched(item(0)), item(0));
        start("strip.png", GRID, "1,0");
        strip(item(0), item(0));
        assertThat(relink().describeGone()).hasSize(1);
        assertThat(named()).isEmpty();
    }

    @Test
    void aNeighbourThatSlidesIntoADeletedSpritesPlaceIsNoRedrawing() {
        strip(item(0), item(1), item(2));
        start("strip.png", GRID, "0,0");
        strip(item(1), item(2), item(4));

        assertThat(relink().describeGone()).hasSize(1);
        assertThat(named()).isEmpty();
    }

    @Test
    void oneOfTwoEqualFramesIsKnownByItsNeighbours() {
        strip(item(0), item(1), item(2), item(0), item(4));
        start("strip.png", GRID, "3,0");
        strip(item(5), item(0), item(1), item(2), item(0), item(4));

        relink();

        assertThat(named()).containsExactly(Map.entry("4,0", "was 3,0"));
    }

    @Test
    void twoEqualCopiesAreAChoiceUntilTheArtistMakesIt() throws IOException {
        files(Map.of("sword.png", item(0), "axe.png", item(1)));
        start("art", Slicing.By.FILE, "sword");
        Files.delete(folder.resolve("art/sword.png"));
        files(Map.of("long.png", item(0), "short.png", item(0)));
        for (int save = 0; save < 2; save++) {
            assertThat(relink().describeChoices())
                    .singleElement()
                    .asString()
                    .contains("may now be long or short", "--choose \"s/sword=long\"");
            assertThat(named()).isEmpty();
        }
        Relink relink = Relink.of(open(), Progress.NONE);
        Whereabouts.Unsure unsure = (Whereabouts.Unsure) relink.answers().get("sword (unsure)");
        project = relink.choosing("sword (unsure)", unsure.candidates().get(1)).applyTo(project);
        save();
        assertThat(named()).containsExactly(Map.entry("short", "was sword"));
    }

    @Test
    void aFileIsFollowedThroughARenameAndATouchUpButNotToABackup() throws IOException {
        files(Map.of("sword.png", item(0), "axe.png", item(1), "bow.png", item(2)));
        start("art", Slicing.By.FILE, "sword", "axe", "bow");
        Files.delete(folder.resolve("art/sword.png"));
        files(Map.of(
                "blades/long.png", touched(item(0)),
                "axe old.png", item(1),
                "axe.png", touched(item(1)),
                "bow.png", item(8)));
        relink();
        assertThat(named()).isEqualTo(Map.of("blades/long", "was sword", "axe", "was axe", "bow", "was bow"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3000})
    void aFileThatBeganAsACopyLeavesNothingOnItsOriginal(int sideOfAnother) throws IOException {
        files(Map.of(
                "axe.png", item(0), "pick.png", item(0), "map.png", new PixelBuffer(sideOfAnother, sideOfAnother)));
        start("art", Slicing.By.FILE, "pick");
        Files.delete(folder.resolve("art/pick.png"));
        for (int save = 0; save < 2; save++) {
            assertThat(relink().describeGone()).hasSize(1);
            assertThat(named()).isEmpty();
        }

        files(Map.of("pick.png", item(0)));
        relink();
        files(Map.of("pick.png", item(8)));
        assertThat(relink().movesAnything()).isFalse();
        assertThat(named()).containsExactly(Map.entry("pick", "was pick"));
    }

    @Test
    void aFileWithATwinIsStillFollowed() throws IOException {
        files(Map.of("axe.png", item(0), "pick.png", item(0), "a.png", item(1), "b.png", item(1)));
        start("art", Slicing.By.FILE, "pick", "a", "b");
        Files.delete(folder.resolve("art/pick.png"));
        files(Map.of("tools/pick.png", item(0), "b.png", item(2), "c.png", item(1)));
        relink();
        assertThat(named()).isEqualTo(Map.of("tools/pick", "was pick", "a", "was a", "c", "was b"));
    }

    @Test
    void aDamagedFileIsNotTakenForOneThatHasGone() throws IOException {
        files(Map.of("sword.png", item(0), "axe.png", item(1)));
        start("art", Slicing.By.FILE, "sword");
        Files.writeString(folder.resolve("art/sword.png"), "half a save");
        assertThat(relink().movesAnything()).isFalse();
        assertThat(entry().savedArt().fingerprints()).containsOnlyKeys("sword");
    }

    @ParameterizedTest
    @EnumSource(names = {"ISLANDS", "SEPARATE_ISLANDS"})
    void aGripStaysOnItsTexelWhenAnIslandGrows(Slicing.By islands) {
        PixelBuffer page = strip(item(0), item(1));
        start("strip.png", islands, "2_2");
        project = project.changeSheet(
                "s", sheet -> sheet.changeSprites(List.of("2_2"), (key, own) -> own.withGrip(Grip.parse("3,4"))));
        page.set(2, 1, 0xffffffff);
        Pictures.write(folder.resolve("strip.png"), page);
        relink();
        assertThat(named()).containsExactly(Map.entry("2_1", "was 2_2"));
        assertThat(entry().settingsOf("2_1").grip()).isEqualTo(new Grip.At(new Point(3, 5)));
    }

    @Test
    void cellsKeepTheirNamesAndTheirHairWhenASheetGrows() {
        Pictures.write(folder.resolve("strip.png"), new PixelBuffer(2 * SIDE, 2 * SIDE));
        start("strip.png", GRID);
        Pictures.write(folder.resolve("strip.png"), new PixelBuffer(3 * SIDE, 3 * SIDE));
        for (int save = 0; save < 2; save++) {
            relink();
            assertThat(open().sprites())
                    .extracting(OpenSprite::name)
                    .containsExactly("0", "1", "2_0", "2", "3", "2_1", "4", "5", "2_2");
        }
        for (int columns : List.of(2, 3)) {
            PixelBuffer hair = new PixelBuffer(columns * SIDE, 2 * SIDE);
            hair.set(SIDE, SIDE, 0xffabcdef);
            OpenSheet worn = Workspace.load(
                    Project.EMPTY,
                    SheetEntry.of(Pictures.write(folder.resolve("hair.png"), hair))
                            .withSlicing(GRID),
                    LoadOptions.NONE,
                    Progress.NONE);
            OpenSheet body = open();
            FigureArt art = new FigureArt(
                    new Figure("f", 0, List.of(Figure.Layer.ofFrames("s"), Figure.Layer.ofFrames("hair"))),
                    project,
                    name -> Optional.of(name.equals("s") ? body : worn));
            assertThat(body.sprites())
                    .filteredOn(frame -> art.draw(frame).get(0, 0) != 0)
                    .extracting(frame -> frame.sprite().key())
                    .containsExactly("1,1");
        }
    }

    @Test
    void aStoredFingerprintNeverChanges() {
        strip(item(0));
        start("strip.png", GRID, "0,0");
        String stored =
                "jLgkVQldmiEU9ASaAAIAAgAIAAgAAADaBgDaAAHaBwGAAQKPBAI1AgOPBQOPAwQ1BgSAAAWABwXaAQaPBAbaAgePBQc1AQEAAAAA";
        assertThat(entry().savedArt().fingerprints().get("0,0").text()).isEqualTo(stored);
        assertThat(SpriteFingerprint.parse(stored).text()).isEqualTo(stored);
    }

    /** A solid square of four colours that all items share, as the items of one game do. */
    private static PixelBuffer item(int seed) {
        Random random = new Random(seed * 7919L);
        PixelBuffer item = new PixelBuffer(SIDE, SIDE);
        for (int y = 2; y < SIDE - 2; y++) {
            for (int x = 2; x < SIDE - 2 - seed % 3; x++) {
                item.set(x, y, 0xff203040 + 0x302010 * random.nextInt(4));
            }
        }
        return item;
    }

    private static PixelBuffer touched(PixelBuffer item) {
        item.set(5, 5, 0xffffffff);
        return item;
    }

    private PixelBuffer strip(PixelBuffer... cells) {
        PixelBuffer page = new PixelBuffer(SIDE * cells.length, SIDE);
        IntStream.range(0, cells.length).forEach(i -> page.paste(cells[i], i * SIDE, 0));
        Pictures.write(folder.resolve("strip.png"), page);
        return page;
    }

    private void files(Map<String, PixelBuffer> pictures) {
        pictures.forEach((name, picture) -> Pictures.write(folder.resolve("art").resolve(name), picture));
    }

    /** Makes a project of one sheet, names these sprites after their keys, and saves it. */
    private void start(String path, Slicing slicing, String... keys) {
        project = Project.EMPTY.withSheets(List.of(SheetEntry.of(folder.resolve(path))
                .withName("s")
                .withSlicing(slicing)
                .changeSprites(List.of(keys), (key, settings) -> settings.withName("was " + key))));
        save();
    }

    private void save() {
        Project stored = Fingerprints.store(project, "s", open().sheet(), Progress.NONE);
        ProjectFile.write(stored, folder.resolve("a.tintsmith"));
        project = ProjectFile.read(folder.resolve("a.tintsmith"));
        assertThat(project).isEqualTo(stored);
    }

    private Relink relink() {
        Relink relink = Relink.of(open(), Progress.NONE);
        project = relink.applyTo(project);
        save();
        return relink;
    }

    private SheetEntry entry() {
        return project.sheets().get(0);
    }

    private OpenSheet open() {
        return Workspace.load(Project.EMPTY, entry(), LoadOptions.NONE, Progress.NONE);
    }

    /** The artist's names, by the keys of the sprites that have them now. */
    private Map<String, String> named() {
        return open().sprites().stream()
                .filter(sprite -> sprite.settings().name() != null)
                .collect(Collectors.toMap(sprite -> sprite.sprite().key(), OpenSprite::name));
    }
}
