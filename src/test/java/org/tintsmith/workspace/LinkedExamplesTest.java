package org.tintsmith.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.ExampleArt.GOLD;
import static org.tintsmith.testing.ExampleArt.STEEL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.StepEdits;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.ExampleArt;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class LinkedExamplesTest {
    private final List<String> warnings = new ArrayList<>();
    private final PixelBuffer steel = ExampleArt.shield(STEEL);
    private final PixelBuffer gold = ExampleArt.shield(GOLD);

    @TempDir
    Path folder;

    private Path file;
    private Path copy;

    @BeforeEach
    void writeProject() {
        Pictures.write(folder.resolve("art/shield.png"), steel);
        copy = Pictures.write(folder.resolve("gold.png"), gold);
        file = Folders.write(folder.resolve("game.tintsmith"), """
                {"format": "tintsmith-project", "version": 3, "sheets": [{"name": "art", "path": "art"}],
                 "presets": [{"name": "gold", "steps": [{"op": "none", "linked": [{"path": "gold.png", "sprite": "shield"}]}]}],
                 "outputs": [{"name": "sprites", "target": "split", "folder": "out", "original": false}]}
                """);
    }

    @Test
    void aBuildFollowsTheFileAndLeavesTheProjectAlone() throws IOException {
        String stored = Files.readString(file);
        Pictures.assertSame(built(), gold);
        PixelBuffer dusk = Pictures.tinted(steel, Preset.of("p", Tint.multiply(200, 100, 50)));
        Pictures.write(copy, dusk);
        Pictures.assertSame(built(), dusk);
        assertThat(file).hasContent(stored);
    }

    @Test
    void aFileThatIsMissingDamagedOrRedrawnLosesNothing() throws IOException {
        Project taught = follow(ProjectFile.read(file));
        ProjectFile.write(taught, file);
        assertThat(ProjectFile.read(file).recipes()).isEqualTo(taught.recipes());
        assertThat(PresetFile.Contents.of(taught).text()).doesNotContain("gold.png");
        assertThat(follow(taught)).isSameAs(taught);

        Pictures.write(copy, Pictures.drawn(40, 40, (x, y) -> 0xff808080));
        assertThat(follow(taught)).isSameAs(taught);
        Files.writeString(copy, "half a picture");
        assertThat(follow(taught)).isSameAs(taught);
        Files.delete(copy);
        assertThat(follow(taught)).isSameAs(taught);
        assertThat(warnings)
                .hasSize(3)
                .allMatch(warning -> warning.contains("gold.png") && warning.contains("keeps what"));
        Pictures.assertSame(built(), gold);
    }

    @Test
    void aRenamedSpriteIsFoundAgainAndTheFileIsWatched() throws IOException {
        Files.move(folder.resolve("art/shield.png"), folder.resolve("art/buckler.png"));
        Pictures.assertSame(built(), gold);
        assertThat(WatchedFiles.of(ProjectFile.read(file))).contains(copy);
    }

    @Test
    void noExportWritesOverALinkedCopy() throws IOException {
        Path painted = Files.move(copy, folder.resolve("shield_gold.png"));
        Folders.write(
                file,
                Files.readString(file)
                        .replace("gold.png", "shield_gold.png")
                        .replace("\"folder\": \"out\"", "\"folder\": \".\", \"names\": \"{stem}_{preset}\""));
        byte[] before = Files.readAllBytes(painted);
        String[] refusal = {"shield_gold.png", "never written over"};
        Outcome.ofTintsmith("build", file, "--overwrite").failedWith(1, refusal);
        Outcome.ofTintsmith("bake", file, "--out", folder).failedWith(1, refusal);
        Outcome.ofTintsmith("bake", folder.resolve("art/shield.png"), "--presets", file, "--out", folder)
                .failedWith(1, refusal);
        assertThat(painted).hasBinaryContent(before);
    }

    @Test
    void anEditedColourStandsUntilTheCopyHasANewResultForIt() {
        Rgb dark = Rgb.of(STEEL.get('1'));
        Rgb middle = Rgb.of(STEEL.get('2'));
        Rgb light = Rgb.of(STEEL.get('3'));
        Project taught = follow(ProjectFile.read(file));
        Project edited = edit(edit(taught, pairs -> pairs.put(dark, Rgb.WHITE)), pairs -> {
            pairs.put(dark, Rgb.BLACK);
            pairs.remove(light);
        });
        ProjectFile.write(edited, file);

        Map<Character, Integer> repainted = new HashMap<>(GOLD);
        repainted.put('2', 0xd09018);
        Pictures.write(copy, ExampleArt.shield(repainted));
        Project followed = follow(ProjectFile.read(file));
        assertThat(pairsOf(followed))
                .containsEntry(middle, Rgb.of(0xd09018))
                .containsEntry(dark, Rgb.BLACK)
                .doesNotContainKey(light);

        repainted.put('1', 0x804008);
        Pictures.write(copy, ExampleArt.shield(repainted));
        followed = follow(followed);
        assertThat(pairsOf(followed)).containsEntry(dark, Rgb.of(0x804008)).doesNotContainKey(light);

        Pictures.write(copy, gold);
        assertThat(pairsOf(follow(followed))).containsEntry(dark, Rgb.of(GOLD.get('1')));
    }

    @Test
    void aCopyThatIsSavedWithTheSameColoursLeavesAnEditedOpAlone() throws IOException {
        Pictures.write(copy, Pictures.tinted(steel, Preset.of("p", Tint.multiply(200, 100, 50))));
        Project taught = follow(ProjectFile.read(file));
        StepEdits.StepPlace place =
                new StepEdits.StepPlace(taught.recipes().get(0).id(), 0);
        Tint red = Tint.multiply(255, 0, 0);
        Project edited = StepEdits.setTint(taught, place, red);
        assertThat(LinkedExamples.linksOf(edited.recipes())).hasSize(1);

        Files.write(copy, new byte[1], StandardOpenOption.APPEND);
        Project followed = follow(edited);
        assertThat(followed).isNotEqualTo(edited);
        assertThat(place.in(followed).orElseThrow().tint()).isEqualTo(red);
    }

    private static Project edit(Project project, Consumer<Map<Rgb, Rgb>> change) {
        Map<Rgb, Rgb> pairs = new LinkedHashMap<>(pairsOf(project));
        change.accept(pairs);
        return StepEdits.changeTint(
                project,
                new StepEdits.StepPlace(project.recipes().get(0).id(), 0),
                Tint.Example.class,
                old -> new Tint.Example(pairs, old.accents(), old.reach()));
    }

    private static Map<Rgb, Rgb> pairsOf(Project project) {
        return ((Tint.Example) project.recipes().get(0).steps().get(0).tint()).colors();
    }

    private Project follow(Project project) {
        return LinkedExamples.follow(project, warnings::add, Progress.NONE);
    }

    private PixelBuffer built() {
        Outcome.ofTintsmith("build", file).succeeded();
        Path out = folder.resolve("out");
        return Pictures.read(out.resolve(Folders.list(out).stream()
                .filter(name -> name.endsWith("gold.png"))
                .findFirst()
                .orElseThrow()));
    }
}
