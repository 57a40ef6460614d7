package org.tintsmith.ui.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.render.Recolor;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;

/** The parts of one window's model, wired together. */
public final class EditorModel {
    private static final int MAX_KEPT_RECOLORS = 512;

    private record Recipe(Preset preset, SheetMode mode) {}

    public final Jobs jobs;
    public final Document document = new Document();
    public final SheetLibrary library;
    public final SpriteSelection sprites;
    public final SpriteFilter filter;
    public final PresetSelection presets;
    public final Shapes shapes;
    public final ViewOptions view = new ViewOptions();

    private final Map<Recipe, Recolor> recolors = new HashMap<>();

    public EditorModel(Jobs jobs) {
        this.jobs = jobs;
        library = new SheetLibrary(document, jobs);
        sprites = new SpriteSelection(document, library);
        filter = new SpriteFilter(sprites, jobs);
        presets = new PresetSelection(document);
        shapes = new Shapes(jobs);
    }

    public SheetMode sheetMode() {
        return sprites.entry().map(SheetEntry::mode).orElse(SheetMode.ART);
    }

    /** A preset compiled for the current sheet. While one preset is dragged, the others are not compiled again. */
    public Recolor recolor(Preset preset) {
        if (recolors.size() > MAX_KEPT_RECOLORS) {
            recolors.clear();
        }
        return recolors.computeIfAbsent(
                new Recipe(preset, sheetMode()), recipe -> Recolor.of(recipe.preset, recipe.mode));
    }

    /** The lead sprite, once its shape is measured. */
    public Optional<OpenSprite> measuredLead() {
        return sprites.lead().filter(lead -> shapes.isReady(lead.sprite()));
    }
}
