package org.tintsmith.testing;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

/** A project whose 8x8 hero has three drawn cells, a copy of the first, and two empty cells. */
public final class Hero {
    public static final Preset RED = Preset.of("red", Tint.multiply(255, 0, 0));
    public static final String JUMP = "{'name': 'jump', 'frames': ['0,0', '1,0', '2,0'], 'ms': 125}";

    private final Path folder;

    public Hero(Path folder) {
        this.folder = folder;
        Pictures.write(
                folder.resolve("hero.png"),
                Pictures.drawn(48, 8, (x, y) -> cell(x / 8).get(x % 8, y)));
    }

    /** A 3x4 block that rises from cell to cell. */
    public static PixelBuffer cell(int column) {
        int top = 4 - column % 3;
        return Pictures.drawn(
                8,
                8,
                (x, y) -> column < 4 && x >= 1 && x < 4 && y >= top && y < top + 4
                        ? 0xff80c0e0 + (column % 3 << 20) + x
                        : 0);
    }

    /** Each sheet reads the same image. Single quotes in the animations stand for double ones. */
    public Path project(String animations, String... sheets) {
        String entries = Stream.of(sheets)
                .map(name -> "{'name': '" + name
                        + "', 'path': 'hero.png', 'slicing': {'width': 8, 'height': 8}, 'animations': [" + animations
                        + "], 'sprites': {'0,0': {'points': {'hand': {'at': [2.5, 5]}}}}}")
                .collect(Collectors.joining(", "));
        return Folders.write(
                folder.resolve("a.tintsmith"),
                ("{'format': 'tintsmith-project', 'version': 2, 'sheets': [" + entries
                                + "], 'presets': [{'name': 'plain', 'steps': []}, {'name': 'red', 'steps': [{'op': 'multiply', 'color': '#ff0000'}]}]}")
                        .replace('\'', '"'));
    }

    public Path out() {
        return folder.resolve("out");
    }

    public Outcome bake(Path source, String layout, Object... flags) {
        return Outcome.ofTintsmith(
                Stream.concat(Stream.of("bake", source, "--out", out(), "--layout", layout), Stream.of(flags))
                        .toArray());
    }
}
