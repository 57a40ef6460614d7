package org.tintsmith.ui.feature.sprite;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Checker;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.Run;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.PlacedSprite;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.canvas.Probe;
import org.tintsmith.ui.canvas.TexelGrid;
import org.tintsmith.ui.canvas.ViewActions;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.grip.GripController;
import org.tintsmith.ui.feature.grip.ShapeOverlays;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The lead sprite, large, with its overlays. */
final class SpriteScene implements CanvasScene {

    private static final int GHOST_OPACITY = 110;
    private static final int MAX_ONION_LAYERS = 32;
    private static final List<Overlay> BACK_TO_FRONT = List.of(
            Overlay.HANDLE_RULE,
            Overlay.BOUNDS,
            Overlay.QUADS,
            Overlay.SIDES,
            Overlay.EXPLANATION,
            Overlay.CENTROID,
            Overlay.HANDLE);

    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final Shapes shapes;
    private final ViewOptions options;
    private final Preview preview;
    private final GripController grips;
    private final Supplier<Node> playBar;
    private final ViewActions actions;
    private final Runnable repaint;
    private Optional<Run> hoveredRun = Optional.empty();

    SpriteScene(Workbench window, GripController grips, Supplier<Node> playBar) {
        selection = window.model.selection;
        presets = window.model.presets;
        shapes = window.model.shapes;
        options = window.model.options;
        preview = window.preview;
        this.grips = grips;
        this.playBar = playBar;
        actions = window.viewActions;
        repaint = window.canvas::repaint;
    }

    @Override
    public String label() {
        return "Sprite";
    }

    @Override
    public String id() {
        return "";
    }

    @Override
    public Node controls() {
        Node pin = actions.pin.iconButton();
        Node onionSkin = actions.onionSkin.iconButton();
        Signal.follow(
                () -> {
                    Widgets.show(pin, preview.playback().isPlayable());
                    Widgets.show(onionSkin, selection.sprites().size() > 1);
                },
                preview.playback().changed(),
                options.playing);
        return Widgets.row(
                playBar.get(),
                pin,
                onionSkin,
                Widgets.styled(actions.flash.button("Flash"), "flat"),
                Widgets.spacer(),
                Widgets.tip("Hold O for the original"));
    }

    @Override
    public boolean showsOneSprite() {
        return true;
    }

    @Override
    public Optional<PlacedSprite> overlaidSprite(Viewport view) {
        return selection.lead().filter(lead -> !options.playing.get()).map(lead -> new PlacedSprite(lead, view));
    }

    @Override
    public Optional<Rect> content() {
        return selection.lead().map(lead -> lead.sprite().bounds());
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        preview.playback().sprite().ifPresent(shown -> {
            Rect backed = options.checker.get()
                    ? view.toPixels(content().orElseThrow())
                    : pen.frame().bounds();
            Checker behind = options.backdrop().on(backed, TexelGrid.checkerSize(pen, view));
            if (options.inspector.get().has(Inspector.Trait.MARKS_POINTS) && !options.playing.get()) {
                behind.paint(pen.frame());
                paintNeighbours(pen.frame(), view, shown);
                Compositor.draw(pen.frame(), shown.sprite(), viewOf(shown, view), preview.tint(shown));
            } else {
                Compositor.draw(pen.frame(), behind, shown.sprite(), viewOf(shown, view), preview.tint(shown));
            }
            if (options.onionSkin.get()) {
                paintOnionSkin(pen.frame(), view, shown);
            }
        });
    }

    @Override
    public List<Rect> takeChangedAreas() {
        return List.of(
                options.playing.get() || options.onionSkin.get()
                        ? ALL
                        : content().orElse(ALL));
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        preview.playback().sprite().ifPresent(shown -> {
            Viewport own = viewOf(shown, view);
            if (options.texelGrid.get()) {
                TexelGrid.draw(pen, own, shown.sprite().bounds());
            }
            if (!options.showOriginal.get() && shapes.isReady(shown)) {

                ShapeOverlays overlays = new ShapeOverlays(pen, own, shown, runs(shown));
                BACK_TO_FRONT.stream()
                        .filter(overlay ->
                                shows(overlay) && !options.inspector.get().has(Inspector.Trait.MARKS_POINTS))
                        .forEach(overlays::draw);
                hoveredRun.filter(overlays.runs()::contains).ifPresent(overlays::highlight);
            }
        });
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        grips.nudge(step, shift);
    }

    @Override
    public Optional<Probe> probe(Pointer pointer) {
        return preview.playback()
                .sprite()
                .flatMap(shown -> preview.probe(
                        new PlacedSprite(shown, viewOf(shown, pointer.view())), pointer, presets.shown()));
    }

    @Override
    public String hover(Optional<Pointer> pointer) {
        Optional<Run> run = pointer.filter(at -> shows(Overlay.QUADS))
                .flatMap(at -> selection.lead().flatMap(lead -> ShapeOverlays.runAt(runs(lead), at)));
        if (!run.equals(hoveredRun)) {
            hoveredRun = run;
            repaint.run();
        }
        return run.map(quad -> "Quad facing " + quad.facing().name().toLowerCase(Locale.ROOT) + ", "
                        + Words.count(quad.length(), "texel") + " long, shade "
                        + Words.number(quad.facing().shade()))
                .orElse("");
    }

    private boolean shows(Overlay overlay) {
        return options.shows(overlay).get();
    }

    private List<Run> runs(OpenSprite sprite) {
        return shows(Overlay.SIDES) || shows(Overlay.QUADS)
                ? shapes.solidOf(sprite).map(Shapes.Solid::runs).orElse(List.of())
                : List.of();
    }

    private Viewport viewOf(OpenSprite shown, Viewport view) {
        return options.pinnedAtGrips.get() ? alignedOnGrip(shown, view) : view;
    }

    /** The view in which this sprite's grip lies on the lead's. */
    private Viewport alignedOnGrip(OpenSprite other, Viewport view) {
        return shapes.measuredLead()
                .filter(lead -> shapes.isReady(other))
                .map(lead -> view.at(
                        lead.gripPoint().x() - other.gripPoint().x(),
                        lead.gripPoint().y() - other.gripPoint().y()))
                .orElse(view);
    }

    private void paintOnionSkin(PixelBuffer frame, Viewport view, OpenSprite shown) {
        List<Sprite> others = selection.sprites().stream()
                .filter(sprite -> !sprite.equals(shown.sprite()))
                .limit(MAX_ONION_LAYERS)
                .toList();
        int opacity = Math.max(24, 220 / (others.size() + 1));
        others.stream()
                .map(shown.owner()::open)
                .forEach(other -> Compositor.draw(
                        frame,
                        other.sprite(),
                        alignedOnGrip(other, view),
                        preview.tint(other).withRecolor(recolor -> recolor.faded(opacity))));
    }

    /** Ghosts of the frames before and after, in warm and cool, to place a point against. */
    private void paintNeighbours(PixelBuffer frame, Viewport view, OpenSprite shown) {
        for (int side : new int[] {-1, 1}) {
            Recolor ghost = Recolor.of(
                            Preset.of("ghost", Tint.mix(Rgb.of(side < 0 ? Inks.EARLIER : Inks.LATER), 160)),
                            SheetMode.ART)
                    .faded(GHOST_OPACITY);
            shown.neighbour(side).ifPresent(other -> Compositor.draw(frame, other.sprite(), view, ghost));
        }
    }
}
