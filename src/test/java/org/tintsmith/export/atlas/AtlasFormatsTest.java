package org.tintsmith.export.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Hero;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.WithHero;

class AtlasFormatsTest extends WithHero {

    @Test
    void libgdxFindsAnAnimationsPixelsOnItsPages() {
        List<TextureAtlasData.Region> jump = libgdx(hero.project(Hero.JUMP, "hero"), "--max-size", 10).stream()
                .filter(region -> region.name.equals("jump_red"))
                .toList();
        assertThat(jump).extracting(region -> region.index).containsExactly(0, 1, 2);
        for (TextureAtlasData.Region region : jump) {
            PixelBuffer whole = new PixelBuffer(region.originalWidth, region.originalHeight);
            whole.paste(
                    Pictures.read(region.page.textureFile.file().toPath())
                            .region(new Rect(region.left, region.top, region.width, region.height)),
                    (int) region.offsetX,
                    region.originalHeight - region.height - (int) region.offsetY);
            Pictures.assertSame(whole, Pictures.tinted(Hero.cell(region.index), Hero.RED));
            assertThat(region.findValue("duration")).containsExactly(125);
        }
    }

    @Test
    void libgdxKeepsSplitsAndReadsANameAsAName() {
        Path source = Folders.write(folder.resolve("ui.atlas"), "hero.png\na\nbounds:0,0,8,8\nsplit:1,3,2,4\n");
        assertThat(libgdx(
                        source,
                        "--presets",
                        hero.project("", "hero"),
                        "--preset",
                        "red",
                        "--names",
                        " index: 3\n\n{stem}"))
                .singleElement()
                .satisfies(region -> {
                    assertThat(region.name).isEqualTo("_index_ 3__a");
                    assertThat(region.findValue("split")).containsExactly(1, 3, 2, 4);
                });
    }

    @Test
    void godot4HasTrimAsMarginsAndEscapedNames() throws IOException {
        hero.bake(
                        hero.project(Hero.JUMP, "hero"),
                        "atlas",
                        "--atlas-format",
                        "godot4",
                        "--names",
                        "\"{stem}\\\n{preset}")
                .succeeded();
        assertThat(Files.readString(hero.out().resolve("atlas.tres")))
                .contains(
                        "format=3]",
                        "path=\"atlas.png\"",
                        "margin = Rect2(1, 4, 5, 4)",
                        "&\"jump_red\",\n\"speed\": 8.0",
                        "&\"\\\"3\\\\\\u000ared\"",
                        "metadata/points = {\"hand\": {\"at\": Vector2(2.5, 5)}}");
    }

    @Test
    @Tag("consumers")
    void godot3LoadsItsSpriteFrames() throws IOException, InterruptedException {
        Path source = Folders.write(folder.resolve("walk.json"), """
        {"frames": {"walk_0": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100},
                    "walk_1": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 150}}, "meta": {"image": "hero.png"}}
        """);
        hero.bake(
                        source,
                        "atlas",
                        "--presets",
                        hero.project("", "hero"),
                        "--atlas-format",
                        "godot3",
                        "--grip",
                        "handle",
                        "--names",
                        "\"{stem}\\\n{preset}")
                .succeeded();
        Folders.write(folder.resolve("project.godot"), "config_version=4\n");
        // With no editor to import the page, a texture takes its place in the cache.
        Folders.write(folder.resolve("read.gd"), """
        extends SceneTree
        func _init():
            var page = ImageTexture.new()
            page.take_over_path("res://out/atlas.png")
            var frames = load("res://out/atlas.tres")
            var last = frames.get_frame("walk_red", 4)
            print(frames.get_frame_count("walk_red"), " at ", frames.get_animation_speed("walk_red"), " ", last.margin)
            print(last.atlas == page, " ", last.get_meta("angle"), " ", last.resource_name)
            quit()
        """);
        assertThat(Outcome.ofProgram(folder, "godot3-server", "-s", "read.gd").succeeded())
                .contains("5 at 20 (1, 3, 5, 4)", "True 45 \"walk_1\\\nred");
    }

    private List<TextureAtlasData.Region> libgdx(Path source, Object... flags) {
        hero.bake(
                        source,
                        "atlas",
                        Stream.concat(Stream.of("--atlas-format", "libgdx"), Stream.of(flags))
                                .toArray())
                .succeeded();
        FileHandle file = new FileHandle(hero.out().resolve("atlas.atlas").toFile());
        return StreamSupport.stream(
                        new TextureAtlasData(file, file.parent(), false)
                                .getRegions()
                                .spliterator(),
                        false)
                .toList();
    }
}
