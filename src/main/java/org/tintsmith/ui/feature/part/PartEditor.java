package org.tintsmith.ui.feature.part;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.Shades;
import org.tintsmith.part.Span;
import org.tintsmith.support.Lists;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.SwatchGrid;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** What the current part is made of: its ranges one at a time, its single colours, and its layers. */
final class PartEditor extends VBox {
    private final PartController controller;
    private final HBox rangeTabs = new HBox(2);
    private final List<Node> tabs = new ArrayList<>();
    private final ObjectProperty<Integer> range = new SimpleObjectProperty<>(0);
    private final Map<Channel, SpanSlider> sliders = new EnumMap<>(Channel.class);
    private final ColorList colors = new ColorList("Also these colours", Part::colors, Part::withColors);
    private final ColorList except = new ColorList("But not these", Part::except, Part::withExcept);
    private final FlowPane layers = Widgets.styled(new FlowPane(), "layers");
    private final List<CheckBox> layerBoxes = new ArrayList<>();
    private final Node removeRange;
    private Part part = Part.named(Part.NONE);
    private Shades art = Shades.NONE;

    /** Some of the part's single colours. A click on one removes it. */
    private final class ColorList extends VBox {
        private final Function<Part, Set<Rgb>> getter;
        private final SwatchGrid grid;

        ColorList(String caption, Function<Part, Set<Rgb>> getter, BiFunction<Part, Set<Rgb>, Part> setter) {
            super(4);
            this.getter = getter;
            grid = new SwatchGrid(index -> {
                Rgb clicked = List.copyOf(getter.apply(part)).get(index);
                controller.change("Remove colour", old -> {
                    Set<Rgb> left = new LinkedHashSet<>(getter.apply(old));
                    left.remove(clicked);
                    return setter.apply(old, left);
                });
            });
            getChildren().addAll(Widgets.hint(caption + " (click one to remove it)"), grid);
        }

        void show() {
            grid.show(List.copyOf(getter.apply(part)), index -> false);
            Widgets.show(this, !getter.apply(part).isEmpty());
        }
    }

    PartEditor(PartController controller, ViewOptions options) {
        this.controller = controller;
        Map<Channel, String> labels = Map.of(
                Channel.HUE,
                "Hue",
                Channel.SATURATION,
                "Saturation",
                Channel.LUMA,
                "Brightness",
                Channel.ALPHA,
                "Opacity");
        labels.forEach((channel, label) -> sliders.put(
                channel,
                new SpanSlider(
                        channel,
                        label,
                        options,
                        span -> controller.adjustRange(range.get(), old -> old.with(channel, span.orElse(null))))));
        Action add = new Action(
                        "Add a range",
                        () -> controller.change(
                                "Add range",
                                old -> old.withRanges(Lists.appended(
                                        old.ranges(), ColorRange.ALL.with(Channel.SATURATION, new Span(0, 15))))))
                .icon(Icon.ADD);
        removeRange = new Action("Remove the range", () -> {
                    int index = range.get();
                    controller.change(
                            "Remove range",
                            old -> index < old.ranges().size()
                                    ? old.withRanges(Lists.removed(old.ranges(), index))
                                    : old);
                })
                .icon(Icon.DELETE)
                .iconButton();
        ScrollPane tabScroller = Widgets.styled(new ScrollPane(rangeTabs), "range-tabs");
        tabScroller.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        getStyleClass().addAll("column", "divided");
        getChildren()
                .add(Widgets.row(
                        Widgets.heading("RANGES"),
                        Widgets.growing(tabScroller),
                        new HBox(add.iconButton(), removeRange)));
        getChildren().addAll(sliders.values());
        getChildren().addAll(layers, colors, except);
        Signal.onChange(this::showRange, range);
    }

    void show(Part shown, Shades shades) {
        boolean gainedRange = shown.name().equals(part.name())
                && shown.ranges().size() > part.ranges().size();
        part = shown;
        art = shades;
        int count = shown.ranges().size();
        Widgets.resize(
                rangeTabs,
                tabs,
                count,
                index -> Widgets.styled(
                        Action.choice("Range " + (index + 1), range, index).button(String.valueOf(index + 1)),
                        "flat",
                        "compact"));
        range.set(Math.max(0, gainedRange ? count - 1 : Math.min(range.get(), count - 1)));
        removeRange.setVisible(count > 0);
        showRange();
        colors.show();
        except.show();
        showLayers(Stream.concat(controller.layers().stream(), shown.layers().stream())
                .distinct()
                .toList());
    }

    /** The opacity slider shows only if the art has translucent texels, or the range limits opacity. */
    private void showRange() {
        Optional<ColorRange> shown = part.ranges().stream().skip(range.get()).findFirst();
        boolean translucent = IntStream.range(0, art.size())
                .anyMatch(shade -> art.visibleCount(shade) > 0 && Argb.alpha(art.pixel(shade)) < 255);
        sliders.forEach((channel, slider) -> {
            Optional<ColorRange> own = shown.filter(each ->
                    channel != Channel.ALPHA || translucent || each.spans().containsKey(channel));
            Widgets.show(slider, own.isPresent());
            own.ifPresent(each -> slider.show(each, art));
        });
    }

    private void showLayers(List<String> names) {
        Widgets.resize(layers, layerBoxes, names.size(), index -> {
            CheckBox box = new CheckBox();
            box.setMnemonicParsing(false);
            box.setOnAction(event -> {
                String layer = box.getText();
                boolean ticked = box.isSelected();
                controller.change("Choose layers", old -> {
                    List<String> others = old.layers().stream()
                            .filter(other -> !other.equals(layer))
                            .toList();
                    return old.withLayers(ticked ? Lists.appended(others, layer) : others);
                });
            });
            return box;
        });
        for (int index = 0; index < names.size(); index++) {
            layerBoxes.get(index).setText(names.get(index));
            layerBoxes.get(index).setSelected(part.layers().contains(names.get(index)));
        }
        Widgets.show(layers, !names.isEmpty());
    }
}
