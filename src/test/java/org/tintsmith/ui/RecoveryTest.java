package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Projects;
import org.tintsmith.ui.feature.file.RecoveryController;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.storage.Home;
import org.tintsmith.ui.storage.Recovery;

class RecoveryTest {
    /** Unsaved work as Tintsmith 1 keeps it. */
    private static final String OLD_WORK = """
            {"format": "tintsmith-project", "version": 1, "sheets": [], "presets": [{"name": "unsaved", "steps": []}]}
            """;

    @TempDir
    Path folder;

    private Home home;
    private Recovery recovery;
    private HeadlessEditor editor;

    @BeforeEach
    void makeTheNextEditor() {
        home = new Home(folder.resolve("home"));
        recovery = new Recovery(home);
        editor = new HeadlessEditor(folder);
    }

    @AfterEach
    void close() {
        recovery.close();
    }

    @Test
    void restoringWorkOnTheProjectThatWasNamedAsksNothingMore() {
        Project unsaved = abandon("a");
        start("Restore", folder.resolve("a.tintsmith"));

        assertThat(editor.prompts.heard).containsExactly("Restore unsaved work on a?");
        assertThat(editor.project().recipes()).hasSameSizeAs(unsaved.recipes());
        assertThat(editor.model.document.isModified()).isTrue();
        assertThat(findAndRelease())
                .as("it is not offered while its editor runs")
                .isEmpty();
        recovery.close();
        assertThat(findAndRelease()).as("it outlasts a second kill").hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b.tintsmith", "a-art/tools.png"})
    void restoredWorkIsNeitherReplacedNorAddedTo(String named) throws IOException {
        Project unsaved = abandon("a");
        Files.copy(folder.resolve("a.tintsmith"), folder.resolve("b.tintsmith"));
        start("Restore", folder.resolve(named));

        assertThat(editor.project().sheets()).isEqualTo(unsaved.sheets());
        assertThat(editor.project().recipes()).hasSameSizeAs(unsaved.recipes());
        assertThat(editor.prompts.heard).hasSize(2).last().asString().contains("was not opened");
    }

    @Test
    void theNamedProjectsWorkComesFirstAndTheRestIsKept() {
        abandon("a");
        abandon("b");
        start("Restore", folder.resolve("a.tintsmith"));

        assertThat(editor.prompts.heard.get(0)).isEqualTo("Restore unsaved work on a?");
        assertThat(editor.prompts.heard.get(1)).contains("More unsaved work on b");
        assertThat(findAndRelease()).hasSize(1);
    }

    @Test
    void laterOpensTheSavedProjectAndKeepsTheWork() {
        abandon("a");
        start("Later", folder.resolve("a.tintsmith"));

        assertThat(editor.model.document.origin()).isPresent();
        assertThat(editor.model.document.isModified()).isFalse();
        assertThat(findAndRelease()).hasSize(1);
    }

    @Test
    void workThatCannotBeReadIsNamedAndKept() {
        Path work = Folders.write(folder.resolve("home/recovery/1/work.tintsmith"), OLD_WORK.substring(0, 60));
        start("Restore");

        assertThat(editor.prompts.heard).singleElement().asString().contains("cannot be restored", work.toString());
        assertThat(work).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"file\": \"/games/a.tintsmith\", \"fingerprint\": \"1\"}", "{\"file\": "})
    void theFirstReleasesWorkIsRestoredEvenWithADamagedOrigin(String origin) {
        Folders.write(folder.resolve("home/recovery/1/work.tintsmith"), OLD_WORK);
        Folders.write(folder.resolve("home/recovery/1/origin.json"), origin);
        start("Restore");

        assertThat(editor.project().recipes()).extracting(Recipe::name).containsExactly("unsaved");
        assertThat(editor.model.document.origin().map(Document.Origin::file))
                .isEqualTo(Optional.of(Path.of("/games/a.tintsmith")).filter(file -> origin.endsWith("}")));
    }

    /** Keeps work aside as an editor does, says so, and waits to be killed. */
    static final class Doomed {
        private Doomed() {}

        public static void main(String[] args) throws IOException {
            try (Recovery recovery = new Recovery(new Home(Path.of(args[0])))) {
                recovery.track(Optional.of(new Recovery.Work(Projects.withEffects(), Optional.empty())));
                recovery.flush();
                System.out.println();
                System.in.transferTo(OutputStream.nullOutputStream());
            }
        }
    }

    @Test
    void aKillReleasesAnotherProcesssWork() throws IOException, InterruptedException {
        Process other = new ProcessBuilder(Outcome.java(Doomed.class, home.folder())).start();
        try {
            assertThat(other.getInputStream().read()).isNotNegative();
            assertThat(findAndRelease()).isEmpty();
        } finally {
            other.destroyForcibly().waitFor();
        }
        assertThat(findAndRelease()).containsExactly(Projects.withEffects());
    }

    /** Saves the sample under this name, edits it, and leaves that edit as a killed editor does. */
    private Project abandon(String name) {
        HeadlessEditor killed = new HeadlessEditor(folder);
        killed.controllers.opener.openSample();
        killed.saveAs(folder.resolve(name + ".tintsmith"));
        killed.controllers.presets.add();
        try (Recovery left = new Recovery(home)) {
            left.track(Optional.of(new Recovery.Work(killed.project(), killed.model.document.origin())));
        }
        return killed.project();
    }

    private void start(String answer, Path... files) {
        editor.prompts.answers.add(answer);
        new RecoveryController(editor.model.document, editor.model.jobs, editor.prompts, recovery)
                .offer(List.of(files), () -> editor.controllers.opener.open(List.of(files)), () -> {});
    }

    private List<Project> findAndRelease() {
        List<Recovery.Abandoned> found = new Recovery(home).findAbandoned().readable();
        found.forEach(Recovery.Abandoned::release);
        return found.stream().map(abandoned -> abandoned.work().project()).toList();
    }
}
