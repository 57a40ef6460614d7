package org.tintsmith.project.edit;

import java.util.List;
import java.util.function.UnaryOperator;
import org.tintsmith.project.Figure;
import org.tintsmith.project.Project;
import org.tintsmith.support.Lists;
import org.tintsmith.support.UniqueNames;

/** The edits of a project's figures and their layers. */
public final class FigureEdits {
    private FigureEdits() {}

    /** One layer of one figure, counted from the back. */
    public record LayerPlace(String figure, int index) {}

    /** Adds a figure of this sheet's frames at the end. It is named after the sheet, and numbered if that name is taken. */
    public static Project add(Project project, String sheet, int pad) {
        String name =
                UniqueNames.beside(project.figures().stream().map(Figure::name), sheet.isBlank() ? "figure" : sheet);
        return project.withFigures(Lists.appended(
                project.figures(), new Figure(name, allowedPad(pad), List.of(Figure.Layer.ofFrames(sheet)))));
    }

    public static Project remove(Project project, String name) {
        return project.withFigures(project.figures().stream()
                .filter(figure -> !figure.name().equals(name))
                .toList());
    }

    /** Outputs follow the rename. */
    public static Project rename(Project project, String from, String to) {
        Names.checkRename("figure", from, to, project.figures().stream().map(Figure::name));
        return change(project, from, figure -> figure.withName(to))
                .withOutputs(project.outputs().stream()
                        .map(output -> from.equals(output.settings().figure())
                                ? output.change(settings -> settings.withFigure(to))
                                : output)
                        .toList());
    }

    /** Sets the nearest padding that is allowed. */
    public static Project setPad(Project project, String name, double texels) {
        return change(project, name, figure -> figure.withPad(allowedPad(texels)));
    }

    public static Project setCleanTurns(Project project, String name, boolean clean) {
        return change(project, name, figure -> figure.withCleanTurns(clean));
    }

    /** Adds a layer at {@link #placeFor}. */
    public static Project addLayer(Project project, String name, Figure.Layer layer) {
        return change(
                project,
                name,
                figure -> figure.withLayers(Lists.inserted(figure.layers(), placeFor(figure, layer), layer)));
    }

    /** Where a new layer goes: an item in front, and a sheet of frames behind the items. */
    public static int placeFor(Figure figure, Figure.Layer layer) {
        return (int) figure.layers().stream()
                .takeWhile(other -> layer.isItem() || !other.isItem())
                .count();
    }

    public static Project changeLayer(Project project, LayerPlace place, UnaryOperator<Figure.Layer> change) {
        return changeLayers(
                project, place, layers -> Lists.replaced(layers, place.index, change.apply(layers.get(place.index))));
    }

    /** Does nothing if no sheet of frames would be left at the back. */
    public static Project removeLayer(Project project, LayerPlace place) {
        return changeLayers(project, place, layers -> Lists.removed(layers, place.index));
    }

    /** Does nothing past either end, or if an item would come to the back. */
    public static Project moveLayer(Project project, LayerPlace place, int by) {
        int to = place.index + by;
        return changeLayers(
                project,
                place,
                layers -> to < 0 || to >= layers.size() ? layers : Lists.moved(layers, place.index, to));
    }

    private static Project changeLayers(Project project, LayerPlace place, UnaryOperator<List<Figure.Layer>> change) {
        return change(project, place.figure, figure -> {
            if (place.index < 0 || place.index >= figure.layers().size()) {
                return figure;
            }
            List<Figure.Layer> layers = change.apply(figure.layers());
            return Figure.startsWithFrames(layers) ? figure.withLayers(layers) : figure;
        });
    }

    private static Project change(Project project, String name, UnaryOperator<Figure> change) {
        return project.withFigures(project.figures().stream()
                .map(figure -> figure.name().equals(name) ? change.apply(figure) : figure)
                .toList());
    }

    private static int allowedPad(double texels) {
        return (int) Math.max(0, Math.min(Figure.MAX_PAD, Math.round(texels)));
    }
}
