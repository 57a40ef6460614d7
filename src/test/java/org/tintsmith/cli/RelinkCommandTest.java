package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class RelinkCommandTest {
    private final PixelBuffer sword = Pictures.noise(new Random(1), 8, 8);

    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void storeFingerprints() {
        Pictures.write(folder.resolve("art/sword.png"), sword);
        Pictures.write(folder.resolve("art/pick.png"), Pictures.noise(new Random(2), 8, 8));
        project = Folders.write(folder.resolve("a.tintsmith"), """
                {"format": "tintsmith-project", "version": 3, "presets": [{"name": "plain", "steps": []}],
                 "sheets": [{"name": "s", "path": "art", "sprites": {"sword": {"name": "blade", "grip": "1,2"}}}],
                 "outputs": [{"name": "o", "target": "split", "folder": "out", "names": "{stem}", "sprites": {"s": ["sword"]}}]}
                """);
        assertThat(Outcome.ofTintsmith("relink", project).succeeded()).isEmpty();
        assertThat(project).content().contains("\"fingerprint\"");
    }

    @Test
    void anExportFollowsARenamedFileAndLeavesTheProjectToRelink() throws IOException {
        Files.move(folder.resolve("art/sword.png"), folder.resolve("art/long.png"));
        String before = Files.readString(project);
        Outcome build = Outcome.ofTintsmith("build", project);
        build.succeeded();
        assertThat(build.err()).doesNotContain("warning");
        Pictures.assertSame(Pictures.read(folder.resolve("out/blade.png")), sword);
        assertThat(project).hasContent(before);

        assertThat(Outcome.ofTintsmith("relink", project).succeeded()).contains("s/sword (blade) is now long");
        assertThat(Outcome.ofTintsmith("relink", project).err()).contains("is up to date");
    }

    @Test
    void aGifBesideAPngTakesNeitherItsNameNorItsSettings() throws IOException {
        Files.copy(folder.resolve("art/pick.png"), folder.resolve("art/sword.gif"));
        Files.copy(folder.resolve("art/sword.png"), folder.resolve("art/pick.gif"));
        assertThat(Outcome.ofTintsmith("relink", project).succeeded()).isEmpty();
        Outcome.ofTintsmith("build", project).succeeded();
        Pictures.assertSame(Pictures.read(folder.resolve("out/blade.png")), sword);
    }

    @Test
    void aChoiceStopsAnExportUntilItIsMade() throws IOException {
        Files.move(folder.resolve("art/sword.png"), folder.resolve("art/long.png"));
        Files.copy(folder.resolve("art/long.png"), folder.resolve("art/short.png"));
        Outcome.ofTintsmith("build", project).failedWith(1, "s/sword (blade)", "long or short", "--choose");
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(Outcome.ofTintsmith("inspect", project).succeeded()).doesNotContain("blade");
        assertThat(Outcome.ofTintsmith("relink", project).status()).isEqualTo(1);
        Outcome.ofTintsmith("relink", project, "--choose", "s/sword=none").failedWith(1, "no sprite \"none\"");
        Outcome.ofTintsmith("relink", project, "--choose", "s/axe=long").failedWith(1, "s/axe=long");

        assertThat(Outcome.ofTintsmith("relink", project, "--choose", "s/sword=short")
                        .succeeded())
                .contains("is now short");
        Outcome.ofTintsmith("build", project).succeeded();
        assertThat(folder.resolve("out/blade.png")).exists();
    }

    @Test
    void aSpriteThatIsGoneIsAWarning() throws IOException {
        Files.delete(folder.resolve("art/sword.png"));
        Outcome table = Outcome.ofTintsmith("grips", project, "--out", folder.resolve("grips.csv"));
        table.succeeded();
        assertThat(table.err()).contains("warning:", "s/sword (blade) is gone");
    }
}
