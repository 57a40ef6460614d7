package org.tintsmith.ui.feature.export;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.catalog.EngineChoice;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.SpriteSelection;

/** The current output's settings. Each change is an edit of the project. */
final class OutputForm extends VBox {
    /** Some sprites, as {@link ExportSettings#sprites()} holds them, or a figure. */
    private record Source(
            String label,
            @Nullable Map<String, Set<String>> sprites,
            @Nullable String figure) {
        boolean isThatOf(ExportSettings settings) {
            return Objects.equals(figure, settings.figure())
                    && (figure != null || Objects.equals(sprites, settings.sprites()));
        }
    }

    private final SpriteSelection selection;
    private final OutputController controller;
    private final Field name;
    private final Field folder;
    private final Choice<EngineChoice> engine;
    private final Choice<Exporter> target;
    private final Choice<Source> source;
    private final Label outcome = Widgets.hint("");
    private final PresetTicks presets;
    private final OptionsForm options;

    /** The last answer for each output, by name. Several engines may suit one output, and then this tells which to show. */
    private final Map<String, EngineChoice> answers = new HashMap<>();

    OutputForm(SpriteSelection selection, OutputController controller, Verdicts verdicts, Prompts prompts) {
        this.selection = selection;
        this.controller = controller;
        name = Widgets.styled(new Field("output-name", "The output's name", controller::rename), "name");
        folder = new Field("export-folder", "The folder to write to", controller::setFolder);
        engine = new Choice<>("export-engine-choice", "Which engine it is for", EngineChoice::label, this::answer);
        target = new Choice<>("export-target", "What to make", Exporter::label, this::make);
        source = new Choice<>(
                "export-sprites",
                "Which sprites",
                Source::label,
                chosen -> controller.change(settings -> settings.withSprites(chosen.sprites)
                        .withFigure(chosen.figure)
                        .withPresets(chosen.figure == null ? settings.presets() : null)));
        presets = new PresetTicks(controller, verdicts);
        options = new OptionsForm((option, text) -> controller.change(
                settings -> settings.withOptions(settings.options().withText(option, text))));
        Node browse = new Action(
                        "Choose a folder",
                        () -> prompts.chooseFolder("Build into")
                                .ifPresent(chosen -> controller.change(settings -> settings.withFolder(chosen))))
                .icon(Icon.OPEN)
                .iconButton();
        GridPane form = Widgets.styled(new GridPane(), "form");
        ColumnConstraints wide = new ColumnConstraints(0, 100, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        form.getColumnConstraints().addAll(new ColumnConstraints(), wide);
        form.addRow(0, Widgets.caption("Engine"), Widgets.growing(engine));
        form.addRow(1, Widgets.caption("Make"), Widgets.growing(target));
        form.add(outcome, 1, 2);
        form.addRow(3, Widgets.caption("From"), Widgets.growing(source));
        form.addRow(4, Widgets.caption("Name"), name);
        form.addRow(5, Widgets.caption("Folder"), Widgets.row(Widgets.growing(folder), browse));
        VBox.setVgrow(presets, Priority.ALWAYS);
        getStyleClass().addAll("column", "output-form");
        getChildren().addAll(form, presets, Widgets.styled(options, "divided"));
    }

    private void answer(EngineChoice chosen) {
        controller.current().ifPresent(output -> answers.put(output.name(), chosen));
        controller.setEngine(chosen);
    }

    private void make(Exporter chosen) {
        EngineChoice shown = requireNonNullElse(engine.getValue(), EngineChoice.ANY);
        controller.current().ifPresent(output -> answers.put(output.name(), shown));
        controller.change(settings -> shown.withTarget(settings, chosen));
    }

    void show(Project project, Output output) {
        ExportSettings settings = output.settings();
        Optional<Exporter> exporter = Exporters.find(settings.target());
        List<Source> sources = sources(project, settings);
        name.show(output.name());
        folder.show(
                Optional.ofNullable(settings.folder()).map(controller::typed).orElse(""));
        EngineChoice answer = Optional.ofNullable(answers.get(output.name()))
                .filter(given -> given.suits(settings))
                .orElseGet(() -> EngineChoice.of(settings));
        engine.show(EngineChoice.ALL, answer);
        target.show(answer.targets(), exporter.orElse(null));
        outcome.setText(exporter.map(Exporter::description)
                .orElse("This version has no export \"" + settings.target() + "\"."));
        source.show(
                sources,
                sources.stream()
                        .filter(each -> each.isThatOf(settings))
                        .findFirst()
                        .orElse(null));
        exporter.ifPresent(known -> {
            source.setDisable(!known.readsArt(project, project.recipes()));
            presets.show(project, settings, known);
            boolean hasUnknownOps =
                    ExportJob.unknownOps(project.recipes()).findAny().isPresent();
            options.show(
                    known.options().stream()
                            .filter(option -> !answer.settles(option))
                            .filter(option -> hasUnknownOps || !option.equals(Exporter.ALLOW_UNKNOWN))
                            .toList(),
                    settings.options());
        });
    }

    private List<Source> sources(Project project, ExportSettings settings) {
        List<Source> sources = new ArrayList<>(List.of(new Source("Every sheet", null, null)));
        project.sheets()
                .forEach(sheet ->
                        sources.add(new Source("The sheet " + sheet.name(), Map.of(sheet.name(), Set.of()), null)));
        project.figures()
                .forEach(figure -> sources.add(new Source("The figure " + figure.name(), null, figure.name())));
        if (!selection.sprites().isEmpty()) {
            Set<String> keys = selection.sprites().stream().map(Sprite::key).collect(Collectors.toSet());
            sources.add(new Source(
                    "The " + Words.count(keys.size(), "selected sprite"), Map.of(selection.sheetName(), keys), null));
        }
        if (sources.stream().noneMatch(each -> each.isThatOf(settings))) {
            sources.add(new Source(
                    settings.figure() != null
                            ? "The missing figure " + settings.figure()
                            : "Sprites of "
                                    + String.join(
                                            ", ",
                                            requireNonNull(settings.sprites()).keySet()),
                    settings.sprites(),
                    settings.figure()));
        }
        return sources;
    }
}
