package org.tintsmith.ui.feature.tint;

import java.util.List;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.ContextMenus;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.control.SheetsRow;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Panel;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.example.ExampleFeature;
import org.tintsmith.ui.feature.reference.ReferenceController;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;

/** Presets and their steps. */
public final class TintFeature implements Feature {

    public static final Inspector PANEL =
            new Inspector("Tint", Inspector.Trait.ALWAYS_OFFERED, Inspector.Trait.JUDGES_COLORS);

    public final PresetController presets;
    public final StepController steps;
    private final ArtColors colors;
    private final ExampleFeature example;

    private final ReferenceController references;

    public TintFeature(EditorModel model, Prompts prompts, ReferenceController references, ExampleFeature example) {
        this.example = example;
        this.references = references;

        presets = new PresetController(model.document, model.jobs, model.presets);
        colors = new ArtColors(model.selection, model.jobs);
        steps = new StepController(
                model.document, model.jobs, model.presets, model.parts, model.shades, colors, prompts, references);
    }

    @Override
    public void install(Workbench window) {
        EditorModel model = window.model;
        PresetActions actions = new PresetActions(model.presets, model.order, presets, steps);
        Panel<TintPanel> panel = window.addPanel(
                PANEL,
                () -> new TintPanel(
                        new StepHints(model.tinting, model.presets, model.parts, model.shades.selected),
                        model.options,
                        colors,
                        presets,
                        steps,
                        actions,
                        new SheetsRow("preset-sheets", model.document, presets, List.of()),
                        new FirstPreset(model.selection, model.options, actions.add, example.action(window)),
                        example.stepControls(window)));
        window.acceptDrops(PANEL, references::offerToStep);
        window.addTool(new ColorTool(steps));

        Action rename = new Action("Rename preset", () -> panel.show().startRenaming()).key("F2");
        Signal.onChange(rename::run, presets.created());
        window.menus.add(
                MenuGroup.PRESET_LIST,
                actions.add,
                actions.duplicate,
                rename,
                actions.moveLeft,
                actions.moveRight,
                actions.delete);
        window.menus.add(
                MenuGroup.PRESET_SELECTION, actions.next, actions.previous, actions.nextStep, actions.previousStep);
        window.menus.addSubmenu(MenuGroup.PRESET_STEPS, "Add step", List.of(actions.addStep));
        window.menus.add(
                MenuGroup.PRESET_STEPS,
                actions.duplicateStep,
                actions.moveStepUp,
                actions.moveStepDown,
                actions.deleteStep);
        window.menus.add(MenuGroup.PRESET_SOURCES, actions.loadPalette);

        PresetStrip strip = new PresetStrip(model, presets, actions.add);
        ContextMenus.install(strip, rename, actions.duplicate, actions.moveLeft, actions.moveRight, actions.delete);
        ContextMenus.onDelete(strip, actions.delete);
        window.add(Workbench.Area.BELOW_CANVAS, strip);
    }
}
