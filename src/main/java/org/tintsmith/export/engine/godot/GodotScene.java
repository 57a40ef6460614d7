package org.tintsmith.export.engine.godot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.tintsmith.export.engine.godot.GodotSyntax.quoted;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.atlas.Atlas;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Resources;
import org.tintsmith.support.UniqueNames;

/** A Godot 4 scene that shows any sprite of an atlas on its pivot, with a marker for each point, and the scene's script. */
final class GodotScene {
    private static final Pattern NOT_IN_NODE_NAMES = Pattern.compile("[.:@/\"%\\p{Cc}]|^$");

    private final Atlas atlas;
    private final SceneCatalog catalog;
    private final Map<String, String> markerByPoint = new TreeMap<>();

    GodotScene(Atlas atlas) {
        this.atlas = atlas;
        catalog = new SceneCatalog(Clip.allOf(atlas));
        UniqueNames markers = new UniqueNames("~");
        // Names that need no change go first, so that a changed name never takes one of theirs.
        atlas.frames().stream()
                .flatMap(frame -> frame.sprite().points().keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(
                        point -> NOT_IN_NODE_NAMES.matcher(point).find()))
                .forEach(point -> markerByPoint.put(
                        point, markers.claim(NOT_IN_NODE_NAMES.matcher(point).replaceAll("_"))));
    }

    /** {@code frames} is the atlas's {@code SpriteFrames}. */
    List<PlannedFile> files(Path frames) {
        Path script = atlas.claimFile(".sprite.gd");
        return List.of(PlannedFile.ofText(atlas.claimFile(".tscn"), scene(frames, script)), Atlas.text(script, out -> {
            out.accept(new String(Resources.bytes("export/engine/godot/sprite.gd"), UTF_8));
            catalog.write(out);
        }));
    }

    /** The paths are relative, so that the folder may lie anywhere in a game. Filter 1 is Nearest. */
    private String scene(Path frames, Path script) {
        return """
            [gd_scene load_steps=3 format=3]

            [ext_resource type="SpriteFrames" path=%s id="1"]
            [ext_resource type="Script" path=%s id="2"]

            [node name=%s type="AnimatedSprite2D"]
            texture_filter = 1
            sprite_frames = ExtResource("1")
            animation = &%s
            centered = false
            script = ExtResource("2")
            """.formatted(
                        quoted(FileNames.of(frames)),
                        quoted(FileNames.of(script)),
                        quoted(NOT_IN_NODE_NAMES.matcher(FileNames.stem(frames)).replaceAll("_")),
                        quoted(catalog.firstAnimation()))
                + markerByPoint.entrySet().stream()
                        .map(marker -> """

                            [node name=%s type="Marker2D" parent="."]
                            metadata/_tintsmith_point = %s
                            """.formatted(quoted(marker.getValue()), quoted(marker.getKey())))
                        .collect(Collectors.joining());
    }
}
