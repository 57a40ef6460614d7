package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;

/** A build removes only its own files, and never lets two outputs share one. */
class OwnershipTest {
    private static final String ICE = Game.with(Game.SPLIT, "'presets': ['ice']");

    @TempDir
    Path root;

    @Test
    void filesNoLongerBuiltGoUnlessSomeoneChangedThem() {
        Game game = Game.in(root, Game.SPLIT);
        game.build();
        Path edited = Folders.write(game.first("fire/"), "mine");
        Path added = Folders.write(game.out().resolve("fire/notes.txt"), "mine");
        game.save(ICE);
        Build.Report report = game.build();
        assertThat(report.summary()).isEqualTo("wrote 0 files and removed 15, and 8 were up to date");
        assertThat(report.warnings()).anyMatch(warning -> warning.startsWith(edited.toString()));
        assertThat(List.of(edited, added)).allSatisfy(file -> assertThat(file).hasContent("mine"));
        assertThat(game.out().resolve("moss")).doesNotExist();
        game.command("--check").succeeded();
    }

    @Test
    void aRenamedOutputKeepsItsFilesAndClearsTheRest() {
        Game game = Game.in(root, Game.SPLIT, Game.ATLAS);
        game.build();
        game.save(ICE.replace("items", "things"), Game.ATLAS);
        game.command("--output", "pack").succeeded();
        game.draw("a", 3);
        assertThat(game.build(Build.Mode.ASK_FIRST, Progress.NONE).foreign()).isEmpty();
        assertThat(game.contents().keySet())
                .filteredOn(name -> name.contains("/"))
                .hasSize(8);
    }

    @Test
    void projectsMayShareAFolderAndAskBeforeTheyOverwriteEachOther() throws IOException {
        Game game = Game.in(root, Game.SPLIT, Game.ATLAS);
        game.build();
        Set<String> before = game.contents().keySet();
        Path otherFile = root.resolve("other.tintsmith");
        Files.copy(game.file(), otherFile);
        Project other = SheetEdits.remove(ProjectFile.read(otherFile), "b");
        other = other.withOutputs(other.outputs().subList(1, 2));
        assertThat(Build.run(other, other.outputs(), List.of(otherFile), Build.Mode.ASK_FIRST, Progress.NONE)
                        .foreign())
                .contains(game.out().resolve("atlas.png"));
        Build.run(other, other.outputs(), List.of(otherFile), Build.Mode.WRITE, Progress.NONE);
        assertThat(game.contents().keySet()).isEqualTo(before);
    }

    @Test
    void askingFirstWritesNothingAtAll() {
        Game game = Game.in(root, Game.SPLIT, Game.ATLAS);
        Path mine = Folders.write(game.out().resolve("atlas.json"), "mine");
        assertThat(game.build(Build.Mode.ASK_FIRST, Progress.NONE).foreign()).containsExactly(mine);
        assertThat(game.out().toFile().list()).containsExactly("atlas.json");
        game.build();
        game.draw("a", 3);
        assertThat(game.build(Build.Mode.ASK_FIRST, Progress.NONE).foreign()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../keep.txt", "ice/../../keep.txt", "..\\\\keep.txt", "ROOT/keep.txt"})
    void aRecordThatPointsOutsideItsFolderRemovesNothing(String path) throws IOException {
        Game game = Game.in(root, ICE);
        game.build();
        Path keep = Folders.write(root.resolve("keep.txt"), "mine");
        listInRecord(game, path.replace("ROOT", root.toString().replace('\\', '/')), keep);
        assertThat(game.build().warnings()).anyMatch(warning -> warning.contains("not a file inside this folder"));
        assertThat(keep).exists();
        assertThat(game.build().warnings()).isEmpty();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there.")
    void aLinkOutOfTheFolderIsNotFollowed() throws IOException {
        Game game = Game.in(root, ICE);
        game.build();
        Path keep = Folders.write(root.resolve("keep.txt"), "mine");
        Files.createSymbolicLink(game.out().resolve("link"), root);
        listInRecord(game, "link/keep.txt", keep);
        game.draw("a", 3);
        game.build();
        assertThat(keep).exists();
    }

    @Test
    void aBuiltFileThatBecameArtStays() {
        Game game = Game.in(root, Game.SPLIT);
        game.build();
        Path art = game.first("fire/");
        game.save(ICE);
        game.edit(project -> SheetEdits.add(project, SheetEntry.of(art)));
        game.build();
        assertThat(art).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"out", "OUT", "x/../out"})
    void twoOutputsThatWouldWriteOneFileAreRefused(String folder) {
        Game game = Game.in(root, Game.ATLAS, "{'name': 'twin', 'target': 'atlas', 'folder': '" + folder + "'}");
        game.command().failedWith(1, "\"pack\"", "\"twin\"", "would both write");
        game.command("--output", "twin").failedWith(1, "\"pack\"", "\"twin\"", "would both write");
        assertThat(game.out()).doesNotExist();
    }

    @Test
    void aBrokenOutputDoesNotHoldUpAnotherThatIsBuiltAlone() {
        Game game = Game.in(root, Game.ATLAS, Game.with(Game.SPLIT, "'combine': ['none']"));
        game.command().failedWith(1, "output \"items\"");
        game.command("--output", "pack").succeeded();
    }

    @Test
    void theCommandRefusesAFileThatItDidNotWrite() throws IOException {
        Game game = Game.in(root, Game.ATLAS);
        Path mine = Folders.write(game.out().resolve("atlas.json"), "mine");
        game.command().failedWith(1, mine.toString(), "--overwrite");
        assertThat(Folders.list(game.out())).containsExactly("atlas.json");
        game.command("--overwrite").succeeded();

        Files.delete(game.record());
        game.command().succeeded();
        Files.writeString(mine, Files.readString(mine).replace("\n", "\r\n"));
        game.draw("a", 3);
        game.command().succeeded();

        Folders.write(mine, "retouched");
        game.command().failedWith(1, mine.toString(), "--overwrite");
        assertThat(mine).hasContent("retouched");
    }

    private static void listInRecord(Game game, String name, Path file) throws IOException {
        Files.writeString(
                game.record(),
                Files.readString(game.record())
                        .replace("\"files\": {", "\"files\": {\"" + name + "\": \"" + Digests.ofFile(file) + "\","));
    }
}
