package org.tintsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.render.Layering;

/** Runs a game in a real engine, in its own folder, and takes its pictures. */
public final class Engines {
    public static final Path SCRIPTS = Path.of("src/test/resources/consumers").toAbsolutePath();

    /** What every game here draws on, and how many pixels it gives a texel. */
    public static final int BACKGROUND = 0xff336699;

    private static final int ZOOM = 4;

    private Engines() {}

    /** Copies the files of a folder, and none of its sub-folders. */
    public static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.list(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, to.resolve(file.getFileName()));
            }
        }
    }

    /** Gives the game an npm package from NODE_PATH, under the name that it asks for. */
    public static void link(Path game, String name, String installed) throws IOException {
        String modules = System.getenv("NODE_PATH");
        assertThat(modules).as("NODE_PATH, which .ci/run sets").isNotNull();
        Files.createSymbolicLink(
                Files.createDirectories(game.resolve("node_modules")).resolve(name), Path.of(modules, installed));
    }

    /** A picture of index.html's canvas as soon as each expression is true. */
    public static List<PixelBuffer> chromium(Path game, List<String> poses) throws Exception {
        return shots(
                game,
                poses.size(),
                Stream.concat(Stream.of("node", SCRIPTS.resolve("browse.js")), poses.stream())
                        .toArray());
    }

    /** A picture of main.lua's window at each of these times, in seconds. */
    public static List<PixelBuffer> love(Path game, List<? extends Number> times) throws Exception {
        Files.move(game.resolve("main.lua"), game.resolve("game.lua"));
        Files.copy(SCRIPTS.resolve("shoot.lua"), game.resolve("main.lua"));
        Files.copy(SCRIPTS.resolve("conf.lua"), game.resolve("conf.lua"));
        return shots(
                game,
                times.size(),
                Stream.concat(Stream.of("xvfb-run", "-a", "love", "."), times.stream())
                        .toArray());
    }

    /** Has Godot's editor import the pictures, and then takes one of each frame of main.tscn. */
    public static List<PixelBuffer> godot3(Path game, int frames) throws Exception {
        Files.copy(SCRIPTS.resolve("shoot.gd"), game.resolve("shoot.gd"));
        Files.copy(SCRIPTS.resolve("export_presets.cfg"), game.resolve("export_presets.cfg"));
        // The editor imports before it exports a pack, whereas --quit may end it first.
        Outcome.ofProgram(game, "godot3-server", "--export-pack", "pack", "game.pck")
                .succeeded();
        return shots(game, frames, "xvfb-run", "-a", "godot3", "--audio-driver", "Dummy", "-s", "shoot.gd");
    }

    /**
     * Has Godot 4 import the game with its default settings, and runs a script that extends consumers/godot4/camera.gd.
     */
    public static List<PixelBuffer> godot4(Path game, String script, int count) throws Exception {
        String godot = System.getenv("GODOT4");
        assertThat(godot).as("GODOT4, which .ci/run sets").isNotNull();
        for (String file : List.of("camera.gd", script)) {
            Manual.fill(SCRIPTS.resolve("godot4").resolve(file), game);
        }
        Outcome imported = Outcome.ofProgram(game, godot, "--headless", "--import");
        imported.succeeded();
        assertThat(imported.err()).doesNotContain("ERROR");
        return shots(game, count, "xvfb-run", "-a", godot, "--fixed-fps", 200, "-s", script);
    }

    /** A picture of the window of Game.java.in at each of these times, in milliseconds. */
    public static List<PixelBuffer> libgdx(Path game, List<Integer> times) throws Exception {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return shots(
                game,
                times.size(),
                Stream.concat(
                                Stream.of(
                                        "xvfb-run",
                                        "-a",
                                        java,
                                        "-cp",
                                        System.getProperty("java.class.path"),
                                        "--source",
                                        17,
                                        "Game.java.in"),
                                times.stream())
                        .toArray());
    }

    /** What a game's script or a pose gave as its result, beside the picture of this number. */
    public static Json result(Path game, int number) {
        return Json.read(game.resolve("shot" + number + ".json"));
    }

    /** Opaque and clear texels must be exact, and translucent ones, of which there must be some, within a level. */
    public static void assertShows(PixelBuffer shot, PixelBuffer expected) {
        assertThat(IntStream.of(expected.toArray())).as("the expected picture").anyMatch(Engines::isTranslucent);
        Pictures.assertSame(shot, Pictures.drawn(ZOOM * expected.width(), ZOOM * expected.height(), (x, y) -> {
            int texel = expected.get(x / ZOOM, y / ZOOM);
            int wanted = Layering.over(texel, BACKGROUND);
            return isTranslucent(texel) && Pictures.distance(shot.get(x, y), wanted) <= 1 ? shot.get(x, y) : wanted;
        }));
    }

    private static boolean isTranslucent(int pixel) {
        return Argb.alpha(pixel) % 255 != 0;
    }

    private static List<PixelBuffer> shots(Path game, int count, Object... command) throws Exception {
        Outcome outcome = Outcome.ofProgram(game, command);
        outcome.succeeded();
        assertThat(outcome.err()).doesNotContain("SCRIPT ERROR", "SHADER ERROR", "push_error", "PixiJS Error");
        return IntStream.range(0, count)
                .mapToObj(number -> Pictures.read(game.resolve("shot" + number + ".png")))
                .toList();
    }
}
