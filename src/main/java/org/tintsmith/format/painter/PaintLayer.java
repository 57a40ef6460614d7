package org.tintsmith.format.painter;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layer or a group, as its reader fills it in. Its pixels are decoded when it is drawn, and are not kept. */
final class PaintLayer {
    /** The deepest that groups may be nested. */
    static final int MAX_DEPTH = 64;

    /** Decodes pixels from a file that is still open. */
    interface Source {
        LayerPixels decode() throws IOException;
    }

    /** What a layer shows only within. */
    enum Clip {
        NONE,
        LAYER_BELOW,
        GROUP_BELOW
    }

    String name;
    boolean visible = true;
    double opacity = 1;
    Clip clip = Clip.NONE;
    boolean isGroup;

    /** From the bottom. */
    final List<PaintLayer> members = new ArrayList<>();

    /** Null for a group, and for a layer that has no pixels of its own, such as an adjustment. */
    @Nullable
    Source pixels;

    /** The alpha of each hides a part of the layer. */
    final List<Source> masks = new ArrayList<>();

    /** What only its own program can draw exactly, such as "a blend mode". */
    @Nullable
    String special;

    PaintLayer(String name) {
        this.name = name;
    }

    static PaintLayer group(String name) {
        PaintLayer group = new PaintLayer(name);
        group.isGroup = true;
        return group;
    }

    /** The names of the visible members that can hold texels, from the top, with a group before its own. */
    List<String> names(boolean withGroups) {
        return shown().filter(layer -> layer.isGroup ? withGroups : layer.pixels != null)
                .map(layer -> layer.name)
                .distinct()
                .toList();
    }

    /** A clause about the topmost visible member that cannot be drawn exactly here. */
    Optional<String> obstacle() {
        return shown().flatMap(layer ->
                        layer.ownObstacle().map(what -> "its layer \"" + layer.name + "\" has " + what).stream())
                .findFirst();
    }

    private Optional<String> ownObstacle() {
        if (special != null) {
            return Optional.of(special);
        }
        if (clip != Clip.NONE) {
            return Optional.of("a clipping mask");
        }
        boolean fadesAsOne = shown().count() > 1 && (opacity < 1 || !masks.isEmpty());
        return fadesAsOne ? Optional.of("an opacity or a mask over a group") : Optional.empty();
    }

    private Stream<PaintLayer> shown() {
        return Lists.reverse(members).stream()
                .filter(layer -> layer.visible)
                .flatMap(layer -> Stream.concat(Stream.of(layer), layer.shown()));
    }
}
