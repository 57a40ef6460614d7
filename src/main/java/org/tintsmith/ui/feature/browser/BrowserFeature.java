package org.tintsmith.ui.feature.browser;

import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.ContextMenus;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.file.FileFeature;
import org.tintsmith.ui.feature.relink.RelinkFeature;
import org.tintsmith.ui.feature.slicing.SlicingFeature;
import org.tintsmith.ui.model.EditorModel;

/** The sheets and their sprites, on the left of the window. */
public final class BrowserFeature implements Feature {

    public final SpriteNamer namer;
    public final Action next;
    public final Action previous;
    public final Action selectAll;
    private final EditorModel model;
    private final SlicingFeature slicing;
    private final RelinkFeature relink;
    private final FileFeature file;

    public BrowserFeature(EditorModel model, SlicingFeature slicing, RelinkFeature relink, FileFeature file) {
        this.model = model;
        this.slicing = slicing;
        this.relink = relink;
        this.file = file;
        namer = new SpriteNamer(model.selection);
        next = onSprites("Next sprite", () -> model.filter.selectNeighbour(1))
                .icon(Icon.RIGHT)
                .key("N");
        previous = onSprites("Previous sprite", () -> model.filter.selectNeighbour(-1))
                .icon(Icon.LEFT)
                .key("Shift+N");
        selectAll = onSprites("Select all sprites", model.filter::selectAll)
                .icon(Icon.SELECT_ALL)
                .key("Shortcut+A");
    }

    @Override
    public void install(Workbench window) {
        BrowserPanel panel = new BrowserPanel(window, slicing, file);
        ContextMenus.install(panel.sprites(), () -> window.menus.build(MenuGroup.MenuName.THUMBNAIL));
        window.add(Workbench.Area.LEFT, panel);
        window.add(
                Workbench.Area.ABOVE_CANVAS,
                new SheetBanner(model.library, model.selection, file.locate, file.reload, relink));
        window.menus.add(
                MenuGroup.EDIT_SELECTION, selectAll, new Action("Find a sprite", panel::focusFilter).key("Shortcut+F"));
        window.menus.add(
                MenuGroup.SPRITE_SELECTION,
                next,
                previous,
                new Action("Next sheet", model.selection::showNextSheet)
                        .key("S")
                        .enabledWhen(() -> model.selection.entry().isPresent(), model.selection.changed()));
        window.menus.add(MenuGroup.THUMBNAIL_SELECTION, selectAll);
    }

    private Action onSprites(String label, Runnable effect) {
        return new Action(label, effect)
                .enabledWhen(() -> model.selection.lead().isPresent(), model.selection.changed());
    }
}
