package org.tintsmith.ui.feature.variants;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.PartRules;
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
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.Tinting;
import org.tintsmith.ui.model.ViewOptions;

/** A table of sprites in presets or combinations. It scrolls under its labels. */
final class VariantsScene implements CanvasScene {

    private final VariantAxes axes;
    private final Tinting tinting;
    private final ViewOptions options;
    private final Preview preview;
    private final CanvasView canvas;
    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final PartSelection parts;
    private final Consumer<Recipe> keep;
    private final Supplier<Node> controls;
    private @Nullable VariantLabels labels;
    private Optional<Texel> revealed = Optional.empty();
    private int lastHeight;
    private Optional<VariantTable> painted = Optional.empty();
    private PartRules paintedParts = PartRules.NONE;
    private Optional<VariantTable> laidOut = Optional.empty();
    private VariantGrid whole = new VariantGrid(List.of(), 0, 0);

    /** {@code keep} saves a shuffled combination as a preset. */
    VariantsScene(Workbench window, VariantAxes axes, Consumer<Recipe> keep, Supplier<Node> controls) {
        this.axes = axes;
        tinting = window.model.tinting;
        options = window.model.options;
        preview = window.preview;
        canvas = window.canvas;
        selection = window.model.selection;
        presets = window.model.presets;
        parts = window.model.parts;
        this.keep = keep;
        this.controls = controls;
        Signal.onChange(
                this::revealCurrentCell,
                axes.changed(),
                options.mode,
                canvas.canvas().heightProperty());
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
    public String caption(Preview shown) {
        return options.showOriginal.get() ? shown.describe() : axes.describe();
    }

    @Override
    public boolean scrolls() {
        return true;
    }

    @Override
    public Optional<Node> cover(Viewport view) {
        if (labels == null) {
            labels = new VariantLabels(scrolled -> canvas.moveView(now -> {
                Rect body = layout(now).body();
                return new Viewport(body.x() - scrolled.x(), body.y() - scrolled.y(), now.zoom());
            }));
        }
        labels.show(
                table().orElseThrow(),
                layout(view),
                view,
                canvas.canvas().pixelBounds(),
                canvas.canvas().scale());
        return Optional.of(labels);
    }

    @Override
    public Optional<Rect> content() {
        return table().map(table -> whole.bounds());
    }

    @Override
    public Viewport fit(Rect content, Rect frame, double scale) {
        double zoom = space().fittingZoom();
        Rect body = space().at(zoom).body();
        return new Viewport(body.x(), body.y(), zoom);
    }

    @Override
    public Viewport constrain(Viewport wanted, Rect frame, double scale) {
        VariantLayout layout = layout(wanted);
        Rect body = layout.body();
        Rect table = wanted.toPixels(layout.grid().bounds());
        return new Viewport(
                table.width() < body.width()
                        ? Math.max(body.x(), (frame.width() - table.width()) / 2)
                        : Math.min(body.x(), Math.max(body.right() - table.width(), Math.rint(wanted.x()))),
                Math.min(body.y(), Math.max(body.bottom() - table.height(), Math.rint(wanted.y()))),
                wanted.zoom());
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        table().ifPresent(table -> layout(view)
                .grid()
                .draw(
                        pen.frame(),
                        view,
                        table.cells(preview.playback()::playing, preview::tint),
                        options.backdrop(),
                        TexelGrid.checkerSize(pen, view)));
    }

    @Override
    public boolean tracksEdits() {
        return true;
    }

    /** An edit of a preset changes only its cells, and one of a part only the sprites that it gains or loses texels on. */
    @Override
    public List<Rect> takeChangedAreas() {
        Optional<VariantTable> before = painted;
        PartRules partsBefore = paintedParts;
        painted = table();
        paintedParts = parts.rules();
        if (painted.isEmpty()
                || before.filter(painted.get()::hasLayoutOf).isEmpty()
                || !painted.get().currentCell().equals(before.get().currentCell())
                || options.playing.get()) {
            return List.of(ALL);
        }

        VariantTable now = painted.get();
        Viewport view = canvas.viewport().orElseThrow();
        Map<Sprite, Boolean> keepsParts = new HashMap<>();
        return layout(view).grid().areasOf(view.toTexels(canvas.canvas().pixelBounds()), cell -> {
            VariantTable.Variant variant = now.at(cell);
            // A fit can depend on the parts of other frames.
            return !variant.equals(before.get().at(cell))
                    || (variant.recipe().usesFit() && !partsBefore.equals(paintedParts))
                    || !keepsParts.computeIfAbsent(
                            variant.sprite().sprite(), asked -> tinting.keepsParts(variant.sprite(), partsBefore));
        });
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        table().ifPresent(table -> {
            VariantGrid grid = layout(view).grid();
            Rect cells = grid.cellsIn(view.toTexels(pen.frame().bounds()));
            for (int row = cells.y(); row < cells.bottom(); row++) {
                for (int column = cells.x(); column < cells.right(); column++) {
                    Rect cell = view.toPixels(grid.cell(column, row));
                    if (!cell.intersection(pen.frame().bounds()).isEmpty()
                            && isUnchanged(table.at(new Texel(column, row)))) {
                        drawEqualsSign(pen, cell);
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
                    return new PlacedSprite(
                            sprite,
                            layout(pointer.view()).grid().viewOf(sprite.sprite(), cell.x(), cell.y(), pointer.view()));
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
        return "This sheet has no presets yet. Make one in the Tint tab, and every sprite shows in it here.";
    }

    private Optional<VariantTable> table() {
        Optional<VariantTable> table = axes.table().filter(found -> !found.isEmpty());
        table.filter(now -> laidOut.filter(now::hasLayoutOf).isEmpty()).ifPresent(now -> {
            laidOut = table;
            whole = VariantGrid.ofUsualSize(
                    now.sprites(), now.columns().size(), now.rows().size());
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
        return table().flatMap(table ->
                layout(pointer.view()).grid().cellAt(pointer.texels().texel()));
    }

    private VariantLayout.Space space() {
        boolean mayFold = table().filter(VariantTable::hasSpriteRows).isPresent();
        return new VariantLayout.Space(
                whole, mayFold, canvas.canvas().pixelBounds(), canvas.canvas().scale());
    }

    private VariantLayout layout(Viewport view) {
        return space().at(view.zoom());
    }

    /** Scrolls to the current cell when another becomes current, once the canvas has a size, and when it shrinks over the cell. */
    private void revealCurrentCell() {
        Optional<Texel> current =
                options.mode.get().equals(id()) ? table().flatMap(VariantTable::currentCell) : Optional.empty();
        Rect frame = canvas.canvas().pixelBounds();
        boolean isNew = !current.equals(revealed);
        int lost = lastHeight - frame.height();
        lastHeight = frame.height();
        if (frame.isEmpty() || (!isNew && lost <= 0)) {
            return;
        }
        revealed = current;
        current.ifPresent(place -> canvas.viewport().ifPresent(view -> {
            Rect body = layout(view).body();
            Rect cell = view.toPixels(layout(view).grid().cell(place.x(), place.y()));
            if (!body.contains(cell)
                    && (isNew || new Rect(body.x(), body.y(), body.width(), body.height() + lost).contains(cell))) {
                double name = layout(view).grid().abreast() > 1
                        ? VariantLayout.LINE * canvas.canvas().scale()
                        : 0;
                canvas.moveView(now -> now.panned(
                        Math.max(body.x() - cell.x(), Math.min(0, body.right() - cell.right())),
                        Math.max(body.y() - cell.y(), Math.min(0, body.bottom() - cell.bottom() - name))));
            }
        }));
    }
}
