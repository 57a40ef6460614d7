package org.tintsmith.ui.model;

import java.util.function.Consumer;
import org.tintsmith.workspace.FileWatcher;

/** The state of one window. Features, views and panels may take it whole; a controller takes only the parts that it uses. */
public final class EditorModel {
    public final Document document;
    public final ViewOptions options = new ViewOptions();
    public final FileWatcher watcher = new FileWatcher();
    public final Jobs jobs;
    public final SheetLibrary library;
    public final SpriteSelection selection;
    public final SpriteFilter filter;
    public final PresetSelection presets;
    public final ProjectReloader reloader;
    public final Shapes shapes;
    public final PartSelection parts;
    public final ArtShades shades;
    public final Tinting tinting;
    public final Highlight highlight;
    public final Playback playback;
    public final PresetOrder order;
    public final FigureSelection figures;

    /** {@code failures} tells the user. It is called on the JavaFX thread. */
    public EditorModel(Workers workers, Consumer<Throwable> failures) {
        document = new Document(failures);
        jobs = new Jobs(document, workers, failures);

        library = new SheetLibrary(document, jobs, watcher);
        selection = new SpriteSelection(document, library);
        parts = new PartSelection(document, selection);
        presets = new PresetSelection(document, selection);
        playback = new Playback(selection, options, library.pages());
        filter = new SpriteFilter(selection, jobs);

        reloader = new ProjectReloader(document, jobs, watcher, presets);
        new ExampleFollower(document, jobs, watcher).start();
        shapes = new Shapes(selection, jobs);
        shades = new ArtShades(selection, jobs);
        tinting = new Tinting(document, jobs, selection, parts, library.pages());
        highlight = new Highlight(parts, tinting, options);
        highlight.yieldTo(presets);
        figures = new FigureSelection(document, library, selection);
        order = new PresetOrder(jobs, selection, presets, parts, shades.sheet);
        // A figure goes on walking while its item is chosen from another sheet.
        Signal.onChange(
                () -> {
                    if (!options.inspector.get().has(Inspector.Trait.EDITS_BY_SELECTION)) {
                        options.playing.set(false);
                    }
                },
                selection.sheetSwitched());
    }
}
