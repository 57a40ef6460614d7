package org.tintsmith.ui.feature.export;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.code.CodeExporter;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeRequest;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Widgets;

/** Which presets an output makes, each with how faithful it will be, and which groups it combines. */
final class PresetTicks extends VBox {
    private final OutputController controller;
    private final Verdicts verdicts;
    private final Label placeholder = Widgets.hint("This art has no presets yet.");
    private final VBox list = Widgets.styled(new VBox(placeholder), "column", "card");
    private final List<Row> rows = new ArrayList<>();
    private final FlowPane groupBoxes = new FlowPane(12, 8);
    private final List<CheckBox> groups = new ArrayList<>();
    private final Label count = Widgets.styled(new Label(), "muted", "hint");
    private final HBox combine = Widgets.row(Widgets.caption("Combine"), Widgets.growing(groupBoxes));

    private final class Row extends HBox {
        private final CheckBox box = new CheckBox();
        private final Label verdict = Widgets.styled(new Label(), "muted", "hint");

        Row() {
            box.setMnemonicParsing(false);
            box.setMinWidth(120);
            box.setOnAction(event -> controller.setPreset(box.getText(), box.isSelected()));
            Widgets.explain(verdict, verdict::getText);
            getStyleClass().add("row");
            getChildren().addAll(box, Widgets.spacer(), verdict);
        }
    }

    PresetTicks(OutputController controller, Verdicts verdicts) {
        this.verdicts = verdicts;
        this.controller = controller;
        ScrollPane scroller = Widgets.scrolling(list);
        scroller.setMinHeight(90);
        scroller.setPrefHeight(90);
        scroller.setFitToHeight(true);
        list.setMinHeight(USE_PREF_SIZE);
        count.setId("export-combinations");
        VBox.setVgrow(scroller, Priority.ALWAYS);
        getStyleClass().add("column");
        getChildren()
                .addAll(
                        Widgets.row(
                                Widgets.caption("Presets"),
                                Widgets.styled(
                                        new Action("All", () -> controller.setAllPresets(true)).button(),
                                        "compact",
                                        "flat"),
                                Widgets.styled(
                                        new Action("None", () -> controller.setAllPresets(false)).button(),
                                        "compact",
                                        "flat"),
                                Widgets.spacer(),
                                count),
                        scroller,
                        combine);
    }

    void show(Project project, ExportSettings settings, Exporter exporter) {
        PresetFile.Contents offered =
                PresetFile.Contents.of(project).usedBy(settings, project).choose(RecipeRequest.all(project.recipes()));
        List<Recipe> recipes = Stream.concat(
                        offered.recipes().stream(), settings.namedCombinations(project.recipes()).stream())
                .toList();

        Map<String, Fidelity> known = exporter instanceof CodeExporter code
                ? verdicts.of(code, project, settings, offered, recipes)
                : recipes.stream()
                        .collect(Collectors.toMap(Recipe::name, recipe -> Fidelity.EXACT, (first, next) -> first));
        Widgets.show(placeholder, recipes.isEmpty());
        Widgets.resize(list, rows, recipes.size(), index -> new Row());
        for (int index = 0; index < rows.size(); index++) {
            Recipe recipe = recipes.get(index);
            Row row = rows.get(index);
            Optional<Fidelity> fidelity = Optional.ofNullable(known.get(recipe.name()));
            String verdict = fidelity.map(Fidelity::describe).orElse("waiting for the art…");
            boolean unknown = ExportJob.unknownOps(List.of(recipe)).findAny().isPresent();
            row.box.setText(recipe.name());
            row.box.setSelected(settings.includes(recipe));
            row.verdict.setText(
                    unknown
                            ? "has an unknown step"
                            : exporter.family() == Exporter.Family.ENGINE ? verdict : recipe.group());
            row.verdict.pseudoClassStateChanged(
                    Styles.STATE_WARNING,
                    unknown || fidelity.filter(Fidelity::mustBeBaked).isPresent());
        }
        showGroups(offered.recipes(), settings.combine());
        setDisable(!exporter.usesPresets());
    }

    private void showGroups(List<Recipe> recipes, List<String> combined) {
        List<String> groupNames = Stream.concat(Combinations.groups(recipes).keySet().stream(), combined.stream())
                .distinct()
                .toList();
        Widgets.resize(groupBoxes, groups, groupNames.size(), index -> {
            CheckBox box = new CheckBox();
            box.setId("export-combine-" + index);
            box.setMnemonicParsing(false);
            box.setOnAction(event -> controller.setCombined(box.getText(), box.isSelected()));
            return box;
        });
        for (int index = 0; index < groups.size(); index++) {
            groups.get(index).setText(groupNames.get(index));
            groups.get(index).setSelected(combined.contains(groupNames.get(index)));
        }
        Widgets.show(combine, !groups.isEmpty());
        count.setText(
                combined.isEmpty()
                        ? ""
                        : "and "
                                + String.format(
                                        Locale.ROOT,
                                        "%,d",
                                        Combinations.count(
                                                recipes,
                                                combined.stream()
                                                        .filter(Combinations.groups(recipes)::containsKey)
                                                        .toList()))
                                + " combinations");
    }
}
