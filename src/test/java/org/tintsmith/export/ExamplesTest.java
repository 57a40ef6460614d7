package org.tintsmith.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Engines;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.workspace.LoadOptions;

/** Each example, in its engine, against the compositor's knight as he walks to the right. */
@Tag("consumers")
class ExamplesTest {
    private static final List<Integer> WALK = List.of(0, 1, 2, 3, 4, 5);

    /** An engine samples a turned sword in its own way, so these are the frames whose hand has the sword's own angle. */
    private static final List<Integer> UNTURNED = List.of(0, 2, 5);

    @TempDir
    Path game;

    private Project project;

    @BeforeEach
    void buildTheSample() throws Exception {
        Engines.copy(Path.of("src/main/resources/org/tintsmith/sample"), game);
        // The sample is opaque, so each frame of this copy gets a fading shadow along its lower edge.
        PixelBuffer hero = Pictures.read(game.resolve("hero.png"));
        Pictures.write(
                game.resolve("hero.png"),
                Pictures.drawn(
                        hero.width(),
                        hero.height(),
                        (x, y) -> y % 32 == 31 && Argb.alpha(hero.get(x, y)) == 0
                                ? Argb.pack(4 + 8 * (x % 32), 90, 20, 140)
                                : hero.get(x, y)));
        Outcome.ofTintsmith("build", game.resolve("sample.tintsmith")).succeeded();
        project = ProjectFile.read(game.resolve("sample.tintsmith"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser", "phaser4"})
    void phaserPutsTheGripOnTheHand(String installed) throws Exception {
        Engines.copy(Path.of("examples/phaser"), game);
        Engines.link(game, "phaser", installed);

        assertHeld("hero?.anims.pause(hero.anims.currentAnim.frames[%s])");
    }

    @Test
    void pixiPutsTheGripOnTheHand() throws Exception {
        Engines.copy(Path.of("examples/pixi"), game);
        Engines.link(game, "pixi.js", "pixi.js");

        assertHeld("window.hero && (hero.gotoAndStop(%s), true)");
    }

    @Test
    void loveGivesSkinAndHairTheirOwnRows() throws Exception {
        Engines.copy(Path.of("examples/love"), game);
        Figure knight = knight();
        List<Figure.Layer> layers = knight.layers();

        assertWalks(
                Engines.love(game, WALK.stream().map(frame -> frame / 8.0).toList()),
                WALK,
                knight.withLayers(
                        List.of(layers.get(0).withPreset("tan"), layers.get(1).withPreset("raven"), layers.get(2))));
    }

    @Test
    void godot3PlaysTheSpriteFrames() throws Exception {
        Engines.copy(Path.of("examples/godot3"), game);

        assertWalks(Engines.godot3(game, WALK.size()), WALK, knight());
    }

    /** The game draws a texel to a pixel, and enlarges that picture. */
    @Test
    void godot4HoldsTheSword() throws Exception {
        Engines.copy(Path.of("examples/godot4"), game);

        assertWalks(Engines.godot4(game, "example.gd", UNTURNED.size()), UNTURNED, knight());
    }

    private void assertHeld(String pose) throws Exception {
        assertWalks(
                Engines.chromium(game, UNTURNED.stream().map(pose::formatted).toList()), UNTURNED, knight());
    }

    private void assertWalks(List<PixelBuffer> shots, List<Integer> frames, Figure figure) {
        Map<String, OpenSheet> sheets =
                ChosenSprites.load(project, ExportSettings.DEFAULT, LoadOptions.NONE, Progress.NONE).sheets().stream()
                        .collect(Collectors.toMap(sheet -> sheet.entry().name(), sheet -> sheet));
        FigureArt art = new FigureArt(figure, project, name -> Optional.ofNullable(sheets.get(name)));
        for (int i = 0; i < frames.size(); i++) {
            Engines.assertShows(
                    shots.get(i),
                    art.draw(sheets.get("hero").find("right_" + frames.get(i)).orElseThrow()));
        }
    }

    private Figure knight() {
        return project.figure("knight").orElseThrow();
    }
}
