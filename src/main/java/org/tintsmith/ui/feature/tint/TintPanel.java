package org.tintsmith.ui.feature.tint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.ContextMenus;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.More;
import org.tintsmith.ui.control.SheetsRow;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** The current preset: its name, its steps, and the editor of the current step. */
public final class TintPanel extends VBox {
    private final PresetSelection presets;
    private final StepController controller;
    private final StepHints hints;
    private final Field name;
    private final Field group;
    private final VBox stepList = Widgets.styled(new VBox(), "steps");
    private final List<StepRow> rows = new ArrayList<>();
    private final Label hint = Widgets.hint("");
    private final StepEditor editor;
    private final SheetsRow sheets;
    private final Node first;
    private final VBox current;
    private final SwatchPanel swatches;
    private final Node reorder;

    TintPanel(
            StepHints hints,
            ViewOptions options,
            ArtColors art,
            PresetController presetController,
            StepController controller,
            PresetActions actions,
            SheetsRow sheets,
            Node first,
            Node examples) {
        this.sheets = sheets;
        this.first = first;
        presets = hints.presets();
        this.hints = hints;
        group = new Field(
                "preset-group",
                "The preset's group. Presets of one group are alternatives, and combine with those of other groups",
                presetController::setGroup);
        group.setPromptText("No group");
        group.setPrefWidth(84);
        this.controller = controller;
        name = Widgets.styled(new Field("preset-name", "The preset's name", presetController::rename), "name");
        name.setPrefWidth(80);
        editor = new StepEditor(controller);
        swatches =
                new SwatchPanel(new StepScope(presets, hints.parts(), controller), options, art, controller, actions);
        hint.setId("tint-hint");
        ContextMenus.install(
                stepList, actions.duplicateStep, actions.moveStepUp, actions.moveStepDown, actions.deleteStep);
        ContextMenus.onDelete(stepList, actions.deleteStep);
        MenuButton addStep = Widgets.named(new MenuButton("Add", Icon.ADD.node()), "add-step", "Add a step");
        for (Op op : Op.values()) {
            addStep.getItems().add(new Action(op.label() + ": " + op.effect(), () -> controller.add(op)).menuItem());
        }
        addStep.getStyleClass().addAll("flat", "no-arrow", "compact");

        getStyleClass().addAll("column", "padded");
        reorder = new HBox(actions.moveStepUp.iconButton(), actions.moveStepDown.iconButton());
        current = Widgets.column(
                Widgets.row(
                        Widgets.growing(name),
                        new HBox(
                                actions.add.iconButton(), actions.duplicate.iconButton(), actions.delete.iconButton())),
                More.rare(Widgets.filledWhenShown(Widgets.row(Widgets.heading("GROUP"), Widgets.growing(group)))),
                sheets,
                Widgets.row(
                        Widgets.heading("STEPS"),
                        Widgets.spacer(),
                        new HBox(
                                addStep,
                                More.rare(actions.duplicateStep.iconButton()),
                                reorder,
                                actions.deleteStep.iconButton())),
                stepList,
                swatches,
                examples,
                editor,
                hint,
                new More(
                        "more-tint",
                        "The group, colours as numbers, and other fine settings",
                        this,
                        options.showsMore(TintFeature.PANEL)));
        getChildren().addAll(first, current);
        Signal.onChange(
                this::refresh, presets.changed(), art.changed(), hints.art().changed(), sceneProperty());
    }

    public void startRenaming() {
        name.startTyping();
    }

    private void refresh() {
        if (getScene() == null) {
            return;
        }
        List<RecipeStep> steps = presets.recipe().steps();
        Widgets.show(first, presets.index() < 0);
        Widgets.show(current, presets.index() >= 0);
        sheets.refresh();
        name.show(presets.recipe().name());
        group.show(presets.recipe().group());

        Widgets.resize(
                stepList, rows, steps.size(), index -> new StepRow(index, () -> presets.selectStep(index), controller));
        for (int i = 0; i < steps.size(); i++) {
            rows.get(i).show(steps.get(i), editor.controlsOf(steps.get(i).tint()), i == presets.stepIndex());
        }
        Widgets.show(stepList, !steps.isEmpty());
        Widgets.show(reorder, steps.size() > 1);
        editor.show(presets.step().map(RecipeStep::tint).orElse(Tint.NONE));
        Optional<RecipeStep> known = presets.step().filter(step -> !(step.tint() instanceof Tint.Unknown));
        Widgets.show(swatches, known.isPresent());
        known.ifPresent(swatches::show);
        hint.setText(hints.current());
    }
}
