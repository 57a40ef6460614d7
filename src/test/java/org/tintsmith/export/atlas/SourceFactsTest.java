package org.tintsmith.export.atlas;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.Folders.FAULTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.io.Json;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sampling;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.WithHero;

/** What a source says comes through to each target that can say it, and the others name it once. */
class SourceFactsTest extends WithHero {
    private static final Path SKIN = FAULTS.resolve("nine-patch-padding/skin.atlas");

    private Path presets;

    @BeforeEach
    void writePresets() {
        presets = hero.project("", "hero");
    }

    /** Gives the warnings. */
    private List<String> bake(Path source, String layout, Object... flags) {
        Outcome outcome = hero.bake(
                source,
                layout,
                Stream.concat(Stream.of("--presets", presets, "--preset", "plain"), Stream.of(flags))
                        .toArray());
        outcome.succeeded();
        return outcome.err().lines().filter(line -> line.startsWith("warning")).toList();
    }

    private String written(String name) throws IOException {
        return Files.readString(hero.out().resolve(name), ISO_8859_1);
    }

    private Path door(int plays) throws IOException {
        Files.copy(FAULTS.resolve("tag-repeat/cast.png"), folder.resolve("cast.png"));
        return Folders.write(
                folder.resolve("cast.json"),
                Files.readString(FAULTS.resolve("tag-repeat/cast.json"))
                        .replaceFirst("(\"repeat\": *)\"1\"", "$1\"" + plays + "\""));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void aPlayCountReachesEveryTarget(int plays) throws IOException {
        Path door = door(plays);
        assertThat(bake(door, "atlas")).isEmpty();
        assertThat(phaserRepeat()).isEqualTo(plays - 1);
        for (String godot : List.of("godot3", "godot4")) {
            assertThat(bake(door, "atlas", "--atlas-format", godot)).isEmpty();
            assertThat(written("atlas.tres")).contains("\"loop\": " + (plays == 0));
            assertThat(written("atlas.tres").split("SubResource\\(", -1)).hasSize(1 + 3 * Math.max(1, plays));
        }
        assertThat(bake(door, "atlas", "--atlas-format", "libgdx"))
                .hasSize(plays == 0 ? 0 : 1)
                .allMatch(warning -> warning.contains("play counts"));
        bake(door, "atlas", "--atlas-format", "unity");
        assertThat(written("atlas_clips/open_plain.anim"))
                .contains("m_LoopTime: " + (plays == 0 ? 1 : 0), "m_StopTime: " + (plays == 3 ? 0.9 : 0.3));
        assertThat(bake(door, "strips").stream().filter(warning -> warning.contains("play counts")))
                .hasSize(plays == 0 ? 0 : 1);
        for (String layout : List.of("gif", "apng")) {
            assertThat(bake(door, layout)).isEmpty();
            Path film = hero.out().resolve(layout.equals("gif") ? "open_plain.gif" : "open_plain.png");
            assertThat(ImageFiles.plays(film)).isEqualTo(plays);
            bake(film, "atlas", "--frames");
            assertThat(phaserRepeat()).isEqualTo(plays - 1);
        }
        String loop = "NETSCAPE2.0\3\1" + (char) Math.max(0, plays - 1) + "\0";
        assertThat(written("open_plain.gif").contains(plays == 1 ? "NETSCAPE" : loop))
                .isEqualTo(plays != 1);
    }

    private int phaserRepeat() {
        return Json.read(hero.out().resolve("atlas.anims.json"))
                .itemsOf("anims")
                .get(0)
                .get("repeat")
                .rounded();
    }

    @Test
    void aSkinKeepsItsPaddingAndFilter() throws IOException {
        assertThat(bake(SKIN, "atlas", "--atlas-format", "libgdx")).isEmpty();
        assertThat(written("atlas.atlas")).contains("filter: Linear, Linear", "split: 4, 4, 4, 4", "pad: 3, 2, 3, 3");
        assertThat(bake(SKIN, "atlas", "--atlas-format", "godot4")).isEmpty();
        assertThat(written("atlas.tres")).contains("padding = [3, 3, 2, 3]");
        assertThat(written("atlas.tscn")).contains("texture_filter = 2");
        bake(SKIN, "atlas", "--atlas-format", "unity");
        assertThat(written("atlas.png.meta")).contains("filterMode: 1");

        assertThat(bake(SKIN, "atlas")).singleElement().asString().contains("padding", "filter");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pad: 1, 2, 3, 4 | 0, 0, 0, 0 | 1, 2, 3, 4
        split: 5, 5, 1, 1; pad: -1, -1, 2, 0 | 5, 5, 1, 1 | -1, -1, 2, 0
        """)
    void unusualNinePatchesComeBack(String fields, String split, String pad) throws IOException {
        bake(
                Folders.write(
                        folder.resolve("a.atlas"), "hero.png\nbox\nbounds: 0, 0, 8, 8\n" + fields.replace(';', '\n')),
                "atlas",
                "--atlas-format",
                "libgdx");
        assertThat(written("atlas.atlas")).contains("split: " + split, "pad: " + pad);
    }

    @Test
    void eachFilterGetsItsPageAndARepeatingPictureFillsOne() {
        Pictures.write(folder.resolve("sky.png"), Pictures.drawn(4, 4, (x, y) -> y == 0 ? 0 : Pictures.STEEL));
        Path source = Folders.write(folder.resolve("a.atlas"), """
            hero.png
            filter: MipMapLinearNearest, Linear
            smooth
            bounds: 0, 0, 8, 8

            hero.png
            crisp
            bounds: 0, 0, 8, 8

            sky.png
            repeat: x
            sky
            bounds: 0, 0, 4, 4
            """);
        assertThat(bake(source, "atlas", "--atlas-format", "libgdx", "--extrude", 1))
                .isEmpty();
        Sheet atlas = Pictures.open(hero.out().resolve("atlas.atlas"));
        assertThat(samplings(atlas)).isEqualTo(samplings(Pictures.open(source))).doesNotHaveDuplicates();
        Pictures.assertSame(
                atlas.pages().get(2).pixels(),
                Pictures.drawn(4, 4, (x, y) -> y == 0 ? Pictures.STEEL & 0xffffff : Pictures.STEEL));
        assertThat(bake(source, "atlas", "--atlas-format", "libgdx", "--no-pages-by-filter"))
                .singleElement()
                .asString()
                .contains("filter", "wrap");
        assertThat(samplings(Pictures.open(hero.out().resolve("atlas.atlas")))).containsOnly(Sampling.DEFAULT);
    }

    private static List<Sampling> samplings(Sheet sheet) {
        return sheet.sprites().stream().map(Sprite::frame).map(Frame::sampling).toList();
    }

    @Test
    void aSharedProfileComesThroughAndAddedLightIsNamed() throws IOException {
        Path gem = FAULTS.resolve("colour-profile/gem.png");
        ColorProfile profile = Pictures.open(gem).pages().get(0).profile();
        Path set = Files.createDirectory(folder.resolve("set"));
        Files.copy(gem, set.resolve("gem_1.png"));
        Files.copy(gem, set.resolve("gem_2.png"));
        assertThat(bake(set, "atlas", "--pivots", "none")).isEmpty();
        assertThat(bake(set, "apng")).isEmpty();
        for (String name : List.of("atlas.png", "gem_plain.png")) {
            assertThat(Pictures.open(hero.out().resolve(name)).pages().get(0).profile())
                    .isEqualTo(profile)
                    .isNotEqualTo(ColorProfile.NONE);
        }
        Files.copy(folder.resolve("hero.png"), set.resolve("hero.png"));
        assertThat(bake(set, "atlas", "--pivots", "none"))
                .singleElement()
                .asString()
                .contains("colour profile");
        assertThat(bake(FAULTS.resolve("premultiplied-light/skin.atlas"), "atlas", "--pivots", "none"))
                .singleElement()
                .asString()
                .contains("added light");
    }

    @Test
    void aTargetWithNoPivotsSaysSo() {
        Path source = FAULTS.resolve("starling-first-pivot/st.xml");
        assertThat(bake(source, "atlas", "--atlas-format", "libgdx"))
                .singleElement()
                .asString()
                .contains("pivots");
        assertThat(bake(source, "apng")).singleElement().asString().contains("pivots");
    }
}
