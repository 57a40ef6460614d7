package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** A build that opens only the repainted images must give what a build from nothing gives. */
class RepaintedImagesTest {
    private static final List<String> IMAGES =
            List.of("arms/axe", "arms/bow", "arms/club", "arms/walk1", "arms/walk2", "food/egg", "food/deep/fig");
    private static final String PLAIN = "{'op': 'multiply', 'color': '#80ff40'}";
    private static final String TILES = "'grip': 'center'";
    private static final String ITEMS = "'grip': 'auto'";
    private static final String FITTED =
            "{'op': 'ramp', 'fit': 'sprite', 'stops': [{'at': 0, 'color': '#200000'}, {'at': 255, 'color': '#ffff00'}]}";

    @TempDir
    Path root;

    @Test
    void onlyTheRepaintedImagesAreOpened() {
        Path file = built(PLAIN);
        draw("food/deep/fig", new Random(2));
        draw("arms/bow", new Random(3));

        assertThat(plan(file).orElseThrow().job().selection().sprites())
                .extracting(OpenSprite::name)
                .containsExactly("bow", "deep/fig");
    }

    @Test
    void anImageWithSettingsIsSoughtAmongAllTheOthers() {
        Path file = built(PLAIN);
        draw("arms/axe", new Random(2));

        assertThat(plan(file)).isEmpty();
    }

    @Test
    void aPresetOfAnotherSheetIsNoHindrance() throws IOException {
        Path file = built(PLAIN);
        draw("food/egg", new Random(2));

        assertThat(plan(file).orElseThrow().plan().files()).hasSize(1);
        buildAndCompare(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {ITEMS, "'fallbackGrip': 'auto'"})
    void anItemIsFittedWithoutTheOthers(String settings) throws IOException {
        Path file = built(FITTED, settings);
        draw("arms/walk1", new Random(2));

        assertThat(plan(file).orElseThrow().job().selection().sprites()).hasSize(1);
        buildAndCompare(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {TILES, ITEMS + ", 'animations': [{'name': 'go', 'frames': ['walk1', 'walk2']}]"})
    void aFitStillSpansTheOtherFrames(String settings) throws IOException {
        Path file = built(FITTED, settings);
        Pictures.write(image("arms/walk1"), Pictures.drawn(5, 5, (x, y) -> x < 3 ? 0xff000000 : 0xffffffff));

        buildAndCompare(file);
    }

    @Test
    void aSettingStillFollowsItsPictureToAnotherImage() throws IOException {
        Path file = built(PLAIN);
        byte[] axe = Files.readAllBytes(image("arms/axe"));
        draw("arms/axe", new Random(2));
        buildAndCompare(file);
        Files.write(image("arms/club"), axe);
        buildAndCompare(file);
    }

    @Test
    void aPresetIsTheSameWhicheverSheetsAreOpened() throws IOException {
        Path file = built(PLAIN + ", {'op': 'hsl', 'hue': 90, 'parts': ['gem']}");
        draw("arms/bow", new Random(2));

        assertThat(plan(file)).isPresent();
        buildAndCompare(file);
    }

    @Test
    void aSettingOfANumberedNamesakeStillFollowsItsPicture() throws IOException {
        Path file = built(PLAIN);
        Path namesake = game().resolve("arms/bow.tga");
        Pictures.write(image("spare"), Pictures.noise(new Random(2), 5, 5));
        Files.move(image("spare"), namesake);
        Files.writeString(
                file, Files.readString(file).replaceFirst("\"axe\": \\{", "\"bow~2\": {\"name\": \"sling\"}, $0"));
        Outcome.ofTintsmith("relink", file).succeeded();
        buildAndCompare(file);

        swap(namesake, image("arms/club"));
        buildAndCompare(file);
    }

    @Test
    void aLargeFolderGetsTheRecordOfAFirstBuild() throws IOException {
        Path file = built(PLAIN);
        Pictures.write(image("food/feast"), new PixelBuffer(4096, 2049));
        Outcome.ofTintsmith("build", file).succeeded();
        draw("food/egg", new Random(2));

        assertThat(plan(file)).isPresent();
        buildAndCompare(file);
    }

    @Test
    void twoSavesWithinATickOfACoarseClockBothCount() throws IOException {
        Path file = built(PLAIN);
        FileTime tick = FileTime.from(Instant.now().getEpochSecond() + 1, TimeUnit.SECONDS);
        for (int seed = 2; seed <= 3; seed++) {
            Pictures.write(image("spare"), Pictures.noise(new Random(seed), 5, 5));
            Files.write(image("food/egg"), Arrays.copyOf(Files.readAllBytes(image("spare")), 1000));
            Files.setLastModifiedTime(image("food/egg"), tick);
            buildAndCompare(file);
        }
    }

    @Test
    void aRecordThatWasMergedFromTwoBuildsIsNotTrusted() throws IOException {
        Path file = built(PLAIN);
        Path record = game().resolve("out/" + BuildRecord.FILE_NAME);
        Path shipped = game().resolve("out/food/egg_green.png");
        byte[] oldFile = Files.readAllBytes(shipped);
        List<String> merged = new ArrayList<>(Files.readAllLines(record));
        draw("food/egg", new Random(2));
        buildAndCompare(file);
        List<String> theirs = Files.readAllLines(record);
        merged.replaceAll(line -> line.contains("\"egg\":") ? theirs.get(merged.indexOf(line)) : line);
        Files.write(record, merged);
        Files.write(shipped, oldFile);

        draw("arms/bow", new Random(3));
        buildAndCompare(file);
    }

    @ParameterizedTest
    @CsvSource({"1, false, false", "2, false, false", "3, false, true", "4, true, true", "5, true, false"})
    void afterAnyEditTheFilesAndTheRecordAreThoseOfAFirstBuild(int seed, boolean fits, boolean areItems)
            throws IOException {
        Path file = built(fits ? FITTED : PLAIN, areItems ? ITEMS : TILES);
        Random random = new Random(seed);
        for (int round = 0; round < 20; round++) {
            edit(file, random);
            buildAndCompare(file);
        }
    }

    private void buildAndCompare(Path file) throws IOException {
        Path fresh = Files.createTempDirectory(root, "fresh");
        for (String name : Folders.list(game())) {
            if (!name.startsWith("out/")) {
                Files.createDirectories(fresh.resolve(name).getParent());
                Files.copy(game().resolve(name), fresh.resolve(name));
            }
        }

        Outcome again = Outcome.ofTintsmith("build", file);
        Outcome first = Outcome.ofTintsmith("build", fresh.resolve("game.tintsmith"));

        assertThat(again.status()).as(again.err()).isEqualTo(first.status());
        if (again.status() == 0) {
            assertThat(warnings(again)).isSubsetOf(warnings(first));
            List<String> names = Folders.list(fresh.resolve("out"));
            assertThat(Folders.list(game().resolve("out"))).isEqualTo(names);
            names.forEach(name ->
                    assertThat(game().resolve("out/" + name)).hasSameBinaryContentAs(fresh.resolve("out/" + name)));
        }
    }

    private void edit(Path file, Random random) throws IOException {
        String name = IMAGES.get(random.nextInt(IMAGES.size()));
        Path one = image(name);
        Path other = image(IMAGES.get(random.nextInt(IMAGES.size())));
        switch (random.nextInt(9)) {
            case 0 -> Files.write(other, Files.readAllBytes(one));
            case 1 -> swap(one, other);
            case 2 -> Outcome.ofTintsmith("relink", file);
            case 3 -> {
                Files.deleteIfExists(game().resolve("out/food/egg_green.png"));
                draw(name, random);
            }
            case 4 -> {
                if (!Files.deleteIfExists(image("arms/dart"))) {
                    draw("arms/dart", random);
                }
            }
            case 5 -> {
                Files.writeString(one, "damaged");
                Outcome.ofTintsmith("build", file)
                        .failedWith(1, one.getFileName().toString());
                draw(name, random);
            }
            default -> draw(name, random);
        }
    }

    private static void swap(Path one, Path other) throws IOException {
        byte[] bytes = Files.readAllBytes(one);
        Files.write(one, Files.readAllBytes(other));
        Files.write(other, bytes);
    }

    private Path built(String step) {
        return built(step, TILES);
    }

    /** The axe has a name, and so a fingerprint. The preset "ice" and the settings belong to its sheet. */
    private Path built(String step, String settings) {
        Random random = new Random(1);
        IMAGES.forEach(name -> draw(name, random));
        draw("lone", random);
        Path file = Folders.write(
                game().resolve("game.tintsmith"), """
                {'format': 'tintsmith-project', 'version': 3,
                 'sheets': [{'name': 'arms', 'path': 'arms', %s, 'sprites': {'axe': {'name': 'hatchet'}}},
                            {'name': 'food', 'path': 'food', 'grip': 'auto'}, {'name': 'lone', 'path': 'lone.png'}],
                 'parts': [{'name': 'gem', 'sheets': ['food'], 'ranges': [{'luma': [100, 255]}]}],
                 'presets': [{'name': 'green', 'steps': [%s]},
                             {'name': 'ice', 'sheets': ['arms'], 'steps': [{'op': 'multiply', 'color': '#4080ff'}]}],
                 'outputs': [{'name': 'o', 'target': 'split', 'folder': 'out', 'presets': ['green', 'ice']}]}
                """.formatted(settings, step).replace('\'', '"'));
        Outcome.ofTintsmith("relink", file).succeeded();
        Outcome.ofTintsmith("build", file).succeeded();
        return file;
    }

    private static Optional<Draft> plan(Path file) {
        Project project = ProjectFile.read(file);
        CheckedOutput output = CheckedOutput.of(project.outputs().get(0));
        InputFiles inputs = new InputFiles(project, List.of(file));
        OutputRecord last = new BuildRecord(output.folder(), project, file, warning -> {}).of(output.name());
        String code = CodeDigest.ofRunningCode();
        SourceDigests sources = SourceDigests.of(project, output, code, inputs, inputs::filesOf, Progress.NONE);
        assertThat(RepaintedImages.mayFollow(last, sources)).isTrue();
        return RepaintedImages.plan(
                project,
                output,
                last,
                new KnownImages(last.images(), inputs, code),
                job -> new FileSources(project, output, inputs, job.selection(), code, ""),
                Progress.NONE);
    }

    private static List<String> warnings(Outcome outcome) {
        return outcome.err().lines().filter(line -> line.contains("warning")).toList();
    }

    private void draw(String name, Random random) {
        Pictures.write(image(name), Pictures.noise(random, 4 + random.nextInt(3), 5));
    }

    private Path image(String name) {
        return game().resolve(name + ".png");
    }

    private Path game() {
        return root.resolve("game");
    }
}
