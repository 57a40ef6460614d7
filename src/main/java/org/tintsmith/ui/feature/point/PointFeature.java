package org.tintsmith.ui.feature.point;

import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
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
    public final PointReview review;
    private final BrowserFeature browser;

    public PointFeature(EditorModel model, BrowserFeature browser) {
        this.browser = browser;
        points = new PointController(model.document, model.jobs, model.selection);
        review = new PointReview(model, points);
    }

    @Override
    public void install(Workbench window) {
        window.addPanel(PANEL, () -> new PointsPanel(window.model.selection, points, review, browser));
        window.addTool(new PointTool(window.model.options, points));
        // K is also the key of the review of grips, and a menu can give a key to one item only.
        window.stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (review.isOn()
                    && KeyCombination.valueOf("K").match(event)
                    && !(event.getTarget() instanceof TextInputControl)) {
                review.keep();
                event.consume();
            }
        });
        Signal.onChange(window.canvas::repaint, points.name());
    }
}
