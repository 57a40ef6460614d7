package org.tintsmith.part;

import java.util.List;
import java.util.Optional;

/** The layers that a picture was flattened from. */
public interface Layers {
    Layers NONE = new Layers() {
        @Override
        public List<String> names() {
            return List.of();
        }

        @Override
        public List<String> leafNames() {
            return List.of();
        }

        @Override
        public Optional<Marks> topmost() {
            return Optional.empty();
        }
    };

    /** The visible layers and groups, from the top. */
    List<String> names();

    /** As {@link #names}, without the groups. */
    List<String> leafNames();

    /** Each texel's topmost layer. It may take as long as reading the picture did, and must not be changed. */
    Optional<Marks> topmost();
}
