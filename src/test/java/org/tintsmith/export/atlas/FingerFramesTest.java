package org.tintsmith.export.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.format.io.Json;
import org.tintsmith.image.Rect;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

class FingerFramesTest {
    private static final String PROJECT = """
        {"format": "tintsmith-project", "version": 3,
         "sheets": [{"name": "hero", "path": "hero.png", "sprites": {"hero": {"name": "idle", "points": {
           "hand": {"at": [3, 3], "fingers": [[2, 3, 2], [2, 4, 1]]}, "head": {"at": [5, 1]}}}}}],
         "presets": [{"name": "red", "steps": [{"op": "multiply", "color": "#ff0000"}]}],
         "figures": [{"name": "f", "layers": [
           {"sheet": "hero"}, {"sheet": "hero", "sprite": "hero", "point": "hand", "fingers": %s}]}],
         "outputs": [{"name": "a", "target": "atlas", "folder": "out", "bleed": false}]}
        """;

    @TempDir
    Path folder;

    @Test
    void aPointAtWhichAFigureDrawsFingersGetsAFrameOfThem() throws IOException {
        Outcome.ofTintsmith("build", project(false)).succeeded();
        assertThat(frames().members()).extracting(Json::key).containsExactly("hero/idle_red");

        Outcome.ofTintsmith("build", project(true)).succeeded();

        Json idle = frames().get("hero/idle_red");
        assertThat(idle.get("points").get("head").find("fingers")).isEmpty();
        assertThat(idle.get("points").get("hand").get("fingers").text()).isEqualTo("hero/idle_red#hand");
        Json fingers = frames().get("hero/idle_red#hand");
        assertThat(rect(fingers.get("spriteSourceSize"))).isEqualTo(new Rect(2, 3, 2, 2));
        assertThat(Pictures.read(folder.resolve("out/atlas.png"))
                        .region(rect(fingers.get("frame")))
                        .toArray())
                .containsExactly(0xffc00000, 0xffc00000, 0xffc00000, 0);
    }

    @Test
    void thePointsCanBeNamedOrLeftOut() throws IOException {
        Path out = folder.resolve("out");
        Outcome.ofTintsmith("bake", project(true), "--layout", "atlas", "--fingers", "none", "--out", out)
                .succeeded();
        assertThat(frames().members()).hasSize(1);

        Outcome named = Outcome.ofTintsmith(
                "bake", project(false), "--layout", "atlas", "--fingers", "head , paw", "--out", out);

        assertThat(named.toString()).contains("no sprite has the point \"paw\"");
        assertThat(frames().members()).extracting(Json::key).containsExactly("idle_red", "idle_red#head");
    }

    private Path project(boolean fingers) {
        Pictures.write(folder.resolve("hero.png"), Pictures.drawn(8, 8, (x, y) -> 0xffc0a080));
        return Folders.write(folder.resolve("a.tintsmith"), PROJECT.formatted(fingers));
    }

    private Json frames() throws IOException {
        return Json.parse(Files.readString(folder.resolve("out/atlas.json"))).get("frames");
    }

    private static Rect rect(Json json) {
        return new Rect(
                json.get("x").rounded(),
                json.get("y").rounded(),
                json.get("w").rounded(),
                json.get("h").rounded());
    }
}
