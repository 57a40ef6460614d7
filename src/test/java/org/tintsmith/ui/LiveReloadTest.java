package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

class LiveReloadTest {
    @TempDir
    Path folder;

    private HeadlessEditor editor;
    private Path file;

    @BeforeEach
    void openASheet() {
        editor = new HeadlessEditor(folder);
        file = paint(32, 0xff111111);
        editor.open(file);
        editor.controllers.slicing.slice(() -> new Slicing.Grid(16, 16, 0, 0));
        editor.select("1,1");
        editor.controllers.grips.startDrag().orElseThrow().moveTo(new Point(3, 4), false);
    }

    @Test
    void aWiderSheetKeepsTheSelectionAndTheGripWithTheirCell() {
        paint(64, 0xff222222);
        watch();
        assertThat(shown()).isEqualTo(0xff222222);
        assertThat(editor.lead().name()).isEqualTo("5");
        assertThat(editor.lead().gripPoint()).isEqualTo(new Point(3, 4));
    }

    @Test
    void aHalfWrittenOrDeletedFileLeavesTheLastGoodPicture() throws IOException {
        byte[] next = Files.readAllBytes(
                Pictures.write(folder.resolve("next.png"), Pictures.drawn(32, 32, (x, y) -> 0xff333333)));
        Files.write(file, Arrays.copyOf(next, 50));
        watch();
        assertThat(editor.model.library.problem("art")).contains("cut short");
        Files.delete(file);
        watch();
        assertThat(editor.model.library.problem("art")).contains("no such file");
        assertThat(shown()).isEqualTo(0xff111111);

        Files.write(file, next);
        watch();
        assertThat(editor.model.library.problem("art")).isEmpty();
        assertThat(shown()).isEqualTo(0xff333333);
        assertThat(editor.prompts.heard).isEmpty();
    }

    @Test
    void anImageIsOfferedTheAtlasBesideItAndFollowsThatAtlassPage() {
        Folders.write(folder.resolve("art.atlas"), "art.png\naxe\nbounds:0,0,2,2\n");
        editor.prompts.answers.add("Open the atlas");
        editor.open(file);
        paint(48, 0xff444444);
        watch();
        assertThat(editor.lead().name()).isEqualTo("axe");
        assertThat(shown()).isEqualTo(0xff444444);
    }

    @Test
    void onlyTheSavedImageOfAFolderIsMeasuredAgain() {
        Path art = folder.resolve("items");
        Pictures.write(art.resolve("axe.png"), Pictures.drawn(8, 8, (x, y) -> x < 2 ? 0xff111111 : 0));
        Pictures.write(art.resolve("club.png"), Pictures.drawn(8, 8, (x, y) -> y < 2 ? 0xff111111 : 0));
        editor.open(art);
        PaddedShape axe = item("axe").shape();
        assertThat(item("club").drawn()).isEqualTo(new Rect(0, 0, 8, 2));
        Sprite before = item("axe");

        Pictures.write(art.resolve("club.png"), Pictures.drawn(8, 8, (x, y) -> y < 5 ? 0xff111111 : 0));
        watch();

        assertThat(item("axe")).isNotSameAs(before);
        assertThat(item("axe").shape()).isSameAs(axe);
        assertThat(item("club").drawn()).isEqualTo(new Rect(0, 0, 8, 5));
    }

    private Sprite item(String key) {
        return editor.model
                .library
                .open("items")
                .orElseThrow()
                .sheet()
                .sprite(key)
                .orElseThrow();
    }

    private Path paint(int width, int color) {
        return Pictures.write(folder.resolve("art.png"), Pictures.drawn(width, 32, (x, y) -> color));
    }

    /** A change counts once it has stood still between two looks. */
    private void watch() {
        editor.model.watcher.poll();
        editor.model.watcher.poll();
    }

    private int shown() {
        return editor.lead().sprite().pixels().get(0, 0);
    }
}
