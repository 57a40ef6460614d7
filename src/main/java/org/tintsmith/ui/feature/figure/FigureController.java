package org.tintsmith.ui.feature.figure;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.image.Point;
import org.tintsmith.project.Figure;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.ui.feature.point.PointController;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.FigureSelection;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Edits the project's figures. While the Figure panel is in front, an item that is picked in the browser goes into the hand. */
public final class FigureController {
    private final Document document;
    private final Jobs jobs;
    private final SheetLibrary library;
    private final SpriteSelection selection;
    private final FigureSelection figures;
    private final ViewOptions options;
    private final PointController points;

    public FigureController(
            Document document,
            Jobs jobs,
            SheetLibrary library,
            SpriteSelection selection,
            FigureSelection figures,
            ViewOptions options,
            PointController points) {
        this.document = document;
        this.jobs = jobs;
        this.library = library;
        this.selection = selection;
        this.figures = figures;
        this.options = options;
        this.points = points;
        Signal.onChange(this::holdPicked, selection.picked());
    }

    /** Starts a figure whose frames are this sheet's, with room around them for what it will hold. */
    public void create(String sheet) {
        String name = UniqueNames.beside(figures.all().stream().map(Figure::name), sheet);
        int pad = library.open(sheet)
                .map(open -> open.sheet().sprites().get(0))
                .map(frame -> Math.max(frame.width(), frame.height()) / 4)
                .orElse(0);
        document.edit(
                "New figure",
                project -> project.withFigures(Lists.appended(
                        project.figures(),
                        new Figure(name, Math.min(pad, Figure.MAX_PAD), List.of(Figure.Layer.ofFrames(sheet))))));
        document.afterEdits(() -> figures.select(name));
    }

    public void rename(String name) {
        if (name.isBlank()
                || figures.all().stream()
                        .anyMatch(other ->
                                other.name().equals(name) && !figures.figure().equals(Optional.of(other)))) {
            jobs.fail(new Failure(
                    name.isBlank()
                            ? "A figure needs a name."
                            : "Another figure is named \"" + name + "\". Choose another name."));
        } else {
            figures.figure()
                    .ifPresent(figure ->
                            document.edit("Rename figure", project -> project.renameFigure(figure.name(), name)));
        }
    }

    public void delete() {
        figures.figure()
                .ifPresent(figure -> document.edit(
                        "Delete figure",
                        project -> project.withFigures(project.figures().stream()
                                .filter(other -> !other.name().equals(figure.name()))
                                .toList())));
    }

    public void setPad(double texels) {
        edit(
                "Figure padding",
                figure -> figure.withPad((int) Math.max(0, Math.min(Figure.MAX_PAD, Math.round(texels)))));
    }

    /** A sheet of frames goes under the items, which are held in front of it. */
    public void addFrames(String sheet) {
        figures.figure()
                .ifPresent(figure -> insert(
                        IntStream.range(0, figure.layers().size())
                                .filter(place -> figure.layers().get(place).isItem())
                                .findFirst()
                                .orElse(figure.layers().size()),
                        Figure.Layer.ofFrames(sheet)));
    }

    /** Puts a sheet's current or first sprite in the hand, and shows that sheet in the browser. */
    public void addItem(String sheet) {
        selection.showSheet(sheet);
        selection.lead().ifPresent(this::addItem);
    }

    public void setPreset(int layer, String preset) {
        changeLayer("Layer preset", layer, old -> old.withPreset(preset));
    }

    public void setPoint(int layer, String point) {
        changeLayer("Layer point", layer, old -> old.withPoint(point.strip()));
    }

    public void removeLayer() {
        int layer = figures.layerIndex();
        edit(
                "Remove layer",
                figure -> layer < figure.layers().size()
                        ? withLayersIfValid(figure, Lists.removed(figure.layers(), layer))
                        : figure);
    }

    public void moveLayer(int by) {
        int from = figures.layerIndex();
        edit(
                "Move layer",
                figure -> Math.min(from, from + by) >= 0
                                && Math.max(from, from + by) < figure.layers().size()
                        ? withLayersIfValid(figure, Lists.moved(figure.layers(), from, from + by))
                        : figure);
        figures.selectLayer(from + by);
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
        document.adjust(
                "Move grip",
                project -> project.changeSheet(
                        item.sheetName(),
                        sheet -> sheet.changeSprites(
                                List.of(item.sprite().key()),
                                (key, settings) ->
                                        settings.withGrip(new Grip.At(to)).withAngle(item.angle()))));
    }

    private void holdPicked() {
        Optional<Figure> figure = figures.figure().filter(shown -> options.inspector.get() == Inspector.FIGURE);
        selection
                .lead()
                .filter(lead -> figure.isPresent() && isItem(lead, figure.get()))
                .ifPresent(lead -> figures.itemIndex()
                        .ifPresentOrElse(
                                layer -> changeLayer(
                                        "Change item",
                                        layer,
                                        old -> figures.art()
                                                        .flatMap(art -> art.item(layer))
                                                        .equals(Optional.of(lead))
                                                ? old
                                                : old.withItem(
                                                        lead.sheetName(),
                                                        lead.sprite().key())),
                                () -> addItem(lead)));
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
            insert(
                    figures.figure().orElseThrow().layers().size(),
                    new Figure.Layer(item.sheetName(), item.sprite().key(), point, ""));
        });
    }

    private void insert(int place, Figure.Layer layer) {
        edit(
                "Add layer",
                figure -> figure.withLayers(Lists.inserted(
                        figure.layers(), Math.min(place, figure.layers().size()), layer)));
        figures.selectLayer(place);
    }

    /** The first layer gives the frames, so there must be one, and it cannot be an item. */
    private static Figure withLayersIfValid(Figure figure, List<Figure.Layer> layers) {
        return layers.isEmpty() || layers.get(0).isItem() ? figure : figure.withLayers(layers);
    }

    private void changeLayer(String label, int layer, UnaryOperator<Figure.Layer> change) {
        edit(
                label,
                figure -> layer < figure.layers().size()
                        ? figure.withLayers(Lists.replaced(
                                figure.layers(),
                                layer,
                                change.apply(figure.layers().get(layer))))
                        : figure);
    }

    private void edit(String label, UnaryOperator<Figure> change) {
        figures.figure()
                .ifPresent(current -> document.edit(
                        label,
                        project -> project.withFigures(project.figures().stream()
                                .map(figure -> figure.name().equals(current.name()) ? change.apply(figure) : figure)
                                .toList())));
    }
}
