package org.tintsmith.ui.feature.figure;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.image.Point;
import org.tintsmith.project.Figure;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.project.edit.FigureEdits;
import org.tintsmith.project.edit.FigureEdits.LayerPlace;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.project.edit.Tracker;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.feature.point.PointController;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.FigureSelection;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Edits the project's figures. While the Figure panel is in front, an item that is picked in the browser goes into the hand. */
public final class FigureController {
    private final Document document;

    private final SheetLibrary library;
    private final SpriteSelection selection;
    private final FigureSelection figures;
    private final ViewOptions options;
    private final PointController points;

    public FigureController(
            Document document,
            SheetLibrary library,
            SpriteSelection selection,
            FigureSelection figures,
            ViewOptions options,
            PointController points) {
        this.document = document;

        this.library = library;
        this.selection = selection;
        this.figures = figures;
        this.options = options;
        this.points = points;
        Signal.onChange(this::holdPicked, selection.picked());
    }

    /** Starts a figure whose frames are this sheet's, with room around them for what it will hold. */
    public void create(String sheet) {
        int pad = library.open(sheet)
                .map(open -> open.sheet().sprites().get(0))
                .map(frame -> Math.max(frame.width(), frame.height()) / 4)
                .orElse(0);
        document.edit(
                "New figure",
                project -> FigureEdits.add(project, sheet, pad),
                () -> figures.select(figures.all().get(figures.all().size() - 1).name()));
    }

    public void rename(String name) {
        edit("Rename figure", (project, figure) -> FigureEdits.rename(project, figure, name));
    }

    public void delete() {
        edit("Delete figure", FigureEdits::remove);
    }

    public void setPad(double texels) {
        edit("Figure padding", (project, figure) -> FigureEdits.setPad(project, figure, texels));
    }

    public void setCleanTurns(boolean clean) {
        edit("Clean turns", (project, figure) -> FigureEdits.setCleanTurns(project, figure, clean));
    }

    /** Says whether the hand is drawn over the current item. */
    public void setFingers(boolean drawn) {
        figures.itemIndex().ifPresent(layer -> changeLayer("Fingers", layer, old -> old.withFingers(drawn)));
    }

    /** A sheet of frames goes under the items, which are held in front of it. */
    public void addFrames(String sheet) {
        addLayer(Figure.Layer.ofFrames(sheet));
    }

    /** Puts a sheet's current or first sprite in the hand, and shows that sheet in the browser. */
    public void addItem(String sheet) {
        selection.showSheet(sheet);
        selection.lead().ifPresent(this::addItem);
    }

    public void setPreset(int layer, String preset) {
        figures.figure()
                .ifPresent(figure -> document.withItem(
                        Map.entry(new LayerPlace(figure.name(), layer), preset),
                        Tracker.both(Tracker.LAYER, Tracker.PRESET_NAME),
                        chosen -> document.edit(
                                "Layer preset",
                                project -> FigureEdits.changeLayer(
                                        project, chosen.getKey(), old -> old.withPreset(chosen.getValue())))));
    }

    public void setPoint(int layer, String point) {
        changeLayer("Layer point", layer, old -> old.withPoint(point.strip()));
    }

    public void removeLayer() {
        withLayer(
                figures.layerIndex(),
                layer -> document.edit("Remove layer", project -> FigureEdits.removeLayer(project, layer)));
    }

    public void moveLayer(int by) {
        withLayer(figures.layerIndex(), layer -> {
            Project before = document.project();
            document.edit("Move layer", project -> FigureEdits.moveLayer(project, layer, by));
            Tracker.LAYER.follow(layer, before, document.project()).ifPresent(this::select);
        });
    }

    /** Selects a layer, and shows its sheet and its item in the browser. */
    public void showLayer(int layer) {
        figures.selectLayer(layer);
        figures.art().ifPresent(art -> {
            Optional<Sprite> frame = figures.frame().map(OpenSprite::sprite);
            selection.showSheet(art.figure().layers().get(layer).sheet());
            art.item(layer).ifPresent(item -> selection.selectOnly(item.sprite()));
            frame.ifPresent(figures::showFrame);
        });
    }

    /** Moves an item's own grip, as a part of a drag. */
    void moveGrip(OpenSprite item, Point to) {
        double angle = item.angle();
        document.adjust(
                "Move grip",
                project -> SheetEdits.changeSprite(
                        project,
                        item,
                        settings -> settings.withGrip(new Grip.At(to))
                                .withAngle(Objects.requireNonNullElse(settings.angle(), angle))));
    }

    private void holdPicked() {
        Optional<Figure> figure = figures.figure().filter(shown -> options.inspector.get() == FigureFeature.PANEL);
        selection
                .lead()
                .filter(lead -> figure.isPresent() && isItem(lead, figure.get()))
                .ifPresent(lead -> withFigure(name -> {
                    if (isCurrent(name)) {
                        hold(lead);
                    }
                }));
    }

    /** Puts an item in the place of the one that is held, or adds the first. */
    private void hold(OpenSprite item) {
        OptionalInt layer = figures.itemIndex();
        if (layer.isEmpty()) {
            addItem(item);
        } else if (!figures.art()
                .flatMap(art -> art.item(layer.getAsInt()))
                .map(OpenSprite::sprite)
                .equals(Optional.of(item.sprite()))) {
            changeLayer(
                    "Change item",
                    layer.getAsInt(),
                    old -> old.withItem(item.sheetName(), item.sprite().key()));
        }
    }

    private static boolean isItem(OpenSprite sprite, Figure figure) {
        List<Figure.Layer> own = figure.layers().stream()
                .filter(layer -> layer.sheet().equals(sprite.sheetName()))
                .toList();
        return own.isEmpty()
                ? SheetContents.of(sprite.owner().defaultGrip()).orElse(SheetContents.ITEMS) == SheetContents.ITEMS
                : own.stream().allMatch(Figure.Layer::isItem);
    }

    private void addItem(OpenSprite item) {
        figures.frame().ifPresent(frame -> {
            String point = frame.points().isEmpty()
                            || frame.points().containsKey(points.name().get())
                    ? points.name().get()
                    : frame.points().firstKey();
            addLayer(new Figure.Layer(item.sheetName(), item.sprite().key(), point, ""));
        });
    }

    private void addLayer(Figure.Layer layer) {
        withFigure(name -> {
            int place = FigureEdits.placeFor(document.project().figure(name).orElseThrow(), layer);
            document.edit(
                    "Add layer",
                    project -> FigureEdits.addLayer(project, name, layer),
                    () -> select(new LayerPlace(name, place)));
        });
    }

    private void select(LayerPlace layer) {
        if (isCurrent(layer.figure())) {
            figures.selectLayer(layer.index());
        }
    }

    private boolean isCurrent(String figure) {
        return figures.figure().map(Figure::name).equals(Optional.of(figure));
    }

    private void changeLayer(String label, int index, UnaryOperator<Figure.Layer> change) {
        withLayer(index, layer -> document.edit(label, project -> FigureEdits.changeLayer(project, layer, change)));
    }

    private void edit(String label, BiFunction<Project, String, Project> change) {
        withFigure(name -> document.edit(label, project -> change.apply(project, name)));
    }

    private void withFigure(Consumer<String> action) {
        figures.figure().ifPresent(figure -> document.withItem(figure.name(), Tracker.FIGURE, action));
    }

    private void withLayer(int index, Consumer<LayerPlace> action) {
        figures.figure()
                .ifPresent(figure -> document.withItem(new LayerPlace(figure.name(), index), Tracker.LAYER, action));
    }
}
