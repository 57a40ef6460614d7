package org.tintsmith.ui.feature.variants;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.render.VariantGrid;
import org.tintsmith.render.Viewport;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;

/** The preset names above the Variants view, the sprite names beside or below their rows, and its scroll bars. */
final class VariantLabels extends Pane {
    private static final int LINE = VariantLayout.LINE;
    private static final int TOP = VariantLayout.TOP;
    private static final double LETTER = 6;
    private static final int BAR = 10;

    private final Pane top = Widgets.styled(new Pane(), "variant-labels");
    private final Region left = Widgets.styled(new Region(), "variant-labels");
    private final Pane rowNames = new Pane();
    private final Region corner = Widgets.styled(new Region(), "variant-labels");
    private final List<Label> presetNames = new ArrayList<>();
    private final List<Label> spriteNames = new ArrayList<>();
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();
    private boolean showingView;

    /** {@code scrolled} is given how far the table is scrolled, in pixels. */
    VariantLabels(Consumer<Point> scrolled) {
        down.setOrientation(Orientation.VERTICAL);
        Signal.onChange(
                () -> {
                    if (!showingView) {
                        scrolled.accept(new Point(across.getValue(), down.getValue()));
                    }
                },
                across.valueProperty(),
                down.valueProperty());
        setPickOnBounds(false);
        setManaged(false);
        rowNames.setMouseTransparent(true);
        getChildren().addAll(left, rowNames, top, corner, across, down);
        getChildren().forEach(child -> child.setManaged(false));
    }

    void show(VariantTable lines, VariantLayout layout, Viewport view, Rect frame, double scale) {
        double width = frame.width() / scale;
        double height = frame.height() / scale;
        VariantGrid grid = layout.grid();
        Rect body = layout.body();
        double margin = body.x() / scale;
        top.resizeRelocate(0, 0, width, TOP);
        left.resizeRelocate(0, 0, Math.max(margin, view.x() / scale), height);
        corner.resizeRelocate(0, 0, margin, TOP);
        across.resizeRelocate(margin, height - BAR, width - margin - BAR, BAR);
        down.resizeRelocate(width - BAR, TOP, BAR, height - TOP - BAR);

        Rect table = view.toPixels(grid.bounds());
        showingView = true;
        fit(across, body.x() - table.x(), body.width(), table.width());
        fit(down, body.y() - table.y(), body.height(), table.height());
        showingView = false;

        Rect cells = grid.cellsIn(view.toTexels(frame));
        Viewport points = new Viewport(view.x() / scale, view.y() / scale, view.zoom() / scale);
        nameColumns(lines.columns(), grid, cells, points);
        nameRows(lines, grid, cells, points);
    }

    private void nameColumns(List<VariantTable.Line> columns, VariantGrid grid, Rect cells, Viewport points) {
        double pitch = grid.cell(1, 0).x() * points.zoom();
        // Names that are wider than their columns stand on two lines by turns, which gives each twice the room.
        boolean staggered = columns.stream().anyMatch(line -> line.name().length() * LETTER > pitch);
        double room = staggered ? 2 * pitch - LETTER : pitch;
        Widgets.resize(top, presetNames, pitch < LINE ? 0 : cells.width() * grid.abreast(), index -> label());
        for (int i = 0; i < presetNames.size(); i++) {
            int column = cells.x() + i % cells.width();
            Rect cell = points.toPixels(grid.cell(column, i / cells.width()));
            name(presetNames.get(i), columns.get(column), Pos.CENTER)
                    .resizeRelocate(
                            cell.x() + (cell.width() - room) / 2,
                            TOP - LINE - (staggered && (cells.x() + i) % 2 == 1 ? LINE - 4 : 0),
                            room,
                            LINE);
        }
    }

    private void nameRows(VariantTable lines, VariantGrid grid, Rect cells, Viewport points) {
        boolean hasRoom = grid.cell(0, 0).height() * points.zoom() >= LINE;
        Widgets.resize(rowNames, spriteNames, hasRoom ? cells.height() : 0, index -> label());
        for (int i = 0; i < spriteNames.size(); i++) {
            int row = cells.y() + i;
            Rect all = points.toPixels(
                    grid.cell(0, row).union(grid.cell(lines.columns().size() - 1, row)));
            if (grid.abreast() > 1) {
                name(spriteNames.get(i), lines.rows().get(row), Pos.CENTER)
                        .resizeRelocate(all.x() - LETTER, all.bottom(), all.width() + 2 * LETTER, LINE);
            } else {
                name(spriteNames.get(i), lines.rows().get(row), Pos.CENTER_RIGHT)
                        .resizeRelocate(4, all.y() + (all.height() - LINE) / 2.0, left.getWidth() - 12, LINE);
            }
        }
    }

    private static void fit(ScrollBar bar, int scrolled, int visible, int all) {
        bar.setVisible(all > visible);
        bar.setMax(Math.max(0, all - visible));
        bar.setVisibleAmount(bar.getMax() * visible / Math.max(1, all));
        bar.setUnitIncrement(visible / 10.0);
        bar.setBlockIncrement(visible);
        bar.setValue(scrolled);
    }

    private static Label label() {
        Label label = Widgets.styled(new Label(), "variant-name");
        label.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        label.setEllipsisString("…");
        label.setManaged(false);
        return label;
    }

    private static Label name(Label label, VariantTable.Line line, Pos alignment) {
        label.setAlignment(alignment);
        label.setText(line.name());
        label.pseudoClassStateChanged(Widgets.CHOSEN, line.current());
        return label;
    }
}
