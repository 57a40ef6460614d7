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

/** The preset names above the Variants view, the sprite names beside it, and its scroll bars. */
final class VariantLabels extends Pane {
    private static final int LINE = 18;
    private static final double LETTER = 6;
    private static final int BAR = 10;

    private final Pane top = Widgets.styled(new Pane(), "variant-labels");
    private final Pane left = Widgets.styled(new Pane(), "variant-labels");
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
        getChildren().addAll(top, left, corner, across, down);
        getChildren().forEach(child -> child.setManaged(false));
    }

    void show(VariantTable lines, VariantGrid grid, Viewport view, Rect frame, double scale) {
        double width = frame.width() / scale;
        double height = frame.height() / scale;
        top.resizeRelocate(0, 0, width, VariantsScene.TOP);
        double leftWidth = Math.max(VariantsScene.LEFT, view.x() / scale);
        left.resizeRelocate(0, 0, leftWidth, height);
        corner.resizeRelocate(0, 0, VariantsScene.LEFT, VariantsScene.TOP);
        across.resizeRelocate(VariantsScene.LEFT, height - BAR, width - VariantsScene.LEFT - BAR, BAR);
        down.resizeRelocate(width - BAR, VariantsScene.TOP, BAR, height - VariantsScene.TOP - BAR);
        Rect body = VariantsScene.body(frame, scale);
        Rect table = view.toPixels(grid.bounds());
        showingView = true;
        fit(across, body.x() - table.x(), body.width(), table.width());
        fit(down, body.y() - table.y(), body.height(), table.height());
        showingView = false;

        Rect cells = grid.cellsIn(view.toTexels(frame));
        double pitch = grid.cell(1, 1).x() * view.zoom() / scale;
        // Names that are wider than their columns stand on two lines by turns, which gives each twice the room.
        boolean staggered =
                lines.columns().stream().anyMatch(line -> line.name().length() * LETTER > pitch);
        double room = staggered ? 2 * pitch - LETTER : pitch;
        Widgets.resize(top, presetNames, pitch < LINE ? 0 : cells.width(), index -> label(Pos.CENTER));
        for (int i = 0; i < presetNames.size(); i++) {
            Rect cell = view.toPixels(grid.cell(cells.x() + i, 0));
            name(presetNames.get(i), lines.columns().get(cells.x() + i))
                    .resizeRelocate(
                            (cell.x() + cell.width() / 2.0) / scale - room / 2,
                            VariantsScene.TOP - LINE - (staggered && (cells.x() + i) % 2 == 1 ? LINE - 4 : 0),
                            room,
                            LINE);
        }
        Widgets.resize(
                left,
                spriteNames,
                grid.cell(1, 1).y() * view.zoom() / scale < LINE ? 0 : cells.height(),
                index -> label(Pos.CENTER_RIGHT));
        for (int i = 0; i < spriteNames.size(); i++) {
            Rect cell = view.toPixels(grid.cell(0, cells.y() + i));
            name(spriteNames.get(i), lines.rows().get(cells.y() + i))
                    .resizeRelocate(4, (cell.y() + cell.height() / 2.0) / scale - LINE / 2.0, leftWidth - 12, LINE);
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

    private static Label label(Pos alignment) {
        Label label = new Label();
        label.setAlignment(alignment);
        label.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        label.setEllipsisString("…");
        label.setManaged(false);
        return label;
    }

    private static Label name(Label label, VariantTable.Line line) {
        label.setText(line.name());
        label.pseudoClassStateChanged(Widgets.CHOSEN, line.current());
        return label;
    }
}
