package org.tintsmith.ui.model;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.support.Cached;

/** Fetches the pixels of a large folder in the background, so that the JavaFX thread never decodes. */
public final class Pages {
    /** The miniatures of one sheet have about this many pixels in all, so that they never need to be dropped. */
    private static final long MINIATURE_PIXELS = 1 << 23;

    private static final int WORKERS = 2;
    private static final int MAX_URGENT = 256;

    /** A repaint costs more than a miniature, so those that are not urgent are announced in batches. */
    private static final int BATCH = 16;

    /** A page with one pixel for every {@code step} texels each way. */
    public record Miniature(PixelBuffer pixels, int step, ColorProfile profile) {
        /** Where it goes, in a view of the page. */
        public Viewport in(Viewport view) {
            return new Viewport(view.x(), view.y(), view.zoom() * step);
        }
    }

    private record MiniatureKey(Object version, int step) {}

    private final Jobs jobs;
    private final Signal arrived = new Signal();
    private final Map<MiniatureKey, Miniature> miniatures = new HashMap<>();
    private final Map<Object, Runnable> urgent = new LinkedHashMap<>();
    private final Map<Object, Runnable> later = new LinkedHashMap<>();
    private final Map<Page, ColorProfile> profiles = new WeakHashMap<>();
    private final Set<Object> running = new HashSet<>();
    private @Nullable Sheet sheet;
    private int step = 1;
    private int unannounced;

    Pages(Jobs jobs) {
        this.jobs = jobs;
    }

    /** Fires when pixels or a miniature have been fetched. */
    public Observable arrived() {
        return arrived;
    }

    /** Runs {@code work} until it needs pixels that are not at hand, which are then fetched. Returns whether it finished. */
    public boolean attempt(Runnable work) {
        return Cached.withoutWaiting(work, missing -> ask(true, missing.key(), missing::get, loaded -> {}));
    }

    /** It is remembered, since a sprite's pixels may outlast its page's. Until the page has been fetched, it is none. */
    public ColorProfile profile(Page page) {
        if (page.isKept()) {
            return page.profile();
        }
        if (!profiles.containsKey(page)) {
            attempt(() -> profiles.put(page, page.profile()));
        }
        return profiles.getOrDefault(page, ColorProfile.NONE);
    }

    /** How many texels a pixel of this sheet's miniatures stands for, each way. */
    public int step(Sheet shown) {
        if (!shown.equals(sheet)) {
            sheet = shown;
            long area = shown.pages().stream()
                    .mapToLong(page -> page.bounds().area())
                    .sum();
            step = (int) Math.ceil(Math.sqrt((double) area / MINIATURE_PIXELS));
            miniatures
                    .keySet()
                    .retainAll(shown.pages().stream()
                            .map(page -> new MiniatureKey(page.version(), step))
                            .collect(Collectors.toSet()));
            later.clear();
        }
        return step;
    }

    /** Empty until it has been made. One that is not urgent is made after all other work. */
    public Optional<Miniature> miniature(Sheet shown, Page page, boolean isUrgent) {
        MiniatureKey key = new MiniatureKey(page.version(), step(shown));
        if (!miniatures.containsKey(key)) {
            ask(isUrgent, key, () -> shrink(page, key.step), made -> miniatures.put(key, made));
        }
        return Optional.ofNullable(miniatures.get(key));
    }

    private <T> void ask(boolean isUrgent, Object key, Supplier<T> work, Consumer<T> done) {
        Map<Object, Runnable> queue = isUrgent ? urgent : later;
        if (running.contains(key) || urgent.containsKey(key) || queue.containsKey(key)) {
            return;
        }
        later.remove(key);
        queue.put(
                key,
                () -> jobs.workers()
                        .run(
                                jobs.workers().background(),
                                work,
                                result -> {
                                    done.accept(result);
                                    finish(key);
                                    if (isUrgent || later.isEmpty() || ++unannounced % BATCH == 0) {
                                        arrived.fire();
                                    }
                                },
                                failure -> {
                                    finish(key);
                                    jobs.fail(failure);
                                }));
        // After a long scroll, what was asked for first is out of sight. Whatever still shows asks again.
        if (urgent.size() > MAX_URGENT) {
            urgent.remove(urgent.keySet().iterator().next());
        }
        startNext();
    }

    private void finish(Object key) {
        running.remove(key);
        startNext();
    }

    private void startNext() {
        Map<Object, Runnable> queue = urgent.isEmpty() ? later : urgent;
        if (running.size() < WORKERS && !queue.isEmpty()) {
            Object key = queue.keySet().iterator().next();
            running.add(key);
            requireNonNull(queue.remove(key)).run();
        }
    }

    private static Miniature shrink(Page page, int step) {
        Page.Content content = page.peek();
        PixelBuffer whole = content.pixels();
        PixelBuffer small = new PixelBuffer(Math.max(1, whole.width() / step), Math.max(1, whole.height() / step));
        for (int y = 0; y < small.height(); y++) {
            for (int x = 0; x < small.width(); x++) {
                small.set(
                        x,
                        y,
                        whole.get(
                                Math.min(whole.width() - 1, x * step + step / 2),
                                Math.min(whole.height() - 1, y * step + step / 2)));
            }
        }
        return new Miniature(small, step, content.storage().profile());
    }
}
