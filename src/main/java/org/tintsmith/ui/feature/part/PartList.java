package org.tintsmith.ui.feature.part;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Shades;
import org.tintsmith.ui.control.Arrows;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.PartSelection;

/** The parts in their order, each with a chip of its colours and its share of the selected sprites. */
final class PartList extends VBox {
    private static final int CHIP_COLORS = 5;

    private record Shown(PartRules rules, int index, Shades selected, Shades working) {}

    private final PartSelection parts;
    private final List<Row> rows = new ArrayList<>();
    private @Nullable Shown shown;

    private final class Row extends HBox {
        private final Region chip = Widgets.styled(new Region(), "sample");
        private final Label name = new Label();
        private final Label share = Widgets.caption("");

        Row(int index) {
            setId("part-" + index);
            share.setId("share-" + index);
            getStyleClass().addAll("row", "step", "part");
            getChildren().addAll(chip, name, Widgets.spacer(), share);
            // The panel then takes the dropped picture, for this part.
            setOnDragDropped(event -> parts.select(name.getText()));
            setOnMousePressed(event -> {
                PartList.this.requestFocus();
                parts.select(name.getText());
                event.consume();
            });
        }
    }

    PartList(PartSelection parts) {
        this.parts = parts;
        Widgets.styled(this, "steps", "part-list").setAccessibleText("Parts");
        setFocusTraversable(true);
        setOnKeyPressed(event -> Arrows.of(event)
                .ifPresent(step -> parts.select(parts.all()
                        .get(Math.floorMod(parts.index() + step.y(), parts.all().size()))
                        .name())));
    }

    void show(Shades selected, Shades working) {
        Shown now = new Shown(parts.rules(), parts.index(), selected, working);
        if (now.equals(shown)) {
            return;
        }
        shown = now;
        long[] texels = selected.countParts(parts.rules());
        long all = Math.max(1, Arrays.stream(texels).sum());
        IntUnaryOperator partOf = working.partsUnder(parts.rules());
        Map<Integer, List<Integer>> shadesByPart = IntStream.range(0, working.size())
                .filter(shade -> working.visibleCount(shade) > 0)
                .boxed()
                .collect(Collectors.groupingBy(partOf::applyAsInt));
        Widgets.resize(this, rows, parts.all().size(), Row::new);
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            long own = texels[index + 1];
            row.name.setText(parts.all().get(index).name());
            row.share.setText(own > 0 && own * 200 < all ? "<1%" : Math.round(100.0 * own / all) + "%");
            row.chip.setBackground(Widgets.gradient(shadesByPart.getOrDefault(index + 1, List.of()).stream()
                    .sorted(Comparator.comparingLong(shade -> -working.visibleCount(shade)))
                    .limit(CHIP_COLORS)
                    .map(shade -> Rgb.of(working.pixel(shade)))
                    .sorted(Comparator.comparingInt(Rgb::luma))
                    .toList()));
            row.pseudoClassStateChanged(Widgets.CHOSEN, index == parts.index());
        }
        Widgets.show(this, !rows.isEmpty());
    }
}
