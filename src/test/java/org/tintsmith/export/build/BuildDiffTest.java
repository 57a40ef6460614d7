package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.diff.BeforeAndAfter;
import org.tintsmith.export.diff.BuildDiff;
import org.tintsmith.export.diff.DiffPicture;
import org.tintsmith.export.diff.Fate;
import org.tintsmith.export.diff.OutputDiff;
import org.tintsmith.export.diff.VariantChange;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class BuildDiffTest {
    @TempDir
    Path root;

    private Game built(String target) {
        Game game = Game.in(root, "{'name': 'game', 'folder': 'out', 'target': " + target + "}");
        retype(game, "'version': 2", "'version': 3");
        game.build();
        return game;
    }

    private static BuildDiff diff(Game game) {
        return BuildDiff.of(ProjectFile.read(game.file()), game.build(Build.Mode.CHECK, Progress.NONE), Progress.NONE);
    }

    private static List<VariantChange> variants(Game game) {
        return diff(game).outputs().stream()
                .flatMap(output -> output.variants().stream())
                .toList();
    }

    private static List<String> described(Game game) {
        return variants(game).stream()
                .map(each -> each.name() + ": " + each.describe(each.pictures().get()))
                .toList();
    }

    private static void retype(Game game, String from, String to) {
        String text = contentOf(game.file().toFile());
        assertThat(text).contains(from.replace('\'', '"'));
        Folders.write(game.file(), text.replace(from.replace('\'', '"'), to.replace('\'', '"')));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'atlas'",
                "'atlas', 'atlasFormat': 'libgdx'",
                "'atlas', 'atlasFormat': 'godot3'",
                "'atlas', 'atlasFormat': 'godot4'",
                "'atlas', 'maxSize': 16",
                "'same'",
                "'split'",
                "'glb'",
                "'obj'",
                "'palette'"
            })
    void countsTheVariantsOfEveryKindOfOutput(String target) throws IOException {
        Game game = built(target);
        assertThat(diff(game)).isEqualTo(BuildDiff.NONE);

        PixelBuffer art = Pictures.read(root.resolve("a.png"));
        int old = art.get(5, 1);
        art.set(5, 1, 0xffffffff);
        Pictures.write(root.resolve("a.png"), art);
        assertThat(described(game))
                .filteredOn(line -> !line.contains("original"))
                .containsExactlyInAnyOrder("a/1_ice: pixels", "a/1_fire: pixels", "a/1_moss: pixels");
        BeforeAndAfter fire = variants(game).stream()
                .filter(each -> each.name().equals("a/1_fire"))
                .findFirst()
                .orElseThrow()
                .pictures()
                .get();
        assertThat(fire.after().orElseThrow().pixels().get(1, 1)).isEqualTo(0xffff8040);
        assertThat(Argb.red(fire.before().orElseThrow().pixels().get(1, 1))).isEqualTo(Argb.red(old));

        game.build();
        retype(game, "'moss'", "'fern'");
        retype(game, "#ff8040", "#4080ff");
        assertThat(diff(game).summary()).startsWith("8 variants would change, 8 would go, 8 would appear");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "libgdx", "godot3", "godot4"})
    void aRepackChangesNoVariant(String format) throws IOException {
        Game game = built("'atlas', 'padding': 2, 'atlasFormat': '" + format + "'");
        retype(game, "'padding': 2", "'padding': 5, 'extrude': 1");
        // Godot 4's scene holds the frames too.
        assertThat(diff(game).summary())
                .isEqualTo((format.equals("godot4") ? 3 : 2) + " files would differ, and no variant");
    }

    @Test
    void aRepackOfTheArtistsOwnAtlasChangesNoVariant() throws IOException {
        Game game = Game.in(root, "{'name': 'game', 'folder': 'out', 'target': 'same'}");
        retype(game, "'a.png', 'slicing': {'width': 4, 'height': 4, 'margin': 0, 'spacing': 0}", "'a.xml'");
        String atlas =
                "<TextureAtlas imagePath='a.png'><SubTexture name='p' x='%d' y='0' width='4' height='8'/><SubTexture name='q' x='%d' y='0' width='4' height='8'/></TextureAtlas>";
        Files.writeString(root.resolve("a.xml"), atlas.formatted(0, 4));
        game.build();

        PixelBuffer art = Pictures.read(root.resolve("a.png"));
        art.set(0, 0, 0xffffffff);
        Pictures.write(root.resolve("a.png"), Pictures.drawn(8, 8, (x, y) -> art.get((x + 4) % 8, y)));
        Files.writeString(root.resolve("a.xml"), atlas.formatted(4, 0));
        assertThat(variants(game))
                .extracting(VariantChange::name)
                .containsExactlyInAnyOrder("a/p_ice", "a/p_fire", "a/p_moss");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'atlas'|pivot",
                "'atlas', 'atlasFormat': 'godot3'|pivot",
                "'atlas', 'atlasFormat': 'godot4'|pivot",
                "'glb'|grip or form",
                "'obj'|grip or form"
            })
    void aMovedGripIsAChange(String target, String change) {
        Game game = built(target + ", 'presets': ['ice']");
        set(game, settings -> settings.withGrip(new Grip.At(new Point(1, 1))));
        game.build();
        set(game, settings -> settings.withGrip(new Grip.At(new Point(2, 1))));
        assertThat(described(game)).containsExactly("a/1_ice: " + change);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "godot3", "godot4"})
    void aNewPointIsAChange(String format) {
        Game game = built("'atlas', 'presets': ['ice'], 'atlasFormat': '" + format + "'");
        set(game, settings -> settings.withPoint("hand", NamedPoint.placedAt(new Point(1, 2))));
        assertThat(described(game)).containsExactly("a/1_ice: points");
        assertThat(variants(game).get(0).pictures().get().after().orElseThrow().points())
                .containsExactly(new Point(1, 2));
    }

    private static void set(Game game, UnaryOperator<SpriteSettings> change) {
        game.edit(project -> project.changeSheet(
                "a", sheet -> sheet.changeSprites(Set.of("1,0"), (key, settings) -> change.apply(settings))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'atlas'|2",
                "'atlas', 'atlasFormat': 'libgdx'|2",
                "'atlas', 'atlasFormat': 'godot3'|2",
                "'atlas', 'atlasFormat': 'godot4'|2",
                "'gif'|1",
                "'apng'|1"
            })
    void aNewSpeedIsAChange(String target, int count) throws IOException {
        Game game = Game.in(root, "{'name': 'game', 'folder': 'out', 'presets': ['ice'], 'target': " + target + "}");
        retype(game, "'a.png',", "'a.png', 'animations': [{'name': 'run', 'frames': ['0,0', '1,0'], 'ms': 100}],");
        game.build();
        retype(game, "'ms': 100", "'ms': 250");
        assertThat(described(game)).hasSize(count).allMatch(line -> line.endsWith("_ice: timing"));
    }

    @Test
    void damagedFilesOnDiskAreChangesToo() throws IOException {
        Game game = built("'atlas'");
        Files.writeString(game.out().resolve("atlas.png"), "no picture");
        assertThat(described(game)).hasSize(24).allMatch(line -> line.endsWith(": changed"));
        Files.writeString(game.out().resolve("atlas.json"), "<<<<<<< HEAD");
        assertThat(described(game)).hasSize(24).allMatch(line -> line.endsWith(": new"));
    }

    @Test
    void otherFilesAreListedByName() throws IOException {
        Game game = built("'glsl'");
        retype(game, "#ff8040", "#4080ff");
        assertThat(diff(game).outputs())
                .containsExactly(new OutputDiff(
                        "game", List.of(), List.of(new OutputDiff.FileChange("tints.glsl", Fate.CHANGED))));
    }

    @Test
    void theCommandDrawsTheChangesAndNeverOverAnInputOrAnOutput() throws IOException {
        Game game = built("'split'");
        Path picture = root.resolve("diff.png");
        Outcome clean = game.command("--check", "--diff", picture);
        clean.succeeded();
        assertThat(clean.err()).contains("nothing would change");
        assertThat(Pictures.read(picture).height()).isLessThan(100);

        retype(game, "#ff8040", "#000000");
        Map<String, String> shipped = game.contents();
        Outcome stale = game.command("--check", "--diff", picture);
        assertThat(stale.status()).isEqualTo(1);
        assertThat(stale.err()).contains("8 variants would change");
        assertThat(Pictures.read(picture).toArray())
                .contains(
                        0xff000000,
                        Pictures.read(game.out().resolve("a/0_fire.png")).get(0, 0));

        assertThat(game.command("--check", "--diff", root.resolve("a.png")).err())
                .contains("is never written over");
        assertThat(game.command("--check", "--diff", game.first("a/")).err()).contains("is a file of an output");
        game.command("--diff", picture).failedWith(2, "needs --check");
        game.command("--check", "--diff", game.file()).failedWith(2, "must end in .png");
        assertThat(game.contents()).isEqualTo(shipped);
    }

    @Test
    void aPictureStaysWithinTheLimitAndCountsWhatItLeavesOut() {
        VariantChange one = new VariantChange(
                "axe", Fate.NEW, () -> new BeforeAndAfter(Optional.empty(), Optional.empty(), List.of()));
        DiffPicture picture = new DiffPicture(new BuildDiff(List.of(
                new OutputDiff("many", Collections.nCopies(5000, one), List.of()),
                new OutputDiff("few", List.of(one), List.of()))));
        assertThat(picture.leftOut()).isEqualTo(5000 - 105 * 8);
        assertThat(picture.draw(Progress.NONE).height()).isBetween(Limits.SIDE - 200, Limits.SIDE);
    }
}
