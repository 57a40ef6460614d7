package org.tintsmith.ui.feature;

import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.ViewOptions;

/** A panel on the right of the window. It is built when it is first needed, which keeps the editor quick to start. */
public final class Panel<T extends Node> {
    private final Inspector inspector;
    private final ViewOptions options;
    private final Supplier<T> builder;
    private @Nullable T node;

    Panel(Inspector inspector, ViewOptions options, Supplier<T> builder) {
        this.inspector = inspector;
        this.options = options;
        this.builder = builder;
    }

    public T node() {
        if (node == null) {
            node = builder.get();
        }
        return node;
    }

    /** Brings the panel to the front. */
    public T show() {
        options.inspector.set(inspector);
        return node();
    }
}
