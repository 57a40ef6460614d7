package org.tintsmith.ui.view;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Pen;
import org.tintsmith.render.VariantGrid;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.canvas.Probe;
import org.tintsmith.ui.canvas.TexelGrid;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The selected sprites as rows and the presets as columns. It scrolls like a table, under its labels. */
public final class VariantsScene implements CanvasScene {
    /** The room, in points, that {@link VariantLabels} takes. */
    static final int LEFT = 92;

    static final int TOP = 24;

    private static final int BORDER = 16;
    private static final int MIN_CELL = 48;
    private static final int SCROLLING_CELL = 96;
    private static final int MAX_CELL = 160;

    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final ViewOptions options;
    private final Preview preview;
    private List<Sprite> rows = List.of();
    private int columns;
    private VariantGrid grid = new VariantGrid(rows, columns);

    private final CanvasView canvas;
    private final List<Action> actions;
    private @Nullable VariantLabels labels;
    private Optional<Rect> revealedCell = Optional.empty();

    /** {@code actions} get a button each below the table. */
    public VariantsScene(
            SpriteSelection selection,
            PresetSelection presets,
            ViewOptions options,
            Preview preview,
            CanvasView canvas,
            Action selectAll,
            Action contactSheet) {
        this.selection = selection;
        this.presets = presets;
        this.options = options;
        this.preview = preview;
        this.canvas = canvas;
        actions = List.of(selectAll, contactSheet);
        Signal.onChange(this::revealCurrentCell, selection.changed(), presets.changed(), options.mode);
    }

    @Override
    public String label() {
        return "Variants";
    }

    @Override
    public Node controls() {
        return Widgets.row(
                actions.get(0).button("Select all"),
                actions.get(1).button("Save as PNG…"),
                Widgets.spacer(),
                Widgets.tip("Rows are the selected sprites"));
    }

    @Override
    public boolean scrolls() {
        return true;
    }

    @Override
    public Optional<Node> cover(Viewport view) {
        if (labels == null) {
            labels = new VariantLabels(
                    selection,
                    presets,
                    scrolled -> canvas.moveView(
                            now -> new Viewport(body().x() - scrolled.x(), body().y() - scrolled.y(), now.zoom())));
        }
        labels.show(grid(), view, canvas.canvas().pixelBounds(), canvas.canvas().scale());
        return Optional.of(labels);
    }

    private Rect body() {
        return body(canvas.canvas().pixelBounds(), canvas.canvas().scale());
    }

    /** Scrolls to the current cell, when that is another one. */
    private void revealCurrentCell() {
        Optional<Rect> current = options.mode.get().equals(id()) ? leadCell() : Optional.empty();
        if (current.equals(revealedCell)) {
            return;
        }
        revealedCell = current;
        Rect body = body();
        current.flatMap(cell -> canvas.viewport().map(view -> view.toPixels(cell)))
                .filter(cell -> !body.contains(cell))
                .ifPresent(cell -> canvas.moveView(view -> view.panned(
                        Math.max(body.x() - cell.x(), Math.min(0, body.right() - cell.right())),
                        Math.max(body.y() - cell.y(), Math.min(0, body.bottom() - cell.bottom())))));
    }

    private VariantGrid grid() {
        if (!selection.sprites().equals(rows) || presets.all().size() != columns) {
            rows = selection.sprites();
            columns = presets.all().size();
            grid = new VariantGrid(rows, columns);
        }
        return grid;
    }

    /** The pixels that the table scrolls in. */
    static Rect body(Rect frame, double scale) {
        int left = (int) (LEFT * scale);
        int top = (int) (TOP * scale);
        int border = (int) (BORDER * scale);
        return new Rect(left, top, Math.max(1, frame.width() - left - border), Math.max(1, frame.height() - top));
    }

    @Override
    public Optional<Rect> content() {
        return selection.sprites().isEmpty() || presets.all().isEmpty()
                ? Optional.empty()
                : Optional.of(grid().bounds());
    }

    /** All of it if that leaves the cells large enough to judge. A table that must scroll uses more of the width. */
    @Override
    public Viewport fit(Rect content, Rect frame, double scale) {
        Rect body = body(frame, scale);
        double cell = Math.max(grid().cell(0, 0).width(), grid().cell(0, 0).height());
        double min = MIN_CELL * scale / cell;
        double whole = Viewport.fitting(content, body).zoom();
        double across = Math.max(min, (double) body.width() / content.width());
        double zoom = whole >= min
                ? Math.min(whole, MAX_CELL * scale / cell)
                : Math.min(across, SCROLLING_CELL * scale / cell);
        return new Viewport(body.x(), body.y(), zoom < 1 ? zoom : Math.floor(zoom));
    }

    @Override
    public Viewport constrain(Viewport wanted, Rect frame, double scale) {
        Rect body = body(frame, scale);
        Rect table = wanted.toPixels(grid().bounds());
        return new Viewport(
                table.width() < body.width()
                        ? Math.max(body.x(), (frame.width() - table.width()) / 2)
                        : Math.min(body.x(), Math.max(body.right() - table.width(), Math.rint(wanted.x()))),
                Math.min(body.y(), Math.max(body.bottom() - table.height(), Math.rint(wanted.y()))),
                wanted.zoom());
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        grid().draw(
                        pen.frame(),
                        view,
                        presets.all().stream()
                                .map(Recipe::lower)
                                .map(preview::recolor)
                                .toList(),
                        options.backdrop(),
                        TexelGrid.checkerSize(pen, view));
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        leadCell().ifPresent(cell -> pen.outline(view.toPixels(cell), pen.pixels(2), Inks.SELECTION));
    }

    /** The texels of the lead sprite in the current preset. */
    Optional<Rect> leadCell() {
        return content().map(all -> grid().cell(presets.index(), leadRow()));
    }

    @Override
    public void click(Pointer pointer) {
        cellAt(pointer).ifPresent(cell -> choose(cell.x(), cell.y()));
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        content().ifPresent(all -> choose(presets.index() + step.x(), leadRow() + step.y()));
    }

    @Override
    public Optional<Probe> probe(Pointer pointer) {
        Texel at = pointer.texels().texel();
        return cellAt(pointer).flatMap(cell -> {
            Sprite sprite = rows.get(cell.y());
            Texel origin = grid().origin(cell.x(), cell.y());
            Texel texel = new Texel(at.x() - origin.x(), at.y() - origin.y());
            return sprite.bounds().contains(texel.x(), texel.y())
                    ? Optional.of(new Probe(
                            texel,
                            sprite.pixelAt(texel),
                            presets.all().get(cell.x()).lower()))
                    : Optional.empty();
        });
    }

    @Override
    public String emptyMessage() {
        return presets.all().isEmpty() ? "Add a preset in the Tint panel to see variants." : "";
    }

    private Optional<Rect> cellAt(Pointer pointer) {
        Texel at = pointer.texels().texel();
        return Optional.of(grid().cellsIn(new Rect(at.x(), at.y(), 1, 1))).filter(cells -> !cells.isEmpty());
    }

    private int leadRow() {
        return Math.max(
                0,
                selection
                        .lead()
                        .map(lead -> selection.sprites().indexOf(lead.sprite()))
                        .orElse(0));
    }

    private void choose(int column, int row) {
        presets.select(Math.min(columns - 1, column));
        selection.select(rows, rows.get(Math.max(0, Math.min(rows.size() - 1, row))));
    }
}
