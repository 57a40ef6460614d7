package org.tintsmith.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.fail;
import static org.tintsmith.testing.Folders.PICTURES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.table.SpriteTables;
import org.tintsmith.format.document.PaletteFile;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.format.unity.MetaFiles;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.AsepriteFixture;
import org.tintsmith.testing.AtlasFixtures;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.FormatFixtures;
import org.tintsmith.testing.PackFixtures;
import org.tintsmith.testing.PaintingFixtures;
import org.tintsmith.testing.PresetFiles;

/** Whatever happens to a file, reading it ends in a result or in a message that names a file. */
class MutationTest {
    private static final List<String> ODD_VALUES = List.of(
            "-1",
            "0",
            "2147483647",
            "-2147483648",
            "999999999",
            "1e300",
            "16384",
            "0.5",
            "null",
            "[]",
            "{}",
            "\"\"",
            "true");
    private static final Pattern VALUE = Pattern.compile("\\d+|\"[^\"]*\"");

    @TempDir
    Path folder;

    static Stream<String> files() {
        return Stream.of(
                        AtlasFixtures.ATLASES.keySet(),
                        AtlasFixtures.TILESETS.keySet(),
                        FormatFixtures.TEXTS.keySet(),
                        FormatFixtures.BINARIES,
                        PackFixtures.TEXTS.keySet(),
                        List.of(
                                "unity.png.meta",
                                "rich.ase",
                                "my art/pagé.png",
                                "v1.tintsmith",
                                "v1.tints.json",
                                "a.gpl",
                                "a.txt"))
                .flatMap(Collection::stream);
    }

    @ParameterizedTest
    @MethodSource("files")
    @Timeout(120)
    void endsInAResultOrAClearError(String name) throws IOException {
        AtlasFixtures.writeAll(folder);
        FormatFixtures.writeAll(folder);
        PackFixtures.writeAll(folder);
        Folders.write(folder.resolve("a.txt"), "; paint.net\nFF010203\nFFffffff\n");
        AsepriteFixture.writeRich(folder.resolve("rich.ase"));
        Folders.write(folder.resolve("a.gpl"), "GIMP Palette\nName: a\n# b\n1 2 3 c\n255 255 255\n");
        for (String fixture : List.of("v1.tintsmith", "v1.tints.json")) {
            Files.copy(Path.of("src/test/resources/formats", fixture), folder.resolve(fixture));
        }
        Path file = folder.resolve(name);
        byte[] clean = Files.readAllBytes(file);
        Path opened = name.startsWith("packs/") ? folder.resolve(Path.of(name).subpath(0, 2)) : file;
        read(opened);
        Random random = new Random(name.hashCode());
        for (int round = 0; round < 600; round++) {
            Files.write(file, mutated(clean, random, !name.matches(".*(ase|png|gif|pal)")));
            Throwable thrown = catchThrowable(() -> read(opened));
            if (thrown != null
                    && !(thrown instanceof Failure && thrown.getMessage().startsWith(folder.toString()))) {
                fail("round " + round + ": " + new String(Files.readAllBytes(file), UTF_8), thrown);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lossless.webp",
                "lossy.webp",
                "noise.tga",
                "noise.bmp",
                "noise.tif",
                "palette.tif",
                "sword.psd",
                "sword.kra",
                "sword.ora",
                "packed.psd",
                "zipped.psd",
                "a.pxo"
            })
    @Timeout(120)
    void aPictureEndsInAResultOrAClearError(String name) throws IOException {
        Path file = folder.resolve(name);
        if (name.equals("a.pxo")) {
            PaintingFixtures.zip(file, PaintingFixtures.pixelorama(""));
        } else if (name.endsWith("ed.psd")) {
            Files.write(
                    file,
                    PaintingFixtures.psd(
                            3,
                            name.equals("packed.psd") ? 1 : 3,
                            new int[] {-1, 0},
                            PaintingFixtures.PsdLayer.of("a", 0, -1, 0)));
        } else {
            Files.copy(PICTURES.resolve(name), file);
        }
        byte[] clean = Files.readAllBytes(file);
        Map<String, byte[]> entries = name.matches(".*(kra|ora|pxo)") ? PaintingFixtures.unzip(file) : Map.of();
        read(file);
        Random random = new Random(name.hashCode());
        for (int round = 0; round < 200; round++) {
            if (entries.isEmpty() || round % 4 == 0) {
                Files.write(file, mutated(clean, random, false));
            } else {
                // A change to the archive's own bytes seldom gets past its checksums.
                Map<String, byte[]> changed = new TreeMap<>(entries);
                String entry = List.copyOf(changed.keySet()).get(random.nextInt(changed.size()));
                changed.put(entry, mutated(entries.get(entry), random, entry.matches(".*(xml|json)")));
                PaintingFixtures.zip(file, changed);
            }
            Throwable thrown = catchThrowable(() -> SheetFormat.read(file, Progress.NONE));
            if (thrown != null
                    && !(thrown instanceof Failure && thrown.getMessage().startsWith(file.toString()))) {
                fail("round " + round, thrown);
            }
        }
    }

    private static void read(Path file) {
        if (FileNames.endsWith(file, ProjectFile.ENDING)) {
            ProjectFile.read(file);
        } else if (FileNames.endsWith(file, PresetFile.ENDING)) {
            PresetFiles.text(PresetFiles.read(file));
        } else if (FileNames.of(file).matches("a.gpl|a.txt|riff.pal")) {
            PaletteFile.read(file);
        } else {
            SheetEntry entry =
                    SheetEntry.of(MetaFiles.assetOf(file).orElse(file)).withFrames(true);
            Artwork artwork = SheetFormat.read(entry, Progress.NONE);
            SpriteTables.inspectJson(ChosenSprites.all(List.of(new OpenSheet(entry, entry.cut(artwork)))));
            if (!artwork.slices().isEmpty()) {
                entry.withSlicing(Slicing.By.SLICES).cut(artwork).sprites().forEach(Sprite::pixels);
            }
        }
    }

    private static byte[] mutated(byte[] clean, Random random, boolean isText) {
        if (isText && random.nextBoolean()) {
            return VALUE.matcher(new String(clean, UTF_8))
                    .replaceAll(value -> Matcher.quoteReplacement(
                            random.nextInt(12) == 0
                                    ? ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                                    : value.group()))
                    .getBytes(UTF_8);
        }
        byte[] bytes = Arrays.copyOf(clean, random.nextInt(5) == 0 ? 1 + random.nextInt(clean.length) : clean.length);
        random.ints(1 + random.nextInt(3), 0, bytes.length)
                .forEach(at -> bytes[at] = (byte) (random.nextBoolean() ? random.nextInt() : -random.nextInt(2)));
        return bytes;
    }
}
