package org.tintsmith.ui;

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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Figure;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;
import org.tintsmith.ui.feature.relink.RelinkController;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Signal;

class FollowingPicturesTest {
    private static final int SIDE = 8;
    private static final Slicing GRID = new Slicing.Grid(SIDE, SIDE, 0, 0);

    @TempDir
    Path folder;

    private HeadlessEditor editor;
    private Document document;
    private RelinkController relink;
    private Path file;

    @BeforeEach
    void openAStrip() {
        file = folder.resolve("game.tintsmith");
        start();
        editor.open(strip(0, 1, 2));
        editor.controllers.slicing.useKey(false);
        editor.controllers.slicing.slice(() -> GRID);
    }

    @Test
    void unsavedSettingsTheSelectionAndTheWholeHistoryFollow() {
        name("0,0", "sword");
        editor.controllers.namer.rename("");
        name("1,0", "axe");
        name("2,0", "bow");
        document.undo();
        editor.select("0,0");

        repaint(9, 2, 0, 1);

        assertThat(editor.lead().sprite().key()).isEqualTo("2,0");
        assertThat(editor.model.jobs.notice().get()).contains("art/1,0 (axe) is now 3,0");
        assertThat(names()).isEqualTo(Map.of("3,0", "axe"));
        document.redo();
        assertThat(names()).isEqualTo(Map.of("3,0", "axe", "1,0", "bow"));
        IntStream.range(0, 3).forEach(step -> document.undo());
        assertThat(names()).isEqualTo(Map.of("2,0", "sword"));
    }

    @Test
    void nothingEverShowsANameOnAnotherPictureWhateverTheOrderOfTheWork() {
        List<Integer> items = new ArrayList<>(List.of(0, 1, 2));
        Random random = new Random(3);
        Signal.onChange(this::assertNamesFitPictures, editor.model.library.changed(), editor.model.selection.changed());
        editor.background.hold();
        for (int step = 0; step < 600; step++) {
            switch (random.nextInt(12)) {
                case 0 -> {
                    items.add(3 + step);
                    Collections.shuffle(items, random);
                    items.remove(items.size() > 5 ? random.nextInt(items.size()) : items.indexOf(3 + step));
                    items.add(items.size() < 5 ? 700 + step : items.remove(0));
                    repaint(items.stream().mapToInt(item -> item).toArray());
                }
                case 1, 2 ->
                    editor.model.selection.sheet().ifPresent(sheet -> {
                        Sprite sprite = sheet.sheet().sprites().get(random.nextInt(3));
                        document.edit(
                                "Name",
                                project -> SheetEdits.changeSprite(
                                        project,
                                        sheet.open(sprite),
                                        settings -> settings.withName(pictureName(sprite))));
                    });
                case 3 -> editor.model.jobs.edit("Slow", (project, progress) -> project);
                case 4 ->
                    document.afterEdits(
                            () -> document.undoLabel().filter("Name"::equals).ifPresent(any -> document.undo()));
                case 5 -> document.redo();
                default -> {
                    if (editor.background.waiting() > 0) {
                        editor.background.release(random.nextInt(editor.background.waiting()));
                    }
                }
            }
        }
        editor.background.releaseBackward();
        assertThat(editor.project().sheets().get(0).sprites()).hasSizeGreaterThan(5);
    }

    @Test
    void onlyARealMoveModifiesTheProject() {
        name("1,0", "axe");
        editor.saveAs(file);
        Optional<String> lastEdit = document.undoLabel();

        repaint(0, 7, 2);
        assertThat(document.isModified()).isFalse();
        repaint(7, 0, 2);
        assertThat(document.isModified()).isTrue();
        assertThat(document.undoLabel()).isEqualTo(lastEdit);

        editor.controllers.saver.save(() -> {});
        reopen();
        assertThat(document.isModified()).isFalse();
        strip(0, 2, 7);
        reopen();
        assertThat(names()).isEqualTo(Map.of("2,0", "axe"));
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void aRecoveryCopyFindsThePicturesByItself() {
        name("0,0", "sword");
        Project unsaved = editor.project();
        strip(1, 0, 2);

        start();
        document.open(unsaved, Optional.empty(), false);

        assertThat(names()).isEqualTo(Map.of("1,0", "sword"));
    }

    @Test
    void unsavedSettingsFollowInAFolderThatIsDecodedOnDemand() throws IOException {
        Path art = folder.resolve("large");
        for (int i = 0; i < 5; i++) {
            PixelBuffer page = new PixelBuffer(2048, 2048);
            page.paste(Pictures.noise(new Random(i), SIDE + i, SIDE), 0, 0);
            Pictures.write(art.resolve("p" + i + ".png"), page);
        }
        document.edit(
                "Add", project -> SheetEdits.add(project, SheetEntry.of(art).withGrip(Grip.Rule.NONE)));
        editor.model.selection.showSheet("large");
        name("p1", "sword");
        assertThat(editor.lead().sprite().page().isKept()).isFalse();

        Files.move(art.resolve("p1.png"), art.resolve("blade.png"));
        Files.move(art.resolve("p2.png"), art.resolve("p1.png"));
        editor.controllers.sheets.reload();

        assertThat(names()).isEqualTo(Map.of("blade", "sword"));
    }

    @Test
    void aMissingSheetIsSavedWithWhatItHad() throws IOException {
        name("0,0", "sword");
        editor.saveAs(file);
        Files.delete(folder.resolve("art.png"));
        reopen();
        editor.controllers.saver.save(() -> {});

        strip(1, 2, 0);
        reopen();

        assertThat(names()).isEqualTo(Map.of("2,0", "sword"));
    }

    @Test
    void undoingARemovalOrASlicingFindsWhatMovedMeanwhile() {
        name("0,0", "sword");
        editor.controllers.sheets.remove();
        strip(1, 0, 2);
        document.undo();
        assertThat(names()).isEqualTo(Map.of("1,0", "sword"));

        editor.controllers.slicing.slice(() -> new Slicing.Grid(4, 4, 0, 0));
        repaint(1, 2, 0);
        document.undo();
        assertThat(names()).isEqualTo(Map.of("2,0", "sword"));
    }

    @Test
    void anotherKeyColourOrAnotherFileKeepsSettingsInPlace() {
        name("1,0", "axe");
        editor.controllers.slicing.useKey(true);
        editor.prompts.files.add(
                Pictures.write(folder.resolve("other.png"), Pictures.noise(new Random(1), 5 * SIDE, SIDE)));
        editor.controllers.sheets.locate(false);

        assertThat(names()).isEqualTo(Map.of("1,0", "axe"));
    }

    @Test
    void aPullOfBothTheArtAndTheProjectReloadsThoughTheArtCameFirst() {
        name("0,0", "sword");
        editor.saveAs(file);
        HeadlessEditor mine = editor;
        strip(1, 0, 2);
        reopen();
        name("0,0", "axe");
        editor.controllers.saver.save(() -> {});

        editor = mine;
        editor.controllers.sheets.reload();
        editor.model.reloader.check(status -> {});

        assertThat(names()).isEqualTo(Map.of("0,0", "axe", "1,0", "sword"));
        assertThat(editor.model.document.isModified()).isFalse();
    }

    @Test
    void cellsKeepTheNamesOfTheLastSaveThroughUndoAndSlicing() {
        Path art = Pictures.write(folder.resolve("art.png"), Pictures.noise(new Random(1), 2 * SIDE, 2 * SIDE));
        editor.controllers.sheets.reload();
        name("0,0", "sword");
        editor.saveAs(file);
        Pictures.write(art, Pictures.noise(new Random(2), 3 * SIDE, 2 * SIDE));
        editor.controllers.sheets.reload();

        document.undo();
        editor.controllers.slicing.slice(() -> new Slicing.Grid(4, 4, 0, 0));
        editor.controllers.slicing.slice(() -> GRID);

        assertThat(editor.model.selection.sheet().orElseThrow().sprites())
                .extracting(OpenSprite::name)
                .containsExactly("0", "1", "2_0", "2", "3", "2_1");
    }

    @Test
    void theArtistChoosesBetweenTwoCopiesOrSaysThatItIsGone() {
        name("0,0", "sword");
        repaint(9, 1, 2, 0, 8, 0);
        RelinkController.Question question = relink.questions().get(0);
        assertThat(relink.describe()).singleElement().asString().contains("not clear where “sword” went");
        assertThat(editor.model.library.lostPicture("art", question.key())).isPresent();
        assertThat(editor.model.jobs.notice().get()).isEqualTo("Not found in art: 1 sprite.");
        assertThat(editor.prompts.heard).isEmpty();

        relink.choose(question, question.candidates().get(1));
        assertThat(names()).isEqualTo(Map.of("5,0", "sword"));
        document.undo();
        relink.chooseGone(relink.questions().get(0));
        editor.saveAs(file);
        reopen();

        assertThat(relink.questions()).isEmpty();
        assertThat(relink.describe()).singleElement().asString().contains("no longer has “sword”");
    }

    @Test
    void droppingWhatIsGoneTakesItOutOfAnimationsFiguresAndOutputs() {
        document.edit(
                "Use",
                project -> project.changeSheet(
                                "art",
                                sheet ->
                                        sheet.withAnimations(List.of(new NamedRun("swing", List.of("0,0", "1,0"), 50))))
                        .withFigures(List.of(new Figure(
                                "f",
                                0,
                                List.of(Figure.Layer.ofFrames("art"), new Figure.Layer("art", "0,0", "hand", "")))))
                        .withOutputs(List.of(new Output(
                                "o", ExportSettings.DEFAULT.withSprites(Map.of("art", Set.of("0,0", "2,0")))))));
        repaint(1, 2);
        assertThat(relink.gone()).hasSize(1);

        editor.prompts.answers.add("Drop");
        relink.dropGone();

        assertThat(relink.describe()).isEmpty();
        assertThat(editor.project().sheets().get(0).savedArt().fingerprints()).containsOnlyKeys("0,0", "1,0");
        assertThat(editor.project().sheets().get(0).animations().get(0).frames())
                .containsExactly("0,0");
        assertThat(editor.project().figures().get(0).layers()).hasSize(1);
        assertThat(editor.project().outputs().get(0).settings().sprites()).containsEntry("art", Set.of("1,0"));
    }

    private void start() {
        editor = new HeadlessEditor(folder);
        document = editor.model.document;
        relink = editor.controllers.relink;
    }

    private void reopen() {
        start();
        editor.open(file);
    }

    private void name(String key, String name) {
        editor.select(key);
        editor.controllers.namer.rename(name);
    }

    private Path strip(int... items) {
        PixelBuffer page = new PixelBuffer(SIDE * items.length, SIDE);
        for (int i = 0; i < items.length; i++) {
            Random random = new Random(items[i] * 7919L);
            page.paste(Pictures.drawn(SIDE - items[i] % 3, SIDE, (x, y) -> 0xff000000 | random.nextInt()), i * SIDE, 0);
        }
        return Pictures.write(folder.resolve("art.png"), page);
    }

    private void repaint(int... items) {
        strip(items);
        editor.controllers.sheets.reload();
    }

    private Map<String, String> names() {
        return editor.model.selection.sheet().orElseThrow().sprites().stream()
                .filter(sprite -> sprite.settings().name() != null)
                .collect(Collectors.toMap(sprite -> sprite.sprite().key(), OpenSprite::name));
    }

    private static String pictureName(Sprite sprite) {
        return Integer.toHexString(sprite.pixels().get(0, 0));
    }

    /** A name may stay on a cell that was redrawn, but never while its own picture is elsewhere in the sheet. */
    private void assertNamesFitPictures() {
        List<OpenSprite> sprites =
                editor.model.library.open("art").map(OpenSheet::sprites).orElse(List.of());
        for (OpenSprite sprite : sprites) {
            assertThat(sprites)
                    .filteredOn(other ->
                            pictureName(other.sprite()).equals(sprite.settings().name()))
                    .allMatch(sprite::equals);
        }
    }
}
