package org.tintsmith.ui.feature.figure;

import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.point.PointController;
import org.tintsmith.ui.feature.point.PointFeature;
import org.tintsmith.ui.feature.point.PointReview;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;

/** Figures: layers of sprites that walk together and hold items. */
public final class FigureFeature implements Feature {

    static final Inspector PANEL =
            new Inspector("Figure", Inspector.Trait.MARKS_POINTS, Inspector.Trait.EDITS_BY_SELECTION);

    public final FigureController figures;
    private final PointController points;
    private final PointReview review;

    public FigureFeature(EditorModel model, PointFeature point) {
        points = point.points;
        review = point.review;
        figures = new FigureController(
                model.document, model.library, model.selection, model.figures, model.options, points);
    }

    @Override
    public void install(Workbench window) {
        EditorModel model = window.model;
        window.addPanel(
                PANEL, () -> new FigurePanel(model.document, model.figures, model.presets, figures, points, review));
        window.addView(new FigureScene(window, figures, points));
        Signal.onChange(window.canvas::repaintArt, model.figures.changed());
    }
}
