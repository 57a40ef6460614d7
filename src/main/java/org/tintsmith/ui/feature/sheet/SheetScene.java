package org.tintsmith.ui.feature.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Checker;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.PageLayout;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Reduction;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Page;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.Cached;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.PlacedSprite;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.canvas.Probe;
import org.tintsmith.ui.canvas.TexelGrid;
import org.tintsmith.ui.canvas.ViewActions;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteFilter;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.Tinting;
import org.tintsmith.ui.model.ViewOptions;

/** The whole sheet under the current preset, with its slices while it is being cut. */
final class SheetScene implements CanvasScene {
    /** Slices smaller than this on screen would hide the art, and are not outlined. */
    private static final int MIN_SLICE_PIXELS = 5;

    private static final int MAX_OUTLINED = 2000;

    /** All that can change the picture with no change of the sheet or the view. */
    private record Moment(Recipe recipe, PartRules parts, int part, int flashStrength, Optional<Sprite> playing) {}

    private final SpriteSelection selection;
    private final SpriteFilter filter;
    private final PresetSelection presets;
    private final PartSelection parts;
    private final ViewOptions options;
    private final Tinting tinting;
    private final Preview preview;
    private final Computed<Sheet, PageLayout> layouts;

    private final Supplier<Node> playBar;
    private final ViewActions actions;
    private final Runnable repaint;
    private final Computed<Reduction.Source, Reduction> reductions;
    private Recolor lastColors = Recolor.IDENTITY;
    private Optional<Moment> painted = Optional.empty();
    private Optional<Rect> marquee = Optional.empty();
    private boolean cameForSlicing;

    SheetScene(Workbench window, Supplier<Node> playBar) {
        tinting = window.model.tinting;
        this.playBar = playBar;
        actions = window.viewActions;
        repaint = window.canvas::repaint;
        selection = window.model.selection;
        filter = window.model.filter;
        presets = window.model.presets;
        parts = window.model.parts;
        options = window.model.options;
        preview = window.preview;
        layouts = new Computed<>(window.model.jobs, sheet -> PageLayout.of(sheet.pages()), () -> {});
        reductions = new Computed<>(window.model.jobs, Reduction::new, () -> {});
        Signal.onChange(repaint, tinting.pageFitted());
        Signal.onChange(this::showWhileSlicing, options.slicing);
    }

    @Override
    public String label() {
        return "Sheet";
    }

    @Override
    public String id() {
        return SheetFeature.VIEW;
    }

    @Override
    public Node controls() {
        return Widgets.row(
                playBar.get(),
                Widgets.styled(actions.flash.button("Flash"), "flat"),
                Widgets.spacer(),
                Widgets.tip("Drag over cells to make an animation"));
    }

    @Override
    public Optional<Rect> content() {
        return sheet().map(sheet -> layout(sheet).bounds());
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        List<Page> shown = new ArrayList<>();
        forVisiblePages(
                pen,
                view,
                (index, place) -> shown.add(sheet().orElseThrow().pages().get(index)));
        boolean fitsCache =
                shown.stream().mapToLong(page -> page.bounds().area()).sum() * Integer.BYTES <= Cached.BUDGET / 2;
        forVisiblePages(pen, view, (index, place) -> {
            OpenSheet open = selection.paintedSheet().orElseThrow();
            Page page = open.sheet().pages().get(index);
            Viewport at = view.at(place.x(), place.y());
            Checker behind = options.backdrop().on(view.toPixels(place), TexelGrid.checkerSize(pen, view));
            Runnable whole = () -> {
                Tinted tinted = tint(open, index);
                if (shown.size() == 1 && page.isKept()) {
                    drawReduced(pen.frame(), behind, at, tinted);
                } else {
                    Compositor.draw(pen.frame(), behind, at, tinted);
                }
            };
            if (!((page.isKept() || fitsCache || shown.size() == 1)
                    && tinting.pages().attempt(whole))) {
                tinting.pages()
                        .miniature(open.sheet(), page, false)
                        .ifPresentOrElse(
                                small -> Compositor.draw(
                                        pen.frame(),
                                        behind,
                                        small.in(at),
                                        tint(small.pixels(), Optional::empty).then(tinting.toScreen(small.profile()))),
                                () -> behind.paint(pen.frame()));
            }
        });
    }

    /** Until the reduction of this view is ready, the picture itself is read. */
    private void drawReduced(PixelBuffer frame, Checker behind, Viewport at, Tinted tinted) {
        lastColors = tinted.recolor();
        Reduction.Source.of(tinted.source(), at, frame.bounds())
                .flatMap(wanted -> reductions.get(wanted, false))
                .ifPresentOrElse(
                        reduction -> reduction.draw(frame, behind, tinted.recolor()),
                        () -> Compositor.draw(frame, behind, at, tinted));
    }

    private Tinted tint(OpenSheet open, int index) {
        Page page = open.sheet().pages().get(index);
        return tinting.onScreen(
                page,
                tint(
                        page.pixels(),
                        () -> tinting.shades(open, index, presets.shown().usesFit())));
    }

    private Tinted tint(PixelBuffer pixels, Supplier<Optional<ShadeMap>> shades) {
        return options.slicing.get()
                ? tinting.tint(pixels, Optional::empty, Recipe.ORIGINAL)
                : preview.tint(pixels, shades);
    }

    @Override
    public boolean tracksEdits() {
        return true;
    }

    @Override
    public List<Rect> takeChangedAreas() {
        Optional<Moment> before = painted;
        Moment now = new Moment(
                presets.shown(),
                parts.rules(),
                parts.index(),
                preview.flashStrength(),
                preview.playback().sprite().map(OpenSprite::sprite));
        painted = Optional.of(now);
        if (before.filter(last -> last.playing.equals(now.playing)).isEmpty()) {
            // The box around the playing frame reaches past the sheet's edge.
            return List.of(ALL);
        }
        return painted.equals(before) || awaitsFit()
                ? List.of()
                : List.of(content().orElse(ALL));
    }

    /** A page that is fitted in the background keeps its colours until the new ones arrive. Asking starts on those. */
    private boolean awaitsFit() {
        return presets.shown().usesFit()
                && selection
                        .paintedSheet()
                        .filter(open -> open.sheet().pages().size() == 1
                                && open.sheet().pages().get(0).isKept())
                        .filter(open -> tint(open, 0).recolor().equals(lastColors))
                        .isPresent();
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        if (options.texelGrid.get()) {
            forVisiblePages(pen, view, (page, place) -> TexelGrid.draw(pen, view, place));
        }
        sheet().ifPresent(sheet -> {
            PageLayout layout = layout(sheet);
            if (options.slicing.get()) {
                sheet.sprites().stream()
                        .map(sprite -> view.toPixels(layout.placeOf(sprite)))
                        .filter(slice -> Math.min(slice.width(), slice.height()) >= MIN_SLICE_PIXELS)
                        // Neighbours share one line, so that the lines hide as little as they can.
                        .map(slice -> new Rect(slice.x(), slice.y(), slice.width() + 1, slice.height() + 1))
                        .forEach(slice -> pen.outline(slice, 1, Inks.SLICES));
            }
            if (selection.sprites().size() <= MAX_OUTLINED) {
                selection
                        .sprites()
                        .forEach(sprite ->
                                pen.outline(view.toPixels(layout.placeOf(sprite)), pen.pixels(1), Inks.SELECTION));
            }
            preview.playback()
                    .sprite()
                    .ifPresent(shown -> pen.box(view.toPixels(layout.placeOf(shown.sprite())), 2, Inks.SELECTION));
            marquee.ifPresent(area -> pen.dashedBox(view.toPixels(area), Inks.BOUNDS));
        });
    }

    /** A drag that starts on a sprite selects those that it touches, empty cells aside. Elsewhere it pans. */
    @Override
    public Optional<Drag> press(Pointer from) {
        return storedAt(from).map(first -> {
            click(from);
            List<Sprite> kept = from.shortcut() || from.shift() ? selection.sprites() : List.of();
            Drag drag = to -> sheet().ifPresent(sheet -> {
                Rect area = texelAt(from).union(texelAt(to));
                PageLayout layout = layout(sheet);
                marquee = Optional.of(area);
                selection.select(
                        Stream.concat(
                                        kept.stream(),
                                        filter.shown().stream()
                                                .filter(sprite -> !layout.placeOf(sprite)
                                                        .intersection(area)
                                                        .isEmpty()))
                                .toList(),
                        first);
                repaint.run();
            });
            return drag.andFinally(() -> marquee = Optional.empty());
        });
    }

    @Override
    public void click(Pointer pointer) {
        storedAt(pointer).ifPresent(sprite -> {
            if (pointer.shortcut()) {
                filter.toggle(sprite);
            } else {
                filter.moveTo(sprite, pointer.shift());
            }
        });
    }

    private static Rect texelAt(Pointer pointer) {
        return new Rect(pointer.texels().texel().x(), pointer.texels().texel().y(), 1, 1);
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        int columns = sheet().map(Sheet::columns).orElse(1);
        selection
                .lead()
                .flatMap(lead -> lead.neighbour(step.x() + step.y() * columns))
                .ifPresent(next -> filter.moveTo(next.sprite(), shift));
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
                        String part = spriteAt(pointer)
                                .map(placed -> tinting.partAt(
                                        placed.sprite(),
                                        placed.texelsAt(pointer).texel()))
                                .orElse(Part.NONE);
                        return preview.probe(
                                texel,
                                sheet.pages().get(page).pixels().get(texel.x(), texel.y()),
                                part,
                                storedAt(pointer)
                                        .flatMap(sprite -> selection.sheet().map(open -> open.open(sprite))),
                                presets.shown());
                    });
        });
    }

    @Override
    public String hover(Optional<Pointer> pointer) {
        return pointer.flatMap(this::storedAt)
                .flatMap(sprite -> selection
                        .sheet()
                        .map(open -> "Sprite " + open.open(sprite).name()))
                .orElse("");
    }

    @Override
    public Optional<PageLayout> overlaidSheet() {
        Inspector panel = options.inspector.get();
        boolean bare = options.slicing.get()
                || options.showOriginal.get()
                || panel.has(Inspector.Trait.HIGHLIGHTS_PART)
                || panel.has(Inspector.Trait.MARKS_POINTS);
        return sheet().filter(sheet -> !bare).map(this::layout);
    }

    @Override
    public Optional<PlacedSprite> spriteAt(Pointer pointer) {
        return selection
                .sheet()
                .flatMap(open -> storedAt(pointer)
                        .filter(sprite -> sprite.frame().turn() == Turn.NONE)
                        .map(sprite -> {
                            Rect place = layout(open.sheet()).placeOf(sprite);
                            Texel offset = sprite.frame().offset();
                            return new PlacedSprite(
                                    open.open(sprite),
                                    pointer.view().at(place.x() - offset.x(), place.y() - offset.y()));
                        }));
    }

    private Optional<Sprite> storedAt(Pointer pointer) {
        Texel at = pointer.texels().texel();
        return sheet().flatMap(sheet -> {
            PageLayout layout = layout(sheet);
            return sheet.sprites().stream()
                    .filter(sprite -> layout.placeOf(sprite).contains(at.x(), at.y()))
                    .findFirst();
        });
    }

    private void forVisiblePages(Pen pen, Viewport view, BiConsumer<Integer, Rect> visitor) {
        Rect visible = view.toTexels(pen.frame().bounds());
        sheet().ifPresent(sheet -> {
            List<Rect> places = layout(sheet).places();
            for (int page = 0; page < places.size(); page++) {
                if (!places.get(page).intersection(visible).isEmpty()) {
                    visitor.accept(page, places.get(page));
                }
            }
        });
    }

    private Optional<Sheet> sheet() {
        return selection.sheet().map(OpenSheet::sheet);
    }

    private PageLayout layout(Sheet sheet) {
        return layouts.get(sheet, true).orElseThrow();
    }

    /** Afterwards the first view shows the new sprites. The view before may have suited only another sheet. */
    private void showWhileSlicing() {
        if (options.slicing.get()) {
            cameForSlicing = !options.mode.get().equals(id());
            options.mode.set(id());
        } else if (cameForSlicing && options.mode.get().equals(id())) {
            options.mode.set("");
        }
    }
}
