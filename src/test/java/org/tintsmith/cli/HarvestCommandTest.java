package org.tintsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class HarvestCommandTest {
    @TempDir
    Path folder;

    private Path art;
    private Path project;

    @BeforeEach
    void draw() {
        art = folder.resolve("art");
        project = folder.resolve("p.tintsmith");
        for (int side : List.of(20, 30)) {
            // The magenta would be taken for a key colour in a sheet that is added by hand.
            PixelBuffer base =
                    Pictures.drawn(side, side, (x, y) -> x % 10 < 3 || y % 10 < 3 ? 0xffff00ff : 0xff102030 + x % 2);
            Pictures.write(art.resolve("size" + side + "/blue.png"), base);
            Pictures.write(art.resolve("size" + side + "/red.png"), base.map(pixel -> pixel ^ 0x800000));
        }
    }

    @Test
    void bakingTheProjectGivesBackEveryVariant() {
        List<String> before = Folders.list(art);
        assertThat(harvestAndBake(art).get("families").items()).hasSize(2);
        assertThat(ProjectFile.read(project).recipes())
                .extracting(Recipe::name, Recipe::group)
                .containsExactly(tuple("red", "colour"));
        assertThat(Folders.list(art)).isEqualTo(before);
    }

    @Test
    @Tag("samples")
    void theHairComesDownToFourBasesAndNineColours() {
        Json found = harvestAndBake(Folders.sample("lpc/hair"));
        assertThat(found.get("families").items())
                .hasSize(4)
                .allSatisfy(family -> assertThat(family.get("variants").items()).hasSize(9));
        assertThat(found.get("alone").items()).extracting(Json::text).containsExactly("plain/shadows-lightbody.png");
        assertThat(ProjectFile.read(project).recipes())
                .extracting(Recipe::name)
                .hasSize(9)
                .isSubsetOf(
                        "black", "blonde", "blue", "brunette", "gray", "green", "pink", "raven", "redhead", "white");
    }

    @Test
    void aDamagedFileCostsOnlyItself() throws IOException {
        Path damaged = art.resolve("size20/cut.png");
        Files.write(damaged, Arrays.copyOf(Files.readAllBytes(art.resolve("size20/red.png")), 50));
        Folders.write(art.resolve("._red.png"), "hidden");
        Outcome outcome = Outcome.ofTintsmith("harvest", art, "--out", project);
        assertThat(outcome.succeeded().lines()).containsExactly("size20/blue.png: red", "size30/blue.png: red");
        assertThat(outcome.err().lines().filter(line -> line.startsWith("warning: ")))
                .singleElement()
                .asString()
                .contains(damaged.toString());
    }

    @Test
    void nothingIsWrittenOver() {
        Outcome.ofTintsmith("harvest", art, "--out", project).succeeded();
        Outcome.ofTintsmith("harvest", art, "--out", project).succeeded();
        Folders.write(project, "my work");
        Outcome.ofTintsmith("harvest", art, "--out", project).failedWith(Cli.FAILED, "p.tintsmith", "already there");
        assertThat(project).hasContent("my work");
        Outcome.ofTintsmith("harvest", art, "--out", art.resolve("size20/red.png"))
                .failedWith(Cli.WRONG_USAGE, ".tintsmith");
    }

    @Test
    void aMissingFolderIsNamed() {
        Outcome.ofTintsmith("harvest", folder.resolve("gone"), "--out", project)
                .failedWith(Cli.FAILED, "gone", "no such folder");
        assertThat(project).doesNotExist();
    }

    private Json harvestAndBake(Path source) {
        Json found = Json.parse(Outcome.ofTintsmith("harvest", source, "--out", project, "--json")
                .succeeded());
        Path baked = folder.resolve("baked");
        Outcome.ofTintsmith("bake", project, "--out", baked).succeeded();
        Set<Integer> made = Folders.list(baked).stream()
                .map(file -> hashOfVisible(baked.resolve(file)))
                .collect(Collectors.toSet());
        for (Json family : found.get("families").items()) {
            for (Json variant : family.get("variants").items()) {
                String file = variant.get("file").text();
                assertThat(made).as(file).contains(hashOfVisible(source.resolve(file)));
            }
        }
        return found;
    }

    private static int hashOfVisible(Path file) {
        return Arrays.hashCode(Pictures.read(file)
                .map(pixel -> Argb.alpha(pixel) == 0 ? 0 : pixel)
                .toArray());
    }
}
