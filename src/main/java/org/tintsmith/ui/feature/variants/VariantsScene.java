package org.tintsmith.ui.feature.variants;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Pen;
import org.tintsmith.render.VariantGrid;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.canvas.PlacedSprite;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.canvas.Probe;
import org.tintsmith.ui.canvas.TexelGrid;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.Tinting;
import org.tintsmith.ui.model.ViewOptions;

/** A table of sprites in presets or combinations. It scrolls under its labels. */
final class VariantsScene implements CanvasScene {
    /** The room, in points, that {@link VariantLabels} takes. */
    static final int LEFT = 116;

    static final int TOP = 34;

    private static final int BORDER = 16;
    private static final int MIN_CELL = 48;
    private static final int SCROLLING_CELL = 96;
    private static final int MAX_CELL = 160;

    private final VariantAxes axes;
    private final Tinting tinting;
    private final ViewOptions options;
    private final Preview preview;
    private final CanvasView canvas;
    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final Consumer<Recipe> keep;
    private final Supplier<Node> controls;
    private @Nullable VariantLabels labels;
    private Optional<Texel> revealed = Optional.empty();
    private Optional<VariantTable> painted = Optional.empty();
    private Optional<VariantTable> laidOut = Optional.empty();
    private VariantGrid grid = new VariantGrid(List.of(), 0, 0);

    /** {@code keep} saves a shuffled combination as a preset. */
    VariantsScene(Workbench window, VariantAxes axes, Consumer<Recipe> keep, Supplier<Node> controls) {
        this.axes = axes;
        tinting = window.model.tinting;
        options = window.model.options;
        preview = window.preview;
        canvas = window.canvas;
        selection = window.model.selection;
        presets = window.model.presets;
        this.keep = keep;
        this.controls = controls;
        Signal.onChange(this::revealCurrentCell, axes.changed(), options.mode);
    }

    /** The pixels that the table scrolls in. */
    static Rect body(Rect frame, double scale) {
        int left = (int) (LEFT * scale);
        int top = (int) (TOP * scale);
        return new Rect(
                left,
                top,
                Math.max(1, frame.width() - left - (int) (BORDER * scale)),
                Math.max(1, frame.height() - top));
    }

    @Override
    public String label() {
        return "Variants";
    }

    @Override
    public Node controls() {
        return controls.get();
    }

    @Override
    public boolean scrolls() {
        return true;
    }

    @Override
    public Optional<Node> cover(Viewport view) {
        if (labels == null) {
            labels = new VariantLabels(scrolled -> canvas.moveView(
                    now -> new Viewport(body().x() - scrolled.x(), body().y() - scrolled.y(), now.zoom())));
        }
        labels.show(
                table().orElseThrow(),
                grid,
                view,
                canvas.canvas().pixelBounds(),
                canvas.canvas().scale());
        return Optional.of(labels);
    }

    @Override
    public Optional<Rect> content() {
        return table().map(table -> grid.bounds());
    }

    /** Fits the whole table if its cells stay large enough to see. A table that must scroll uses more of the width. */
    @Override
    public Viewport fit(Rect content, Rect frame, double scale) {
        Rect body = body(frame, scale);
        double cell = Math.max(grid.cell(0, 0).width(), grid.cell(0, 0).height());
        double min = MIN_CELL * scale / cell;
        double whole = Viewport.fitting(content, body).zoom();
        double across = Math.max(min, (double) body.width() / content.width());
        double zoom = whole >= min
                ? Math.min(whole, MAX_CELL * scale / cell)
                : Math.min(across, SCROLLING_CELL * scale / cell);
        return new Viewport(
                body.x(), body.y(), zoom < 1 ? Viewport.even(zoom) : Math.max(Math.floor(zoom), Math.rint(min)));
    }

    @Override
    public Viewport constrain(Viewport wanted, Rect frame, double scale) {
        Rect body = body(frame, scale);
        Rect table = wanted.toPixels(grid.bounds());
        return new Viewport(
                table.width() < body.width()
                        ? Math.max(body.x(), (frame.width() - table.width()) / 2)
                        : Math.min(body.x(), Math.max(body.right() - table.width(), Math.rint(wanted.x()))),
                Math.min(body.y(), Math.max(body.bottom() - table.height(), Math.rint(wanted.y()))),
                wanted.zoom());
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        table().ifPresent(table -> grid.draw(
                pen.frame(),
                view,
                table.cells(preview.playback()::playing, preview::tint),
                options.backdrop(),
                TexelGrid.checkerSize(pen, view)));
    }

    /** While one preset is edited, only its cells change. */
    @Override
    public Rect takeChangedArea() {
        Optional<VariantTable> before = painted;
        painted = table();
        if (painted.isEmpty() || before.filter(painted.get()::hasLayoutOf).isEmpty() || options.playing.get()) {
            return ALL;
        }
        VariantTable now = painted.get();
        Rect visible = canvas.viewport()
                .map(view -> grid.cellsIn(view.toTexels(canvas.canvas().pixelBounds())))
                .orElse(Rect.EMPTY);
        Rect changed = Rect.EMPTY;
        for (int row = visible.y(); row < visible.bottom(); row++) {
            for (int column = visible.x(); column < visible.right(); column++) {
                Texel cell = new Texel(column, row);
                if (!now.at(cell).equals(before.get().at(cell))) {
                    changed = changed.union(grid.cell(column, row));
                }
            }
        }
        return now.currentCell().equals(before.get().currentCell()) ? changed : ALL;
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        table().ifPresent(table -> {
            Rect cells = grid.cellsIn(view.toTexels(pen.frame().bounds()));
            for (int row = cells.y(); row < cells.bottom(); row++) {
                for (int column = cells.x(); column < cells.right(); column++) {
                    if (isUnchanged(table.at(new Texel(column, row)))) {
                        drawEqualsSign(pen, view.toPixels(grid.cell(column, row)));
                    }
                }
            }
            table.currentCell()
                    .ifPresent(cell ->
                            pen.outline(view.toPixels(grid.cell(cell.x(), cell.y())), pen.pixels(2), Inks.SELECTION));
        });
    }

    @Override
    public void click(Pointer pointer) {
        cellAt(pointer).ifPresent(cell -> {
            VariantTable.Variant variant = table().orElseThrow().at(cell);
            if (axes.isShuffled()) {
                keep.accept(variant.recipe());
            } else {
                choose(variant);
            }
        });
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        table().filter(table -> !axes.isShuffled()).ifPresent(table -> {
            Texel from = table.currentCell().orElse(new Texel(-step.x(), -step.y()));
            choose(table.at(new Texel(
                    Math.max(0, Math.min(table.columns().size() - 1, from.x() + step.x())),
                    Math.max(0, Math.min(table.rows().size() - 1, from.y() + step.y())))));
        });
    }

    @Override
    public Optional<PlacedSprite> spriteAt(Pointer pointer) {
        return cellAt(pointer)
                .map(cell -> {
                    OpenSprite sprite = table().orElseThrow().at(cell).sprite();
                    return new PlacedSprite(sprite, grid.viewOf(sprite.sprite(), cell.x(), cell.y(), pointer.view()));
                })
                .filter(placed -> placed.covers(pointer));
    }

    @Override
    public Optional<Probe> probe(Pointer pointer) {
        return spriteAt(pointer)
                .flatMap(placed -> preview.probe(
                        placed, pointer, variantAt(pointer).orElseThrow().recipe()));
    }

    @Override
    public String hover(Optional<Pointer> pointer) {
        return pointer.flatMap(this::variantAt)
                .map(variant -> variant.sprite().label() + " in "
                        + variant.recipe().name() + (isUnchanged(variant) ? ", the same as the original" : ""))
                .orElse("");
    }

    @Override
    public String emptyMessage() {
        return "Add a preset in the Tint panel to see variants.";
    }

    private Optional<VariantTable> table() {
        Optional<VariantTable> table = axes.table().filter(found -> !found.isEmpty());
        table.filter(now -> laidOut.filter(now::hasLayoutOf).isEmpty()).ifPresent(now -> {
            laidOut = table;
            grid = now.grid();
        });
        return table;
    }

    private void choose(VariantTable.Variant variant) {
        // The preset that is being edited stays the current one if it is among the members.
        Recipe edited = presets.recipe();
        variant.members().stream()
                .sorted(Comparator.comparing(member -> member.group().equals(edited.group())))
                .forEach(presets::select);
        Sprite sprite = variant.sprite().sprite();
        selection.select(selection.contains(sprite) ? selection.sprites() : List.of(), sprite);
    }

    private boolean isUnchanged(VariantTable.Variant variant) {
        return !variant.recipe().steps().isEmpty()
                && !variant.sprite().sprite().drawn().isEmpty()
                && tinting.leavesAlone(variant.sprite(), variant.recipe());
    }

    private static void drawEqualsSign(Pen pen, Rect cell) {
        Rect badge =
                new Rect(cell.right() - pen.pixels(16), cell.bottom() - pen.pixels(14), pen.pixels(14), pen.pixels(12));
        pen.fill(badge.intersection(cell), Inks.BADGE);
        IntStream.of(3, 7)
                .forEach(top -> pen.fill(
                        new Rect(badge.x() + pen.pixels(3), badge.y() + pen.pixels(top), pen.pixels(8), pen.pixels(2))
                                .intersection(cell),
                        Inks.WARNING));
    }

    private Optional<VariantTable.Variant> variantAt(Pointer pointer) {
        return cellAt(pointer).map(cell -> table().orElseThrow().at(cell));
    }

    private Optional<Texel> cellAt(Pointer pointer) {
        Texel at = pointer.texels().texel();
        return table().map(table -> grid.cellsIn(new Rect(at.x(), at.y(), 1, 1)))
                .filter(cells -> !cells.isEmpty())
                .map(cells -> new Texel(cells.x(), cells.y()));
    }

    private Rect body() {
        return body(canvas.canvas().pixelBounds(), canvas.canvas().scale());
    }

    /** Scrolls to the current cell whenever another cell becomes current. */
    private void revealCurrentCell() {
        Optional<Texel> current =
                options.mode.get().equals(id()) ? table().flatMap(VariantTable::currentCell) : Optional.empty();
        if (current.equals(revealed)) {
            return;
        }
        revealed = current;
        Rect body = body();
        current.flatMap(cell -> canvas.viewport().map(view -> view.toPixels(grid.cell(cell.x(), cell.y()))))
                .filter(cell -> !body.contains(cell))
                .ifPresent(cell -> canvas.moveView(view -> view.panned(
                        Math.max(body.x() - cell.x(), Math.min(0, body.right() - cell.right())),
                        Math.max(body.y() - cell.y(), Math.min(0, body.bottom() - cell.bottom())))));
    }
}
