package org.tintsmith.ui.export;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.PartEdits;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.DialogPrompts;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;

/** Chooses what to export, in which presets, and where. It starts from the project's last export. */
public final class ExportDialog extends Dialog<ButtonType> {
    private static final ButtonType EXPORT = new ButtonType("Export", ButtonBar.ButtonData.OK_DONE);

    /** Some sprites, as {@link ExportSettings#sprites()} holds them. */
    private record Scope(String label, @Nullable Map<String, Set<String>> sprites) {}

    private record PresetRow(Recipe recipe, CheckBox box, Label verdict) {}

    private final Choice<Exporter> target =
            new Choice<>("export-target", "What to make", Exporter::label, chosen -> refresh());
    private final Choice<Scope> scope =
            new Choice<>("export-sprites", "Which sprites", Scope::label, chosen -> suggestPresets());
    private final TextField folder = Widgets.named(new TextField(), "export-folder", "The folder to write to");
    private final Label outcome = Widgets.hint("");
    private final VBox presetList = Widgets.styled(new VBox(), "column", "card");
    private final List<PresetRow> rows;
    private final OptionsForm options;
    private final Path base;
    private final Project project;
    private final GroupChoice groups;

    /** The recipes whose ticks follow the choice of sprites, until the artist changes a tick. */
    private Set<Integer> suggestedIdle;

    /** {@code idleIds} are the recipes that change nothing on the current sheet. A first export of it leaves them out. */
    public ExportDialog(
            Document document,
            SpriteSelection sprites,
            Prompts prompts,
            Window owner,
            Set<Integer> idleIds,
            Consumer<ExportSettings> accepted) {
        project = document.project();
        ExportSettings last = document.project().export();
        List<Recipe> recipes = document.project().recipes();
        base = document.origin()
                .map(Document.Origin::file)
                .map(Path::getParent)
                .orElse(Path.of(System.getProperty("user.home")));
        options = new OptionsForm(last.options());
        groups = new GroupChoice(recipes, last.combine(), this::refresh);
        suggestedIdle = last.folder() == null ? idleIds : Set.of();
        rows = Stream.concat(recipes.stream(), last.namedCombinations(recipes).stream())
                .map(recipe -> row(recipe, last.includes(recipe)))
                .toList();
        List<Scope> scopes = scopes(sprites, last);
        scope.show(
                scopes,
                scopes.stream()
                        .filter(each -> Objects.equals(each.sprites, last.sprites()))
                        .findFirst()
                        .orElseThrow());
        target.show(Exporters.ALL, Exporters.find(last.target()).orElse(Exporters.ALL.get(0)));
        folder.setText(requireNonNullElse(last.folder(), base.resolve("export")).toString());
        Node browse = new Action(
                        "Choose a folder",
                        () -> prompts.chooseFolder("Export to").ifPresent(chosen -> folder.setText(chosen.toString())))
                .button("Browse…");
        ScrollPane presets = Widgets.scrolling(presetList);
        presets.setMinHeight(194);
        presets.setPrefHeight(194);
        presets.setFitToHeight(true);
        presetList.setMinHeight(Region.USE_PREF_SIZE);
        // Room for the most that any target shows, so that the dialog keeps its size.
        options.setMinHeight(ExportJob.unknownOps(recipes).findAny().isPresent() ? 84 : 58);
        outcome.setMinHeight(34);
        outcome.setAlignment(Pos.TOP_LEFT);

        GridPane form = Widgets.styled(new GridPane(), "form", "export");
        form.getColumnConstraints().addAll(new ColumnConstraints(), new ColumnConstraints(460));
        form.addRow(0, Widgets.caption("Make"), Widgets.growing(target));
        form.add(outcome, 1, 1);
        form.addRow(2, Widgets.caption("Sprites"), Widgets.growing(scope));
        form.addRow(
                3,
                Widgets.styled(
                        Widgets.column(Widgets.caption("Presets"), tickAll("All", true), tickAll("None", false)),
                        "beside-card"),
                presets);
        if (!Combinations.groups(recipes).isEmpty()) {
            form.addRow(4, Widgets.caption("Combine"), groups);
        }
        form.addRow(form.getRowCount(), Widgets.caption("Folder"), Widgets.row(Widgets.growing(folder), browse));
        form.add(options, 1, form.getRowCount());
        DialogPrompts.adopt(this, owner, "Export");
        getDialogPane().setContent(form);
        getDialogPane().getButtonTypes().addAll(EXPORT, ButtonType.CANCEL);
        getDialogPane().lookupButton(EXPORT).setId("export-confirm");
        setOnShown(event -> Platform.runLater(target::requestFocus));
        setOnHidden(event -> {
            if (EXPORT.equals(getResult())) {
                accepted.accept(settings());
            }
        });
        Signal.follow(this::refresh, folder.textProperty());
        suggestPresets();
    }

    /** What is idle on this sheet may well change another, so an export of every sheet keeps it. */
    private void suggestPresets() {
        boolean oneSheet = scope.getValue().sprites != null || project.sheets().size() == 1;
        rows.stream()
                .filter(row -> suggestedIdle.contains(row.recipe.id()))
                .forEach(row -> row.box.setSelected(!oneSheet));
        refresh();
    }

    private void ticksChanged() {
        suggestedIdle = Set.of();
        refresh();
    }

    private static List<Scope> scopes(SpriteSelection sprites, ExportSettings last) {
        List<Scope> scopes = new ArrayList<>(List.of(new Scope("Every sheet", null)));
        sprites.sheet().map(open -> open.entry().name()).ifPresent(sheet -> {
            Set<String> keys = sprites.sprites().stream().map(Sprite::key).collect(Collectors.toSet());
            scopes.add(new Scope("The sheet " + sheet, Map.of(sheet, Set.of())));
            scopes.add(new Scope("The selection (" + Words.count(keys.size(), "sprite") + ")", Map.of(sheet, keys)));
        });
        if (scopes.stream().noneMatch(each -> Objects.equals(each.sprites, last.sprites()))) {
            scopes.add(new Scope(
                    "The same as last time, from "
                            + String.join(", ", requireNonNull(last.sprites()).keySet()),
                    last.sprites()));
        }
        return scopes;
    }

    private PresetRow row(Recipe recipe, boolean chosen) {
        CheckBox box = new CheckBox(recipe.name());
        box.setMnemonicParsing(false);
        box.setSelected(chosen);
        box.setMinWidth(120);
        box.setOnAction(event -> ticksChanged());
        Label verdict = Widgets.styled(new Label(), "muted", "hint");
        Widgets.explain(verdict, verdict::getText);
        presetList.getChildren().add(Widgets.row(box, Widgets.spacer(), verdict));
        return new PresetRow(recipe, box, verdict);
    }

    private Node tickAll(String label, boolean ticked) {
        return Widgets.styled(
                new Action(label, () -> {
                            rows.forEach(row -> row.box.setSelected(ticked));
                            ticksChanged();
                        })
                        .button(),
                "compact");
    }

    private List<Recipe> chosenPresets() {
        return rows.stream()
                .filter(row -> row.box.isSelected())
                .map(PresetRow::recipe)
                .toList();
    }

    private Optional<Path> chosenFolder() {
        try {
            String typed = folder.getText()
                    .strip()
                    .replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home")));
            return typed.isEmpty()
                    ? Optional.empty()
                    : Optional.of(base.resolve(typed).normalize());
        } catch (InvalidPathException unfinished) {
            return Optional.empty();
        }
    }

    private ExportSettings settings() {
        List<Recipe> chosen = chosenPresets();
        boolean isDefault = groups.combined().isEmpty() ? chosen.equals(project.recipes()) : chosen.isEmpty();
        Set<String> names = isDefault ? null : chosen.stream().map(Recipe::name).collect(Collectors.toSet());
        return new ExportSettings(
                target.getValue().id(),
                chosenFolder().orElseThrow(),
                scope.getValue().sprites,
                names,
                groups.combined(),
                options.values());
    }

    private void refresh() {
        Exporter chosen = target.getValue();
        boolean usesPresets = chosen.usesPresets();
        outcome.setText(chosen.description());
        scope.setDisable(!chosen.usesSprites());
        presetList.setDisable(!usesPresets);
        groups.setDisable(!usesPresets);
        boolean painted = PartEdits.hasPaint(project);
        for (PresetRow row : rows) {
            Fidelity fidelity = chosen.fidelity(row.recipe, project.parts(), painted);
            boolean unknown =
                    ExportJob.unknownOps(List.of(row.recipe)).findAny().isPresent();
            row.verdict.setText(unknown ? "has an unknown op" : usesPresets ? fidelity.describe() : "");
            row.verdict.pseudoClassStateChanged(
                    Styles.STATE_WARNING, unknown || fidelity.mustBeBaked() || fidelity.isByColorOnly());
        }
        List<Recipe> used = rows.stream()
                .filter(row -> row.box.isSelected() || groups.combined().contains(row.recipe.group()))
                .map(PresetRow::recipe)
                .toList();
        boolean hasUnknownOps = ExportJob.unknownOps(used).findAny().isPresent();
        options.show(chosen.options().stream()
                .filter(option -> hasUnknownOps || !option.equals(Exporter.ALLOW_UNKNOWN))
                .toList());
        getDialogPane()
                .lookupButton(EXPORT)
                .setDisable(chosenFolder().isEmpty() || (usesPresets && (used.isEmpty() || groups.isTooMany())));
    }
}
