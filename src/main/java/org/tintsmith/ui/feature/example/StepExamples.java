package org.tintsmith.ui.feature.example;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.tintsmith.recipe.ExampleLink;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.support.FileNames;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;

/** In the Tint panel: the files that the current step follows, and the way to teach it more. Other steps show nothing. */
final class StepExamples extends VBox {
    private final ExampleController controller;
    private final VBox files = new VBox();
    private final Node teach;
    private List<ExampleLink> shown = List.of();

    StepExamples(PresetSelection presets, ExampleController controller) {
        this.controller = controller;
        teach = new Action("Add an example…", controller::teachStep)
                .icon(Icon.ADD_SHEET)
                .button();
        getStyleClass().add("column");
        getChildren().addAll(files, teach);
        Widgets.show(Widgets.filledWhenShown(this), false);
        Signal.follow(
                () -> show(
                        presets.step().map(RecipeStep::links).orElse(List.of()),
                        presets.step()
                                .filter(step -> step.tint() instanceof Tint.Example)
                                .isPresent()),
                presets.changed());
    }

    private void show(List<ExampleLink> links, boolean isExample) {
        if (!links.equals(shown)) {
            shown = links;
            files.getChildren().setAll(links.stream().map(this::row).toList());
        }
        Widgets.show(files, !links.isEmpty());
        Widgets.show(teach, isExample);
        Widgets.show(this, isExample || !links.isEmpty());
    }

    private Node row(ExampleLink link) {
        Label name = Widgets.styled(new Label("Follows " + FileNames.of(link.file())), "muted");
        name.setMnemonicParsing(false);
        Widgets.explain(name, link.file()::toString);
        return Widgets.row(
                Widgets.growing(name),
                new Action("Stop following this file", () -> controller.unlink(link))
                        .icon(Icon.CLOSE)
                        .iconButton());
    }
}
