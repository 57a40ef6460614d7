package org.tintsmith.export.atlas;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sorts frames into groups that should share a page. */
final class FrameGroups {
    private final Map<Object, Object> parents = new HashMap<>();
    private final Function<AtlasFrame, Object> key;

    /** The frames of an animation are in one group, and so are frames with equal keys. */
    FrameGroups(List<AtlasAnimation> animations, Function<AtlasFrame, Object> key) {
        this.key = key;
        for (AtlasAnimation animation : animations) {
            Object first = root(animation.steps().get(0).frame());
            animation.frames().stream()
                    .map(this::root)
                    .filter(root -> !root.equals(first))
                    .forEach(root -> parents.put(root, first));
        }
    }

    /** The groups, in the order of their first frames. */
    List<List<AtlasFrame>> split(List<AtlasFrame> frames) {
        return List.copyOf(frames.stream()
                .collect(Collectors.groupingBy(this::root, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private Object root(AtlasFrame frame) {
        Object own = key.apply(frame);
        Object root = own;
        for (Object parent = parents.get(root); parent != null; parent = parents.get(root)) {
            root = parent;
        }
        if (!root.equals(own)) {
            parents.put(own, root);
        }
        return root;
    }
}
