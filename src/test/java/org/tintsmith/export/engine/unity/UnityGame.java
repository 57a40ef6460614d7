package org.tintsmith.export.engine.unity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.tintsmith.export.build.Build;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

/** A project with a sword and a three-frame walk, and what it builds for Unity. Single quotes in its JSON stand for double ones. */
record UnityGame(Path root) {
    static final String ATLAS = "{'name': 'x', 'target': 'atlas', 'atlasFormat': 'unity', 'folder': 'out'}";
    static final String PALETTE = "{'name': 'x', 'target': 'palette', 'engine': 'unity', 'folder': 'out'}";

    static UnityGame in(Path root, String outputs) {
        return in(root, outputs, "red", "blade");
    }

    static UnityGame in(Path root, String outputs, String preset, String part) {
        Pictures.write(
                root.resolve("sword.png"), Pictures.drawn(8, 8, (x, y) -> x > 1 && x < 6 && y > 0 && y < 6 ? -1 : 0));
        Pictures.write(
                root.resolve("hero.png"),
                Pictures.drawn(24, 8, (x, y) -> x % 8 > 1 && y > x / 8 ? 0xff000000 | x << 16 | y : 0));
        Folders.write(root.resolve("game.tintsmith"), """
                {'format': 'tintsmith-project', 'version': 3,
                 'sheets': [{'name': 'sword', 'path': 'sword.png', 'sprites': {'sword': {'grip': '2.5,6.5', 'angle': 45}}},
                   {'name': 'hero', 'path': 'hero.png', 'slicing': {'width': 8, 'height': 8, 'margin': 0, 'spacing': 0}, 'grip': '4,8',
                    'animations': [{'name': 'walk', 'frames': ['0,0', '1,0', '2,0', '2,0'], 'ms': 125}],
                    'sprites': {'0,0': {'name': 'step', 'points': {'hand': {'at': [6, 3], 'angle': 90}}}}}],
                 'parts': [{'name': %%2$s, 'colors': ['#ffffff']}],
                 'presets': [{'name': %%1$s, 'steps': [{'op': 'multiply', 'color': '#ff0000', 'parts': [%%2$s]}]},
                   {'name': 'dim', 'steps': [{'op': 'multiply', 'color': '#808080'}]}],
                 'outputs': [%s]}
                """.formatted(outputs).replace('\'', '"').formatted(
                JsonWriter.text(preset).strip(), JsonWriter.text(part).strip()));
        return new UnityGame(root);
    }

    Path out(String name) {
        return root.resolve("out").resolve(name);
    }

    Build.Report build(Build.Mode mode) {
        Path file = root.resolve("game.tintsmith");
        Project project = ProjectFile.read(file);
        return Build.run(project, project.outputs(), List.of(file), mode, Progress.NONE);
    }

    Build.Report build() {
        Build.Report report = build(Build.Mode.ASK_FIRST);
        assertThat(report.foreign()).isEmpty();
        return report;
    }

    /** Replaces text that must be in a file, by its path from the root. */
    void edit(String name, String regex, String replacement) {
        String text = text(root.resolve(name));
        assertThat(text).containsPattern(regex);
        Folders.write(root.resolve(name), text.replaceAll(regex, replacement));
    }

    /** A file as the YAML library reads it by itself, with its own idea of each value's type. */
    Json yaml(String name) {
        String body = text(out(name)).replaceFirst("(?s)^%YAML.*?--- !u!\\d+ &\\d+\\s", "");
        return Json.parse(JsonWriter.text(asJson(new Load(LoadSettings.builder().build()).loadFromString(body))));
    }

    Json sprite(String image, String name) {
        return yaml(image + ".meta").get("TextureImporter").get("spriteSheet").itemsOf("sprites").stream()
                .filter(sprite -> sprite.get("name").text().equals(name))
                .findFirst()
                .orElseThrow();
    }

    String guid(String asset) {
        return text(out(asset + ".meta")).replaceFirst("(?s).*?\\nguid: (\\w{32})\\s.*", "$1");
    }

    static String text(Path file) {
        return TextFile.parse(file, in -> new String(in.readAllBytes(), UTF_8));
    }

    private static Object asJson(Object value) {
        if (value instanceof Map<?, ?> map) {
            JsonObject object = new JsonObject();
            map.forEach((key, member) -> object.put(key.toString(), asJson(member)));
            return object;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(UnityGame::asJson).toList();
        }
        return value == null ? "" : value;
    }
}
