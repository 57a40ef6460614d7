package org.tintsmith.part;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The layers that a picture was flattened from. */
public interface Layers {
    Layers NONE = unnamed(Optional::empty);

    /** Those of a picture that has marks, but no layers for a part to name. */
    static Layers unnamed(Supplier<Optional<Marks>> topmost) {
        return new Layers() {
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
                return topmost.get();
            }
        };
    }

    /** The visible layers and groups, from the top. */
    List<String> names();

    /** As {@link #names}, without the groups. */
    List<String> leafNames();

    /** Each texel's topmost layer. It may take as long as reading the picture did, and must not be changed. */
    Optional<Marks> topmost();
}
