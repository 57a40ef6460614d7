package org.tintsmith.ui.model;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value worked out from a key, in the background if need be. While the key keeps changing, only the latest is done. */
public final class Computed<K, V> {
    private final Jobs jobs;
    private final Function<K, V> work;
    private final Runnable arrived;
    private @Nullable K wanted;
    private @Nullable K known;
    private Optional<V> value = Optional.empty();
    private boolean busy;

    /** {@code arrived} is called when a value comes from the background. */
    public Computed(Jobs jobs, Function<K, V> work, Runnable arrived) {
        this.jobs = jobs;
        this.work = work;
        this.arrived = arrived;
    }

    /** The value for this key: at once if it is known or {@code quick}, and otherwise empty until it has arrived. */
    public Optional<V> get(K key, boolean quick) {
        wanted = key;
        if (!key.equals(known) && quick) {
            value = Optional.of(work.apply(key));
            known = key;
        } else if (!key.equals(known) && !busy) {
            busy = true;
            jobs.workers()
                    .run(
                            jobs.workers().background(),
                            () -> work.apply(key),
                            result -> finish(key, Optional.of(result)),
                            failure -> {
                                finish(key, Optional.empty());
                                jobs.fail(failure);
                            });
        }
        return key.equals(known) ? value : Optional.empty();
    }

    /** The newest value, whatever its key was. */
    public Optional<V> latest() {
        return value;
    }

    private void finish(K key, Optional<V> result) {
        busy = false;
        if (!Objects.equals(wanted, known)) {
            known = key;
            value = result;
        }
        arrived.run();
    }
}
