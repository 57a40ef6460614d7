package org.tintsmith.ui.feature.point;

import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.browser.BrowserFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;

/** Named points on sprites. */
public final class PointFeature implements Feature {

    static final Inspector PANEL = new Inspector("Points", Inspector.Trait.MARKS_POINTS);

    public final PointController points;
    private final BrowserFeature browser;

    public PointFeature(EditorModel model, BrowserFeature browser) {
        this.browser = browser;
        points = new PointController(model.document, model.jobs, model.selection);
    }

    @Override
    public void install(Workbench window) {
        window.addPanel(PANEL, () -> new PointsPanel(window.model.selection, points, browser));
        window.addTool(new PointTool(window.model.options, points));
        Signal.onChange(window.canvas::repaint, points.name());
    }
}
