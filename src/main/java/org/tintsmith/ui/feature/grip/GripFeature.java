package org.tintsmith.ui.feature.grip;

import java.util.List;
import java.util.function.Function;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Pen;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Panel;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.browser.BrowserFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Signal;

/** Grips, their review, and the overlays that show a shape. */
public final class GripFeature implements Feature {

    public static final Inspector PANEL =
            new Inspector("Grip", Inspector.Trait.ALWAYS_OFFERED, Inspector.Trait.MARKS_GRIPS);

    public final GripController grips;
    public final GripReview review;
    private final BrowserFeature browser;
    private final KnownGrips known;
    private Function<Pen, Rect> dragInset = pen -> Rect.EMPTY;

    public GripFeature(EditorModel model, BrowserFeature browser) {
        this.browser = browser;
        grips = new GripController(model.document, model.jobs, model.selection);
        known = new KnownGrips(model.jobs, model.selection);
        review = new GripReview(model.document, model.jobs, model.selection, model.filter, model.options, grips, known);
    }

    @Override
    public void install(Workbench window) {
        EditorModel model = window.model;
        GripActions actions = new GripActions(model.selection, grips, review);
        Panel<ShapePanel> panel = window.addPanel(PANEL, () -> new ShapePanel(model, grips, review, actions, browser));
        SheetMarks marks = new SheetMarks(known, model.options);
        Signal.onChange(
                () -> window.canvas.scene().overlaidSheet().ifPresent(sheet -> window.canvas.repaintArt()),
                known.arrived());
        window.addTool(new GripTool(model, grips, marks, pen -> dragInset.apply(pen)));
        window.add(Workbench.Area.BELOW_PANEL, OverlayList.basic(model.selection, model.shapes, model.options));

        Action rename = new Action("Rename sprites", () -> panel.show().startRenaming()).key("Shift+F2");
        window.menus.add(MenuGroup.EDIT_CLIPBOARD, actions.copy, actions.paste);
        window.menus.add(MenuGroup.SPRITE_SELECTION, rename);
        window.menus.addSubmenu(MenuGroup.SPRITE_GRIP, "Set grip", List.of(actions.rules));
        window.menus.addSubmenu(MenuGroup.SPRITE_GRIP, "Nudge grip", List.of(actions.nudges));
        window.menus.add(MenuGroup.SPRITE_GRIP, actions.swap, actions.reset);
        window.menus.add(MenuGroup.SPRITE_REVIEW, actions.review, actions.accept);
        window.menus.add(MenuGroup.THUMBNAIL_GRIP, rename, actions.copy, actions.paste, actions.swap, actions.reset);
    }

    /** Sets what is drawn over the canvas while a grip is dragged. It returns the pixels that it covered. */
    public void setDragInset(Function<Pen, Rect> inset) {
        dragInset = inset;
    }
}
