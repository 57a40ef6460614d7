package org.tintsmith.ui.feature.tint;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.PresetSelection;

/** The one control that says what a step touches: everything, or some parts, and perhaps only some colours. */
final class StepScope extends MenuButton {

    private final PartSelection parts;
    private final StepController controller;

    StepScope(PresetSelection presets, PartSelection parts, StepController controller) {

        this.parts = parts;
        this.controller = controller;
        Widgets.named(this, "scope", "What this step touches");
        setMnemonicParsing(false);
        // A menu with no item never opens, so it starts with one that showing it replaces.
        getItems().add(new MenuItem());
        setOnShowing(event -> presets.step().ifPresent(this::fill));
    }

    /** Such as "metal, gem" or "3 colours of metal"; empty for a step that touches everything. */
    static String describe(RecipeStep step) {
        Set<Rgb> only = step.step().only();
        List<String> chosen = step.parts();
        return Stream.of(
                        only == null ? "" : Words.count(only.size(), "colour"),
                        chosen == null ? "" : chosen.isEmpty() ? "no part" : String.join(", ", chosen))
                .filter(text -> !text.isEmpty())
                .collect(joining(" of "));
    }

    void show(RecipeStep step) {
        setText(describe(step).isEmpty() ? "Everything" : describe(step));
    }

    private void fill(RecipeStep step) {
        List<String> chosen = requireNonNullElse(step.parts(), List.of());
        getItems().clear();
        if (!parts.all().isEmpty()) {
            getItems()
                    .add(item(
                            "Every part, and the rest",
                            step.parts() == null,
                            () -> controller.limitToParts(step.parts() == null)));
            parts.all()
                    .forEach(part -> getItems()
                            .add(item(
                                    part.name(),
                                    chosen.contains(part.name()),
                                    () -> controller.togglePart(part.name()))));
            getItems().add(new SeparatorMenuItem());
        }
        getItems()
                .addAll(
                        item("All colours", step.step().only() == null, () -> controller.limit(false)),
                        item("Only the colours that I pick", step.step().only() != null, () -> controller.limit(true)));
    }

    private static MenuItem item(String label, boolean ticked, Runnable effect) {
        return new Action(label, effect).selectedWhen(() -> ticked).menuItem();
    }
}
