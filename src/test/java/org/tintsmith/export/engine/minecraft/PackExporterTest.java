package org.tintsmith.export.engine.minecraft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tintsmith.testing.GameTransforms.SWORD_GRIP;
import static org.tintsmith.testing.GameTransforms.place;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Animation;
import org.tintsmith.testing.Engines;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.GameTransforms;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.PresetFiles;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class PackExporterTest {
    private static final Preset GOLD = Preset.of("Gold", Tint.multiply(255, 200, 60));

    @TempDir
    Path folder;

    @Test
    void anItemIsASquareTextureAModelAndADefinition() {
        PixelBuffer axe = draw("Old Axe", 11, 20);
        bake("--grip", "3,17").succeeded();

        assertThat(Folders.list(out()))
                .containsExactlyInAnyOrder(
                        "pack.mcmeta",
                        "give.txt",
                        "assets/ns/items/old_axe_gold.json",
                        "assets/ns/models/item/old_axe_gold.json",
                        "assets/ns/textures/item/old_axe_gold.png");
        PixelBuffer square = new PixelBuffer(32, 32);
        square.paste(Pictures.tinted(axe, GOLD), 10, 6);
        Pictures.assertSame(texture("old_axe_gold"), square);
        assertThat(out().resolve("give.txt"))
                .hasContent("/give @p minecraft:stick[minecraft:item_model=\"ns:old_axe_gold\"]");
        assertThat(out().resolve("pack.mcmeta")).content().isEqualToIgnoringWhitespace("""
                {"pack": {"description": "Items of ns", "pack_format": 46, "supported_formats": [46, 97],
                  "min_format": 46, "max_format": 97}}""");
        assertHeldAt("old_axe_gold", new Point(13, 23), 32);
    }

    @Test
    void theIconFillsItsSlotWhateverThePadding() {
        draw("a", 35, 35);
        bake("--grip", "auto").succeeded();

        Matrix4f icon = GameTransforms.of(display("a_gold").get("gui"), false);
        assertThat(place(icon, new Point(6, 6), 48).distance(-8, 8, 0)).isLessThan(0.001f);
        assertThat(place(icon, new Point(41, 41), 48).distance(8, -8, 0)).isLessThan(0.001f);
    }

    @Test
    void anItemThatWouldBeClampedIsShrunkWithAWarning() {
        draw("pike", 96, 96);
        Outcome outcome = bake("--grip", "30,60");
        outcome.succeeded();

        assertThat(outcome.err()).contains("\"pike\"", "78.4% of the vanilla texel size");
        assertHeldAt("pike_gold", new Point(30, 60), 96);
    }

    @Test
    void anAnimationIsAStripThatFollowsItsTimesAndGrips() {
        PixelBuffer frames = draw("fire", 32, 16);
        buildAnimation(100, "\"grip\": \"4,9\"", "");
        assertThat(Folders.list(out()))
                .filteredOn(name -> name.endsWith(".png"))
                .hasSize(1);
        Pictures.assertSame(
                texture("fire/burn_original").region(new Rect(0, 0, 16, 16)), frames.region(new Rect(16, 0, 16, 16)));
        Pictures.assertSame(
                texture("fire/burn_original").region(new Rect(0, 16, 16, 16)), frames.region(new Rect(0, 0, 16, 16)));
        Path timing = out().resolve("assets/ns/textures/item/fire/burn_original.png.mcmeta");
        assertThat(timing).content().isEqualToIgnoringWhitespace("""
                {"animation": {"frametime": 2, "frames": [0, 1, 0]}}""");

        buildAnimation(200, "\"grip\": \"4,9\"", "");
        assertThat(timing).content().contains("\"frametime\": 4");

        buildAnimation(200, "\"grip\": \"5,9\"", "");
        assertHeldAt("fire/burn_original", new Point(5, 9), 16);

        buildAnimation(200, "\"grip\": \"5,9\"", "\"0,0\": {\"grip\": \"3,9\"}");
        assertHeldAt("fire/burn_original", new Point(12, 17), 32);
        Pictures.assertSame(
                texture("fire/burn_original").region(new Rect(9, 40, 16, 16)), frames.region(new Rect(0, 0, 16, 16)));
    }

    @Test
    void ticksKeepTheLengthOfTheLoop() {
        List<Animation.Step> steps =
                Stream.of(0, 1, 2, 3).map(i -> new Animation.Step(i, 125)).toList();
        assertThat(PackJson.animation(steps)).isEqualToIgnoringWhitespace("""
                {"animation": {"frametime": 3, "frames": [0, {"index": 1, "time": 2}, 2, {"index": 3, "time": 2}]}}""");
        assertThat(PackJson.playsSlower(steps)).isFalse();
        assertThat(PackJson.playsSlower(List.of(new Animation.Step(0, 20), new Animation.Step(1, 20))))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "Iron Sword (old), iron_sword_old_",
        "\u00c9p\u00e9e, epee",
        "E\u0301pe\u0301e, epee",
        "\u5263_gold, u5263_gold",
        "\ud83d\udde1, u1f5e1",
        "../../a, _/_/a",
        "/a//b/, _/a/_/b/_",
        "con/NUL, con_/nul_",
        "a\"]b, a_b",
        "old/assets/ns/textures/item/axe, old/axe"
    })
    void aNameIsMadeLegal(String name, String path) {
        assertThat(ResourceNames.path(name)).isEqualTo(path);
    }

    @Test
    void longNamesStayDistinctAndFitTheChat() {
        List<String> paths = Stream.of("a", "b")
                .map(end -> ResourceNames.path("x".repeat(300) + end))
                .toList();
        assertThat(paths).doesNotHaveDuplicates().allMatch(path -> path.length() == 120);
    }

    @Test
    void aNameWithNoLegalLetterIsSpelledInCodesWithAWarning() {
        draw("fire", 32, 16);
        Outcome outcome = build("\"grip\": \"auto\", \"sprites\": {\"0,0\": {\"name\": \"\u5263\"}}");

        assertThat(outcome.err()).contains("has no letter that Minecraft allows", "u5263");
        assertThat(out().resolve("assets/ns/items/fire/u5263_original.json")).exists();
    }

    @Test
    void namesThatWouldClashAreRefused() {
        draw("old axe", 8, 8);
        draw("old_axe", 8, 8);
        bake("--grip", "auto").failedWith(1, "\"old axe\"", "\"old_axe\"", "both be named old_axe_gold");
        assertThat(out()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"My Pack", "..", "a/b", "", "nul"})
    void aNamespaceMustBeLegal(String namespace) {
        draw("a", 8, 8);
        bakeAs(namespace, "--grip", "auto").failedWith(1, "The namespace", "a to z");
        assertThat(out()).doesNotExist();
    }

    @Test
    void tilesAndHugeSpritesAreRefused() {
        Pictures.write(folder.resolve("art/floor.png"), Pictures.drawn(16, 16, (x, y) -> Pictures.STEEL));
        bake().failedWith(1, "no item", "is taken to hold tiles", "--grip auto");
        draw("wall", 1100, 2);
        bake("--grip", "center").failedWith(1, "\"wall\"", "limit of 1,024");
        assertThat(out()).doesNotExist();
    }

    @Test
    @Tag("consumers")
    void deepslateResolvesEachLineThatGivesAnItem() throws Exception {
        draw("Axe", 16, 16);
        draw("long/pike", 12, 24);
        bake("--grip", "auto").succeeded();

        assertThat(Outcome.ofProgram(out(), "node", Engines.SCRIPTS.resolve("pack.js"))
                        .succeeded()
                        .lines())
                .containsExactly("ns:axe_gold ns:item/axe_gold 16", "ns:long/pike_gold ns:item/long/pike_gold 21");
    }

    private void assertHeldAt(String item, Point grip, int side) {
        for (String key : List.of(
                "thirdperson_righthand", "thirdperson_lefthand", "firstperson_righthand", "firstperson_lefthand")) {
            boolean left = key.contains("left");
            Vector3f hand = place(GameTransforms.sword(key.startsWith("first")), SWORD_GRIP, 16);
            assertThat(place(GameTransforms.of(display(item).get(key), left), grip, side)
                            .distance(hand.mul(left ? -1 : 1, 1, 1)))
                    .as(key)
                    .isLessThan(0.001f);
        }
    }

    private PixelBuffer draw(String name, int width, int height) {
        Random random = new Random(width);
        PixelBuffer art = Pictures.drawn(width, height, (x, y) -> random.nextInt() | 0xff000000);
        Pictures.write(folder.resolve("art/" + name + ".png"), art);
        return art;
    }

    private Outcome bake(Object... flags) {
        return bakeAs("ns", flags);
    }

    private Outcome bakeAs(String namespace, Object... flags) {
        Path presets = Folders.write(folder.resolve("a.tints.json"), PresetFiles.text(List.of(GOLD)));
        return Outcome.ofTintsmith(Stream.concat(
                        Stream.of(
                                "bake",
                                folder.resolve("art"),
                                "--presets",
                                presets,
                                "--out",
                                out(),
                                "--layout",
                                "minecraft",
                                "--namespace",
                                namespace),
                        Stream.of(flags))
                .toArray());
    }

    private void buildAnimation(int millis, String grip, String sprites) {
        build("""
                %s, "animations": [{"name": "burn", "frames": ["1,0", "0,0", "1,0"], "ms": %d}], "sprites": {%s}""".formatted(grip, millis, sprites));
    }

    private Outcome build(String sheetKeys) {
        Path project = Folders.write(folder.resolve("a.tintsmith"), """
                {"format": "tintsmith-project", "version": 3, "presets": [],
                 "sheets": [{"name": "fire", "path": "art/fire.png", "slicing": {"width": 16, "height": 16}, %s}],
                 "outputs": [{"name": "pack", "target": "minecraft", "folder": "out", "namespace": "ns", "original": true}]}
                """.formatted(sheetKeys));
        Outcome outcome = Outcome.ofTintsmith("build", project);
        outcome.succeeded();
        return outcome;
    }

    private Path out() {
        return folder.resolve("out");
    }

    private PixelBuffer texture(String item) {
        return Pictures.read(out().resolve("assets/ns/textures/item/" + item + ".png"));
    }

    private Json display(String item) {
        return Json.read(out().resolve("assets/ns/models/item/" + item + ".json"))
                .get("display");
    }
}
