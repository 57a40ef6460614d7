package org.tintsmith.part;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pixels whose channels all lie in the given spans. With no spans, it holds every pixel. */
public record ColorRange(Map<Channel, Span> spans) {
    public static final ColorRange ALL = new ColorRange(Map.of());

    private static final Channel[] CHANNELS = Channel.values();

    /** The spans are kept in the order of the channels. */
    public ColorRange {
        Map<Channel, Span> ordered = new EnumMap<>(Channel.class);
        ordered.putAll(spans);
        spans = Collections.unmodifiableMap(ordered);
    }

    public boolean holds(int pixel) {
        for (Channel channel : CHANNELS) {
            Span span = spans.get(channel);
            if (span != null) {
                int value = channel.of(pixel);
                if (value == Channel.NO_HUE || !span.contains(value)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A copy with this span for the channel. Null removes the limit. */
    public ColorRange with(Channel channel, @Nullable Span span) {
        Map<Channel, Span> changed = new HashMap<>(spans);
        changed.compute(channel, (key, old) -> span);
        return new ColorRange(changed);
    }
}
