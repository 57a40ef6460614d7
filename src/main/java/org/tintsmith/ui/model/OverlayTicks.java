package org.tintsmith.ui.model;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Which overlays are on for one kind of work. */
public final class OverlayTicks {
    private final Map<Overlay, BooleanProperty> ticks = new EnumMap<>(Overlay.class);

    OverlayTicks(Predicate<Overlay> isOnAtFirst) {
        for (Overlay overlay : Overlay.values()) {
            ticks.put(overlay, new SimpleBooleanProperty(isOnAtFirst.test(overlay)));
        }
    }

    public BooleanProperty of(Overlay overlay) {
        return requireNonNull(ticks.get(overlay));
    }

    /** Takes the other's ticks, and from then on the two change together. */
    void bind(OverlayTicks other) {
        ticks.forEach((overlay, tick) -> tick.bindBidirectional(other.of(overlay)));
    }

    void unbind(OverlayTicks other) {
        ticks.forEach((overlay, tick) -> tick.unbindBidirectional(other.of(overlay)));
    }
}
