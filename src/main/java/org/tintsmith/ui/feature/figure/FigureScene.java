package org.tintsmith.ui.feature.figure;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Checker;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sheet;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.HeldGesture;
import org.tintsmith.ui.canvas.Knob;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.canvas.Snap;
import org.tintsmith.ui.canvas.TexelGrid;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Keys;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.point.PointController;
import org.tintsmith.ui.feature.point.PointMarks;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.FigureSelection;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Pages;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** The current figure, large. A drag moves the point that holds its item, or with Ctrl or Cmd the item's own grip. */
final class FigureScene implements CanvasScene {
    /** Past this many texels, putting a frame together at each repaint would hold up the window. */
    private static final int QUICK_AREA = 256 * 256;

    /** So would turning an item of more texels than this. */
    private static final int QUICK_ITEM_AREA = 128 * 128;

    private record Shown(FigureArt art, OpenSprite frame) {}

    private final FigureSelection figures;
    private final Shapes shapes;
    private final ViewOptions options;
    private final Preview preview;
    private final FigureController controller;
    private final PointController points;
    private final FingerBrush fingers;
    private final Action play;
    private final Pages pages;
    private final HeldGesture stepping;
    private final Computed<Shown, PixelBuffer> pictures;
    private Rect painted = ALL;

    FigureScene(Workbench window, FigureController controller, PointController points) {
        figures = window.model.figures;
        shapes = window.model.shapes;
        options = window.model.options;
        preview = window.preview;
        this.controller = controller;
        this.points = points;
        fingers = new FingerBrush(figures, points);
        Signal.onChange(window.canvas::repaint, fingers.switched());
        play = window.viewActions.play;
        pages = window.model.library.pages();
        stepping = new HeldGesture(pages);
        pictures = new Computed<>(window.model.jobs, shown -> shown.art.draw(shown.frame), window.canvas::repaint);
    }

    @Override
    public String label() {
        return "Figure";
    }

    @Override
    public String caption(Preview shown) {
        return content().isPresent() ? "Showing each layer in its own preset" : "";
    }

    @Override
    public Optional<Inspector> inspector() {
        return Optional.of(FigureFeature.PANEL);
    }

    @Override
    public Node controls() {
        Label frame = Widgets.caption("");
        Signal.follow(
                () -> pages.attempt(() -> frame.setText(figures.frame()
                        .map(shown -> (shown.owner()
                                                .animationAround(shown.sprite())
                                                .name() + "  frame " + shown.label())
                                .strip())
                        .orElse(""))),
                figures.changed(),
                pages.arrived());
        Label tip = Widgets.tip("");
        Signal.follow(
                () -> tip.setText(
                        fingers.isOn()
                                ? "Paint the fingers. Start inside them to erase"
                                : figures.itemIndex().isEmpty()
                                        ? ""
                                        : "Drag the item into the hand. " + Keys.SHORTCUT + "+drag moves its grip"),
                fingers.switched(),
                figures.changed());
        HBox bar = Widgets.row(
                play.iconButton(),
                new HBox(
                        step("Previous frame", Icon.LEFT, -1, 0),
                        step("Next frame", Icon.RIGHT, 1, 0),
                        step("Row above", Icon.UP, 0, -1),
                        step("Row below", Icon.DOWN, 0, 1)),
                frame,
                Widgets.spacer(),
                tip,
                fingers.controls());
        Signal.follow(() -> bar.setVisible(figures.figure().isPresent()), figures.changed());
        return bar;
    }

    @Override
    public Optional<Rect> content() {
        return still().map(shown -> shown.art.boundsOf(shown.frame.sprite()));
    }

    /** A frame's own padding is its border. */
    @Override
    public Viewport fit(Rect content, Rect frame, double scale) {
        return Viewport.fitting(content, frame);
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        still().map(this::atThisMoment).ifPresent(shown -> {
            Rect bounds = shown.art.boundsOf(shown.frame.sprite());
            Checker behind = options.backdrop().on(view.toPixels(bounds), TexelGrid.checkerSize(pen, view));
            boolean quick = bounds.area() <= QUICK_AREA
                    && IntStream.range(0, shown.art.figure().layers().size())
                            .allMatch(layer -> shown.art
                                    .item(layer)
                                    .map(FigureScene::isQuick)
                                    .orElse(true));
            pictures.get(shown, quick)
                    .or(pictures::latest)
                    .ifPresentOrElse(
                            picture -> Compositor.draw(
                                    pen.frame(),
                                    behind,
                                    view,
                                    preview.plain(shown.frame.sprite().page(), picture)),
                            () -> behind.paint(pen.frame()));
        });
    }

    /** No markers are drawn during playback, so only the frames' area changes. Frames may differ in size. */
    @Override
    public List<Rect> takeChangedAreas() {
        Rect before = painted;
        painted = still().map(this::atThisMoment)
                .map(shown -> shown.art.boundsOf(shown.frame.sprite()))
                .filter(bounds -> options.playing.get() && bounds.area() <= QUICK_AREA)
                .orElse(ALL);
        return List.of(painted.union(before));
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        still().filter(shown -> !options.playing.get()).ifPresent(shown -> {
            if (fingers.isOn()) {
                fingers.decorate(pen, shown.frame, inFrame(shown, view));
            } else {
                pointName()
                        .map(shown.frame.points()::get)
                        .ifPresent(
                                point -> PointMarks.draw(pen, inFrame(shown, view), point, drawnAngle(shown, point)));
            }
        });
    }

    /** A press stops the walk on the frame that is showing, since that is the one that the artist means. */
    @Override
    public Optional<Drag> press(Pointer from) {
        Optional<Shown> under =
                still().map(this::atThisMoment).filter(shown -> pointName().isPresent());
        return under.flatMap(shown -> {
            String name = pointName().orElseThrow();
            Optional<NamedPoint> point =
                    Optional.ofNullable(shown.frame.points().get(name));
            Viewport view = inFrame(shown, from.view());
            Optional<Knob> knob = point.flatMap(own -> PointMarks.knob(own, drawnAngle(shown, own), view, from.scale()))
                    .filter(own -> own.isOnKnob(from));
            Texel texel = from.texels().texel();
            if (knob.isEmpty() && !shown.art.boundsOf(shown.frame.sprite()).contains(texel.x(), texel.y())) {
                return Optional.empty();
            }
            options.playing.set(false);
            figures.showFrame(shown.frame.sprite());
            if (fingers.isOn()) {
                return fingers.press(shown.frame, view, from);
            }
            if (from.shortcut() || from.alt()) {
                return dragGrip(shown, from);
            }
            Point start = point.map(NamedPoint::at).orElse(view.toTexels(from.pixel()));
            Drag move = to -> points.adjust(
                    shown.frame,
                    name,
                    old -> old.withAt(Snap.point(
                            start.plus(moved(from, to).x(), moved(from, to).y()), to.shift())));
            boolean isFirst = shown.frame.owner().sprites().stream()
                    .noneMatch(frame -> frame.points().containsKey(name));
            if (point.isEmpty()) {
                move.moveTo(from);
            }
            return Optional.of(knob.map(
                            own -> own.turning(angle -> points.adjust(shown.frame, name, old -> old.withAngle(angle))))
                    .orElse(move)
                    .andFinally(() -> {
                        if (isFirst) {
                            points.follow(shown.frame.owner(), name);
                        } else {
                            points.finish(shown.frame.owner(), name);
                        }
                    }));
        });
    }

    @Override
    public void readPressedArt() {
        still().map(this::atThisMoment).ifPresent(shown -> shown.frame.sprite().pixels());
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        stepping.start(() -> frameAt(step), () -> frameAt(step).ifPresent(figures::showFrame));
    }

    /** Telling which cells are empty reads their pixels. */
    private Optional<Sprite> frameAt(Texel step) {
        return figures.frame().map(frame -> {
            Sheet sheet = frame.owner().sheet();
            List<Integer> loop = frame.owner().animationAround(frame.sprite()).steps().stream()
                    .map(Animation.Step::sprite)
                    .distinct()
                    .toList();
            int index = frame.sprite().index();
            int next = step.y() == 0
                    ? loop.get(Math.floorMod(loop.indexOf(index) + step.x(), loop.size()))
                    : Math.floorMod(
                            index + step.y() * sheet.columns(), sheet.sprites().size());
            Sprite target = sheet.sprites().get(next);
            return target.drawn().isEmpty() ? sheet.sprites().get(next - next % sheet.columns()) : target;
        });
    }

    @Override
    public Cursor cursor(Pointer pointer) {
        return fingers.isOn() ? Cursor.CROSSHAIR : pointName().isPresent() ? Cursor.MOVE : Cursor.DEFAULT;
    }

    @Override
    public String emptyMessage() {
        return figures.figure().isEmpty()
                ? "A figure shows your own character, dressed and holding an item.\nStart one in the panel on the right."
                : "The sheet that gives this figure its frames cannot be shown.";
    }

    private Optional<Drag> dragGrip(Shown shown, Pointer from) {
        int layer = figures.itemIndex().orElseThrow();
        return shown.art
                .item(layer)
                .filter(shapes::isReady)
                .flatMap(item -> shown.art.placement(layer, shown.frame).map(place -> to -> {
                    Point slide = place.toItem(moved(from, to));
                    controller.moveGrip(item, Snap.point(place.grip().plus(-slide.x(), -slide.y()), to.shift()));
                }));
    }

    private Node step(String label, Icon icon, int across, int down) {
        return new Action(label, () -> arrow(new Texel(across, down), false))
                .icon(icon)
                .iconButton();
    }

    private static boolean isQuick(OpenSprite item) {
        return Shapes.isQuick(item) && item.sprite().content().area() <= QUICK_ITEM_AREA;
    }

    private static Point moved(Pointer from, Pointer to) {
        return new Point(
                (to.pixel().x() - from.pixel().x()) / from.view().zoom(),
                (to.pixel().y() - from.pixel().y()) / from.view().zoom());
    }

    /** The view of the first layer's frame, inside the padding. */
    private static Viewport inFrame(Shown shown, Viewport view) {
        return view.at(shown.art.figure().pad(), shown.art.figure().pad());
    }

    private Optional<String> pointName() {
        return figures.itemLayer().map(Figure.Layer::point);
    }

    /** The way that the item points where its point has no angle. */
    private Optional<Double> drawnAngle(Shown shown, NamedPoint point) {
        return shown.art
                .item(figures.itemIndex().orElseThrow())
                .filter(shapes::isReady)
                .map(item -> point.mirror() ? 180 - item.angle() : item.angle());
    }

    private Optional<Shown> still() {
        return figures.art().flatMap(art -> figures.frame().map(frame -> new Shown(art, frame)));
    }

    private Shown atThisMoment(Shown still) {
        return options.playing.get() ? new Shown(still.art, preview.playback().playing(still.frame)) : still;
    }
}
