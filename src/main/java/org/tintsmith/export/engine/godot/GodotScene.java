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
import org.tintsmith.sheet.Sampling;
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

    /** {@code frames} is the atlas's {@code SpriteFrames}. Paths are relative, so that the folder may lie anywhere in a game. */
    List<PlannedFile> files(Path frames) {
        Path script = atlas.claimFile(".sprite.gd");
        // The scene has its own copy of the frames. Godot's editor would save a shared file again, which a build takes
        // for an edit.
        PlannedFile scene = Atlas.text(atlas.claimFile(".tscn"), out -> {
            out.accept("[gd_scene format=3]\n\n[ext_resource type=\"Script\" path=" + quoted(FileNames.of(script))
                    + " id=\"script\"]\n");
            new SpriteFrames(atlas, GodotSyntax.VERSION_4)
                    .write("[sub_resource type=\"SpriteFrames\" id=\"frames\"]", out);
            out.accept(nodes(FileNames.stem(frames)));
        });
        return List.of(scene, Atlas.text(script, out -> {
            out.accept(new String(Resources.bytes("export/engine/godot/sprite.gd"), UTF_8));
            catalog.write(out);
        }));
    }

    /** Godot counts Nearest, Linear, and then both with mipmaps. It has one filter for drawing smaller and larger. */
    private static int textureFilter(Sampling sampling) {
        return (sampling.magnify() == Sampling.Filter.NEAREST ? 1 : 2) + (sampling.hasMipmaps() ? 2 : 0);
    }

    private String nodes(String name) {
        return """

            [node name=%s type="AnimatedSprite2D"]
            texture_filter = %s
            sprite_frames = SubResource("frames")
            animation = &%s
            centered = false
            script = ExtResource("script")
            """.formatted(
                                quoted(NOT_IN_NODE_NAMES.matcher(name).replaceAll("_")),
                                textureFilter(atlas.sampling()),
                                quoted(catalog.firstAnimation()))
                + markerByPoint.entrySet().stream()
                        .map(marker -> """

                            [node name=%s type="Marker2D" parent="."]
                            metadata/_tintsmith_point = %s
                            """.formatted(quoted(marker.getValue()), quoted(marker.getKey())))
                        .collect(Collectors.joining());
    }
}
