package org.tintsmith.ui.feature.figure;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.More;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.point.PointController;
import org.tintsmith.ui.feature.point.PointForm;
import org.tintsmith.ui.feature.point.PointReview;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.FigureSelection;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;

/** The current figure's layers, and the point that holds its item on the current frame. */
final class FigurePanel extends VBox {
    private final Document document;
    private final FigureSelection figures;
    private final PresetSelection presets;
    private final FigureController controller;
    private final Choice<String> chooser;
    private final Field name;
    private final Field pointName;
    private final VBox layers = Widgets.styled(new VBox(), "steps");
    private final List<LayerRow> rows = new ArrayList<>();
    private final Label problems = Widgets.styled(Widgets.hint(""), "warning");
    private final Label hint = Widgets.hint("");
    private final PointForm point;
    private final VBox pointBox;
    private final VBox body;
    private final MenuButton first;

    FigurePanel(
            Document document,
            FigureSelection figures,
            PresetSelection presets,
            FigureController controller,
            PointController points,
            PointReview review) {
        this.document = document;
        this.figures = figures;
        this.presets = presets;
        this.controller = controller;
        chooser = new Choice<>("figures", "The current figure", chosen -> chosen, figures::select);
        name = Widgets.styled(new Field("figure-name", "The figure's name", controller::rename), "name");
        More more = new More(
                "figure-more", "Fingers, turning, and the space around each frame", this, new SimpleBooleanProperty());
        pointName = new Field(
                "layer-point",
                "The name of the point that holds this item",
                typed -> figures.itemIndex().ifPresent(layer -> controller.setPoint(layer, typed)));
        Stream.of(chooser, name, pointName)
                .forEach(control -> Widgets.growing(control).setPrefWidth(80));
        point = new PointForm(points, review, figures::showFrame);
        problems.setId("figure-problems");
        first = Widgets.styled(
                sheetMenu("start-figure", "Start a figure from…", "Choose the sheet of the body", sheet -> {
                    controller.create(sheet);
                    requestFocus();
                }),
                "accent");
        MenuButton another = Widgets.styled(
                sheetMenu("new-figure", "", "Start another figure", controller::create), "tool", "flat", "no-arrow");
        another.setGraphic(Icon.ADD.node());
        BooleanSupplier canMove = () -> figures.layerIndex() > 0;
        pointBox = Widgets.styled(Widgets.column(Widgets.row(Widgets.heading("HELD AT"), pointName), point), "divided");
        body = Widgets.column(
                Widgets.row(
                        chooser,
                        name,
                        new HBox(
                                another,
                                new Action("Delete figure", controller::delete)
                                        .icon(Icon.DELETE)
                                        .iconButton())),
                Widgets.row(
                        Widgets.heading("LAYERS"),
                        Widgets.spacer(),
                        new HBox(
                                new Action("Move layer back", () -> controller.moveLayer(-1))
                                        .icon(Icon.UP)
                                        .enabledWhen(canMove, figures.changed())
                                        .iconButton(),
                                new Action("Move layer forward", () -> controller.moveLayer(1))
                                        .icon(Icon.DOWN)
                                        .iconButton(),
                                new Action("Remove layer", controller::removeLayer)
                                        .icon(Icon.DELETE)
                                        .enabledWhen(canMove, figures.changed())
                                        .iconButton())),
                layers,
                Widgets.row(
                        sheetMenu(
                                "add-frames",
                                "Wear",
                                "Add a sheet of frames, such as hair or armour",
                                controller::addFrames),
                        sheetMenu("add-item", "Hold", "Add an item from a sheet", controller::addItem),
                        Widgets.spacer(),
                        more),
                More.rare(new FigureOptions(figures, controller)),
                problems,
                pointBox);
        getStyleClass().addAll("column", "padded");
        getChildren().addAll(first, body, hint);
        Signal.onChange(this::refresh, figures.changed(), presets.changed(), sceneProperty());
    }

    private MenuButton sheetMenu(String id, String text, String description, Consumer<String> chosen) {
        return Widgets.menu(
                id,
                text,
                description,
                () -> document.project().sheets().stream()
                        .map(sheet -> new Action(sheet.name(), () -> chosen.accept(sheet.name())).menuItem())
                        .toList());
    }

    private void refresh() {
        if (getScene() == null) {
            return;
        }
        Optional<FigureArt> art = figures.art();
        Widgets.show(first, art.isEmpty());
        Widgets.show(body, art.isPresent());
        art.ifPresent(this::show);
        if (art.isEmpty()) {
            hint.setText("Add the body, what it wears, and the items as sheets first. Then start with the body.");
        } else {
            hint.setText(
                    figures.itemIndex().isPresent()
                            ? "Pick another item in the browser, or press N for the next."
                            : "Wear sheets that lie over the body, and hold an item.");
        }
    }

    /** No preset, the combination on show if it is this sheet's, and each of the sheet's presets. */
    private List<String> presetsFor(String sheet) {
        Stream<Recipe> shown = Stream.of(presets.shown())
                .filter(any -> presets.index() >= 0 && presets.sheet().equals(sheet));
        return Stream.concat(
                        Stream.of(""),
                        Stream.concat(shown, document.project().recipesOn(sheet).stream())
                                .map(Recipe::name))
                .toList();
    }

    private void show(FigureArt art) {
        Figure figure = art.figure();
        chooser.show(figures.all().stream().map(Figure::name).toList(), figure.name());
        Widgets.show(chooser, figures.all().size() > 1);
        name.show(figure.name());

        Widgets.resize(layers, rows, figure.layers().size(), index -> new LayerRow(index, controller));
        for (int index = 0; index < rows.size(); index++) {
            Figure.Layer layer = figure.layers().get(index);
            rows.get(index).show(layer, art.item(index), presetsFor(layer.sheet()), index == figures.layerIndex());
        }
        problems.setText(art.problems().stream()
                .map(problem -> Words.capitalised(problem) + ".")
                .collect(joining("\n")));
        Widgets.show(pointBox, figures.itemIndex().isPresent());
        figures.itemIndex().ifPresent(layer -> {
            pointName.show(figure.layers().get(layer).point());
            point.show(figures.frame(), figure.layers().get(layer).point());
        });
    }
}
