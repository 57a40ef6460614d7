package org.tintsmith.ui.feature.file;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tintsmith.format.io.Json;
import org.tintsmith.format.io.JsonObject;
import org.tintsmith.format.io.JsonWriter;
import org.tintsmith.support.Failure;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;
import org.tintsmith.ui.storage.Settings;

/** Remembers where the artist was in each project, and goes back there when it is opened or recovered. */
public final class PlaceMemory {
    /** A larger selection is remembered by its lead alone. */
    private static final int MAX_KEYS = 2000;

    private final Document document;
    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final ViewOptions options;
    private final Settings settings;
    private boolean restoring;
    private List<Object> stored = List.of();

    public PlaceMemory(
            Document document,
            SpriteSelection selection,
            PresetSelection presets,
            ViewOptions options,
            Settings settings) {
        this.document = document;
        this.selection = selection;
        this.presets = presets;
        this.options = options;
        this.settings = settings;
    }

    /** From now on, the place is stored as it changes, so that it outlasts a crash. */
    public void start() {
        Signal.onChange(() -> restoring = true, document.replaced());
        Signal.onChange(
                () -> {
                    if (restoring) {
                        restore();
                        restoring = false;
                    }
                    store();
                },
                document.changed());
        Signal.onChange(this::store, selection.changed(), presets.changed(), options.mode);
    }

    /** Work that has no file is remembered only while it is unsaved, for recovery. */
    private Optional<String> key() {
        return document.origin()
                .map(origin -> "place." + origin.file())
                .or(() -> Optional.of("place.untitled").filter(untitled -> document.isModified()));
    }

    private void store() {
        SpriteSelection.Keys keys = selection.keys();
        List<Object> place =
                List.of(key(), restoring, selection.sheetName(), keys, presets.chosenNames(), options.mode.get());
        if (place.equals(stored)) {
            return;
        }
        stored = place;
        key().filter(key -> !restoring)
                .ifPresent(key -> settings.put(
                        key,
                        JsonWriter.text(new JsonObject()
                                .put("sheet", selection.sheetName())
                                .put("lead", keys.lead())
                                .put(
                                        "sprites",
                                        keys.all().size() > MAX_KEYS
                                                ? List.of(keys.lead())
                                                : keys.all().stream().sorted().toList())
                                .put("presets", presets.chosenNames())
                                .put("view", options.mode.get()))));
    }

    private void restore() {
        try {
            key().flatMap(key -> settings.get(key, Json::parse)).ifPresent(place -> {
                selection.show(
                        place.get("sheet").text(),
                        new SpriteSelection.Keys(
                                place.itemsOf("sprites").stream()
                                        .map(Json::text)
                                        .collect(Collectors.toSet()),
                                place.get("lead").text()));
                presets.selectByName(
                        place.itemsOf("presets").stream().map(Json::text).toList());
                options.mode.set(place.get("view").text());
            });
        } catch (Failure damaged) {
            // A place that cannot be read is not worth a message: the project opens at its start.
        }
    }
}
