package org.tintsmith.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.ExampleArt.GOLD;
import static org.tintsmith.testing.ExampleArt.STEEL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.Project;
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
