package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.project.Project;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/** Someone else changes the open project's file and its outputs, as a pull does. */
class PulledProjectTest {
    @TempDir
    Path folder;

    private HeadlessEditor editor;
    private Path file;
    private Path theirs;

    @BeforeEach
    void openAndBuild() {
        file = folder.resolve("a.tintsmith");
        theirs = folder.resolve("out/art_theirs.png");
        editor = new HeadlessEditor(folder);
        editor.open(paint(0xff808080));
        editor.controllers.slicing.slice(() -> new Slicing.Grid(2, 2, 0, 0));
        editor.build("same", folder.resolve("out"), null);
        editor.saveAs(file);
        poll();
    }

    @Test
    void anUnmodifiedProjectReloadsAndKeepsThePlace() throws IOException {
        editor.select("1,1");
        editor.model.presets.select(2);
        String preset = editor.model.presets.recipe().name();
        editor.controllers.builder.watching().set(true);
        pull();
        poll();

        assertThat(editor.project().recipes().get(0).name()).isEqualTo("theirs");
        assertThat(editor.model.document.isModified()).isFalse();
        assertThat(editor.model.document.undoLabel()).isEmpty();
        assertThat(editor.lead().sprite().key()).isEqualTo("1,1");
        assertThat(editor.model.presets.recipe().name()).isEqualTo(preset);
        assertThat(editor.controllers.builder.watching().get()).isTrue();
        assertThat(editor.prompts.heard).isEmpty();
        assertThat(theirs).exists();
    }

    @Test
    void aBuildNoticesWhatTheWatcherHasNotSeenYet() throws IOException {
        pull();
        editor.controllers.builder.buildAll();

        assertThat(theirs).exists();
        assertThat(editor.prompts.heard).isEmpty();
    }

    @Test
    void aModifiedProjectAsksAndCanGoEitherWay() throws IOException {
        editor.controllers.presets.add();
        Project mine = editor.project();
        pull();
        poll();
        editor.controllers.builder.buildAll();
        assertThat(editor.prompts.heard).containsExactly("a.tintsmith has changed on disk");
        assertThat(editor.project()).isEqualTo(mine);
        assertThat(theirs).exists();

        editor.prompts.answers.add("Reload and build");
        editor.controllers.builder.buildAll();
        assertThat(editor.model.document.isModified()).isFalse();
        assertThat(theirs).exists();
        editor.model.document.undo();
        assertThat(editor.project()).isEqualTo(mine);
    }

    @Test
    void buildingMineIsAskedOnceAndDoesNotAllowASave() throws IOException {
        editor.controllers.presets.add();
        pull();
        editor.prompts.answers.add("Build mine");
        editor.controllers.builder.buildAll();
        editor.controllers.builder.buildAll();
        assertThat(editor.prompts.heard).hasSize(1);
        assertThat(theirs).doesNotExist();

        editor.controllers.saver.save(() -> {});
        assertThat(file).content().contains("theirs");
    }

    @Test
    void aBuildAfterASaveOfArtAsksToo() throws IOException {
        editor.controllers.builder.watching().set(true);
        editor.controllers.presets.add();
        paint(0xff404040);
        pull();
        poll();

        assertThat(editor.prompts.heard).containsExactly("a.tintsmith has changed on disk");
        assertThat(editor.controllers.builder.watching().get()).isFalse();
        assertThat(theirs).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"format\": ", "<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> main\n"})
    void aFileThatCannotBeReadKeepsTheProjectAndStopsBuilds(String broken) throws IOException {
        Project open = editor.project();
        pull();
        String whole = Files.readString(file);
        Folders.write(file, broken);
        poll();
        assertThat(editor.model.jobs.notice().get()).startsWith("The open project is kept. " + file);
        assertThat(editor.model.jobs.notice().get().contains("merge conflict")).isEqualTo(broken.startsWith("<"));
        editor.controllers.builder.buildAll();
        assertThat(editor.prompts.heard).singleElement().asString().contains("before you build");
        assertThat(editor.project()).isEqualTo(open);
        assertThat(theirs).exists();

        Folders.write(file, whole);
        poll();
        assertThat(editor.model.jobs.notice().get()).startsWith("Reloaded");
    }

    /** Gives the file a new first preset, and builds it. */
    private void pull() throws IOException {
        Folders.write(
                file,
                Files.readString(file)
                        .replaceFirst("\n  \"presets\": \\[", "$0{\"name\": \"theirs\", \"steps\": []},"));
        HeadlessEditor other = new HeadlessEditor(folder);
        other.open(file);
        other.controllers.builder.buildAll();
        assertThat(theirs).exists();
    }

    private Path paint(int color) {
        return Pictures.write(folder.resolve("art.png"), Pictures.drawn(4, 4, (x, y) -> color));
    }

    private void poll() {
        editor.model.watcher.poll();
        editor.model.watcher.poll();
    }
}
