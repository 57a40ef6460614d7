package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.Main;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Project;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/** A folder as the source of a command. */
class FolderTest {
    private static final Preset RED = Preset.of("red", Tint.multiply(255, 0, 0));

    @TempDir
    Path folder;

    private Path art;
    private Path out;
    private Path presets;

    @BeforeEach
    void drawArt() throws IOException {
        art = Files.createDirectories(folder.resolve("art/old")).getParent();
        out = folder.resolve("out");
        presets = Folders.write(folder.resolve("p.tints.json"), PresetFiles.text(List.of(RED)));
        for (String name : List.of("a", "b_draft", "old/c")) {
            Pictures.write(art.resolve(name + ".png"), Pictures.noise(new Random(name.hashCode()), 16, 8));
        }
    }

    private Outcome bake(Object... flags) {
        return Outcome.ofTintsmith(
                Stream.concat(Stream.of("bake", art, "--presets", presets, "--out", out), Stream.of(flags))
                        .toArray());
    }

    private Outcome inSmallHeap(Object... args) throws Exception {
        return Outcome.ofProgram(folder, Outcome.java(Main.class, args).toArray());
    }

    private Path project(String sheetKeys, String outputKeys) {
        return Folders.write(
                folder.resolve("game.tintsmith"),
                ("{'format': 'tintsmith-project', 'version': 2, 'sheets': [{'name': 'art', 'path': 'art'" + sheetKeys
                                + "}], 'presets': [{'name': 'red', 'steps': [{'op': 'multiply', 'color': '#ff0000'}]}], 'outputs': [{'name': 'o', 'target': 'same', "
                                + outputKeys + "}]}")
                        .replace('\'', '"'));
    }

    private List<String> names(Object... flags) {
        String json = Outcome.ofTintsmith(Stream.concat(Stream.of("inspect", art, "--json"), Stream.of(flags))
                        .toArray())
                .succeeded();
        return Json.parse(json).itemsOf("sprites").stream()
                .map(sprite -> sprite.get("name").text())
                .toList();
    }

    /** 570 MB of pixels, which is past the limit for one sheet and twice the heap. */
    private PixelBuffer addLargeSheets() throws IOException {
        PixelBuffer sheet = Pictures.drawn(1024, 1024, (x, y) -> x % 64 < 8 && y % 64 < 8 ? Pictures.STEEL : 0);
        Path first = Pictures.write(art.resolve("sheet0.png"), sheet);
        for (int i = 1; i < 136; i++) {
            Files.copy(first, art.resolve("sheet" + i + ".png"));
        }
        return sheet;
    }

    @Test
    void aFolderLargerThanTheHeapBuilds() throws Exception {
        PixelBuffer sheet = addLargeSheets();
        inSmallHeap("build", project("", "'folder': 'out'")).succeeded();
        Pictures.assertSame(Pictures.read(out.resolve("sheet135_red.png")), Pictures.tinted(sheet, RED));
    }

    @Test
    void theLimitOnSpritesHoldsOnceNarrowed() throws Exception {
        addLargeSheets();
        bake("--tile", "32", "--names-by-file", "--layout", "split").failedWith(1, "100,000 sprites");
        bake("--tile", "32", "--names-by-file", "--layout", "atlas", "--sprite", "sheet7/?")
                .succeeded();
        assertThat(Json.read(out.resolve("atlas.json")).get("frames").members()).hasSize(10);
        assertThat(Pictures.read(out.resolve("atlas.png")).toArray()).contains(0xffc80000);
    }

    @Test
    void spritesThatAreNotChosenAreNotDecoded() throws IOException {
        byte[] bytes = Files.readAllBytes(art.resolve("a.png"));
        Arrays.fill(bytes, 60, 90, (byte) 7);
        Files.write(art.resolve("a.png"), bytes);
        Outcome outcome = bake("--layout", "split", "--sprite", "old/*");
        outcome.succeeded();
        assertThat(outcome.err()).doesNotContain("a.png");
        assertThat(Folders.list(out)).containsExactly("red/old/c.png");
    }

    @Test
    void aDamagedFileCostsOnlyItself() throws IOException {
        Files.write(art.resolve("a.png"), Arrays.copyOf(Files.readAllBytes(art.resolve("a.png")), 70));
        assertThat(names()).containsExactly("b_draft", "old/c");
        Outcome refused = bake();
        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("a.png", "--keep-going");
        assertThat(out).doesNotExist();
        assertThat(bake("--keep-going").err()).contains("warning:", "a.png");
        assertThat(Folders.list(out)).containsExactly("b_draft_red.png", "old/c_red.png");
        Outcome.ofTintsmith("build", project("", "'folder': 'built'")).failedWith(1, "a.png", "keepGoing");
        assertThat(Outcome.ofTintsmith("build", project("", "'folder': 'built', 'keepGoing': true"))
                        .err())
                .contains("a.png");
        assertThat(folder.resolve("built/old/c_red.png")).exists();
    }

    @Test
    void aLinkThatLoopsIsNamed() throws IOException {
        Files.createSymbolicLink(art.resolve("old/up"), art);
        assertThat(bake().err()).contains("the link old/up loops");
        assertThat(Folders.list(out)).hasSize(3);
    }

    @Test
    void patternsAndSubFoldersAreLeftOut() {
        assertThat(names("--exclude", "old/", "--exclude", "*_draft")).containsExactly("a");
        Path project = project(", 'exclude': ['old'], 'namesByFile': true", "'folder': 'out'");
        Project read = ProjectFile.read(project);
        assertThat(Outcome.ofTintsmith("inspect", project).succeeded()).doesNotContain("old/c");
        assertThat(ProjectFile.text(read, project)).contains("\"exclude\"", "\"namesByFile\"");
    }

    @Test
    void resultsAreNeverReadBack() {
        out = art.resolve("out");
        bake().succeeded();
        bake().succeeded();
        assertThat(Folders.list(out)).hasSize(3);
        Path project = project("", "'folder': 'art/out'");
        Outcome.ofTintsmith("build", project).succeeded();
        assertThat(Outcome.ofTintsmith("build", project).err()).contains("3 files are up to date");
        assertThat(Outcome.ofTintsmith("inspect", project).succeeded()).doesNotContain("_red");
    }

    @Test
    void cellsAreNumberedThroughTheFolderOrByFile() {
        assertThat(names("--tile", "8")).containsExactly("0", "1", "2", "3", "4", "5");
        assertThat(names("--tile", "8", "--names-by-file"))
                .containsExactly("a/0", "a/1", "b_draft/0", "b_draft/1", "old/c/0", "old/c/1");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatTheLocaleCannotSpellIsRefused() throws Exception {
        Outcome.ofProgram(folder, "sh", "-c", "cp art/a.png \"art/$(printf '\\345\\211\\243').png\"")
                .succeeded();
        Object[] command = Stream.concat(
                        Stream.of("env", "LC_ALL=C"), Outcome.java(Main.class, "inspect", art).stream())
                .toArray();
        Outcome.ofProgram(folder, command).failedWith(1, "LC_ALL=C,", "cannot spell");
    }

    @Test
    void aReloadDecodesOnlyWhatChanged() {
        List<Page> before = SheetFormat.read(art, Progress.NONE).pages();
        Pictures.write(art.resolve("a.png"), new PixelBuffer(3, 3));
        List<Page> after = SheetFormat.read(art, Progress.NONE).pages();
        assertThat(after.get(0).pixels().width()).isEqualTo(3);
        assertThat(after.get(1).pixels()).isSameAs(before.get(1).pixels());
    }
}
