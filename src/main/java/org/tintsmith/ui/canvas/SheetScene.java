package org.tintsmith.ui.canvas;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.PageLayout;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.EditorModel;

/** The whole sheet under the current preset, with its slices while it is being cut. */
final class SheetScene implements CanvasScene {
    /** Slices smaller than this on screen would hide the art, and are not outlined. */
    private static final int MIN_SLICE_PIXELS = 5;

    private static final int MAX_OUTLINED = 2000;

    private final EditorModel model;
    private final Preview preview;
    private final Computed<Sheet, PageLayout> layouts;

    SheetScene(EditorModel model, Preview preview) {
        this.model = model;
        this.preview = preview;
        layouts = new Computed<>(model.jobs, sheet -> PageLayout.of(sheet.pages()), () -> {});
    }

    @Override
    public Optional<Rect> content() {
        return sheet().map(sheet -> layout(sheet).bounds());
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        Recolor recolor = preview.recolor();
        forVisiblePages(pen, view, (page, place) -> {
            model.view.backdrop().paint(pen.frame(), view.toPixels(place), SpriteScene.checkerSize(pen, view));
            Compositor.draw(pen.frame(), page.pixels(), view.at(place.x(), place.y()), recolor);
        });
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        if (model.view.texelGrid.get()) {
            forVisiblePages(pen, view, (page, place) -> TexelGrid.draw(pen, view, place));
        }
        sheet().ifPresent(sheet -> {
            PageLayout layout = layout(sheet);
            if (model.view.slicing.get()) {
                sheet.sprites().stream()
                        .map(sprite -> view.toPixels(layout.placeOf(sprite)))
                        .filter(slice -> Math.min(slice.width(), slice.height()) >= MIN_SLICE_PIXELS)
                        .forEach(slice -> pen.outline(slice, 1, Inks.SLICES));
            }
            if (model.sprites.sprites().size() <= MAX_OUTLINED) {
                model.sprites
                        .sprites()
                        .forEach(sprite ->
                                pen.outline(view.toPixels(layout.placeOf(sprite)), pen.pixels(1), Inks.SELECTION));
            }
            model.sprites
                    .lead()
                    .ifPresent(lead -> pen.box(view.toPixels(layout.placeOf(lead.sprite())), 2, Inks.SELECTION));
        });
    }

    @Override
    public void click(Pointer pointer) {
        spriteAt(pointer)
                .ifPresent(pointer.shortcut() || pointer.shift() ? model.sprites::toggle : model.sprites::selectOnly);
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        int columns = sheet().map(sheet -> sheet.slicing() instanceof Slicing.Grid grid
                        ? grid.columns(sheet.pages().get(0).pixels().width())
                        : 1)
                .orElse(1);
        model.filter.neighbour(step.x() + step.y() * columns).ifPresent(model.sprites::selectOnly);
    }

    @Override
    public Optional<Probe> probe(Pointer pointer) {
        Texel at = pointer.texels().texel();
        return sheet().flatMap(sheet -> {
            List<Rect> places = layout(sheet).places();
            return IntStream.range(0, places.size())
                    .filter(page -> places.get(page).contains(at.x(), at.y()))
                    .boxed()
                    .findFirst()
                    .map(page -> {
                        Texel texel = new Texel(
                                at.x() - places.get(page).x(),
                                at.y() - places.get(page).y());
                        return new Probe(
                                texel,
                                sheet.pages().get(page).pixels().get(texel.x(), texel.y()),
                                model.presets.preset());
                    });
        });
    }

    @Override
    public String hover(Optional<Pointer> pointer) {
        return pointer.flatMap(this::spriteAt)
                .flatMap(sprite -> model.sprites
                        .sheet()
                        .map(open -> "Sprite " + open.open(sprite).name()))
                .orElse("");
    }

    private Optional<Sprite> spriteAt(Pointer pointer) {
        Texel at = pointer.texels().texel();
        return sheet().flatMap(sheet -> {
            PageLayout layout = layout(sheet);
            return sheet.sprites().stream()
                    .filter(sprite -> layout.placeOf(sprite).contains(at.x(), at.y()))
                    .findFirst();
        });
    }

    private void forVisiblePages(Pen pen, Viewport view, BiConsumer<Page, Rect> visitor) {
        Rect visible = view.toTexels(pen.frame().bounds());
        sheet().ifPresent(sheet -> {
            List<Rect> places = layout(sheet).places();
            for (int page = 0; page < places.size(); page++) {
                if (!places.get(page).intersection(visible).isEmpty()) {
                    visitor.accept(sheet.pages().get(page), places.get(page));
                }
            }
        });
    }

    private Optional<Sheet> sheet() {
        return model.sprites.sheet().map(OpenSheet::sheet);
    }

    private PageLayout layout(Sheet sheet) {
        return layouts.get(sheet, true).orElseThrow();
    }
}
