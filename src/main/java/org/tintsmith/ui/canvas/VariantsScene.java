package org.tintsmith.ui.canvas;

import java.util.List;
import java.util.Optional;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.render.Pen;
import org.tintsmith.render.VariantGrid;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.model.EditorModel;

/** The selected sprites as rows and the presets as columns. It scrolls like a table, under its labels. */
final class VariantsScene implements CanvasScene {
    /** The room, in points, that {@link VariantLabels} takes. */
    static final int LEFT = 92;

    static final int TOP = 24;

    private static final int BORDER = 16;
    private static final int MIN_CELL = 48;
    private static final int SCROLLING_CELL = 96;
    private static final int MAX_CELL = 160;

    private final EditorModel model;
    private final Preview preview;
    private List<Sprite> rows = List.of();
    private int columns;
    private VariantGrid grid = new VariantGrid(rows, columns);

    VariantsScene(EditorModel model, Preview preview) {
        this.model = model;
        this.preview = preview;
    }

    VariantGrid grid() {
        if (!model.sprites.sprites().equals(rows) || model.presets.all().size() != columns) {
            rows = model.sprites.sprites();
            columns = model.presets.all().size();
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
        return model.sprites.sprites().isEmpty() || model.presets.all().isEmpty()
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
                        model.presets.all().stream().map(preview::recolor).toList(),
                        model.view.backdrop(),
                        SpriteScene.checkerSize(pen, view));
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        leadCell().ifPresent(cell -> pen.outline(view.toPixels(cell), pen.pixels(2), Inks.SELECTION));
    }

    /** The texels of the lead sprite in the current preset. */
    Optional<Rect> leadCell() {
        return content().map(all -> grid().cell(model.presets.index(), leadRow()));
    }

    @Override
    public void click(Pointer pointer) {
        cellAt(pointer).ifPresent(cell -> choose(cell.x(), cell.y()));
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        content().ifPresent(all -> choose(model.presets.index() + step.x(), leadRow() + step.y()));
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
                            texel, sprite.pixelAt(texel), model.presets.all().get(cell.x())))
                    : Optional.empty();
        });
    }

    @Override
    public String emptyMessage() {
        return model.presets.all().isEmpty() ? "Add a preset in the Tint panel to see variants." : "";
    }

    private Optional<Rect> cellAt(Pointer pointer) {
        Texel at = pointer.texels().texel();
        return Optional.of(grid().cellsIn(new Rect(at.x(), at.y(), 1, 1))).filter(cells -> !cells.isEmpty());
    }

    private int leadRow() {
        return Math.max(
                0,
                model.sprites
                        .lead()
                        .map(lead -> model.sprites.sprites().indexOf(lead.sprite()))
                        .orElse(0));
    }

    private void choose(int column, int row) {
        model.presets.select(Math.min(columns - 1, column));
        model.sprites.select(rows, rows.get(Math.max(0, Math.min(rows.size() - 1, row))));
    }
}
