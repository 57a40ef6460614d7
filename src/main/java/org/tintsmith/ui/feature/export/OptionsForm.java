package org.tintsmith.ui.feature.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.PageNames;
import org.tintsmith.export.PngOptions;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.bake.BakeExporter;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.More;
import org.tintsmith.ui.control.Widgets;

/** A control for each option that the target declares, with all but a few folded away. The values of other targets' options are kept. */
final class OptionsForm extends VBox {
    /** A target with more options of its own than this shows none of them until it is asked to. */
    private static final int MAX_IN_SIGHT = 2;

    private static final int MAX_FOLDED_HEIGHT = 180;

    /** Options that many targets have, and that few artists change. */
    private static final Set<ExportOption<?>> RARE = Set.of(
            NameTemplate.NAMES, BakeExporter.INDEXED, Exporter.KEEP_GOING, PageNames.NAME_BY_SHEET, PngOptions.STYLE);

    /** Options that decide what is made, or whether anything is. */
    private static final Set<String> ALWAYS =
            Set.of(Exporter.ORIGINAL.key(), Exporter.ALLOW_UNKNOWN.key(), "atlasFormat");

    private final FlowPane inSight = new FlowPane(14, 8);
    private final FlowPane folded = new FlowPane(14, 8);
    private final More more = new More("export-more", "The other options", this, new SimpleBooleanProperty());
    private List<ExportOption<?>> hidden = List.of();
    private final BiConsumer<ExportOption<?>, String> changed;
    private final List<Consumer<ExportOptions>> updaters = new ArrayList<>();
    private List<ExportOption<?>> shown = List.of();

    OptionsForm(BiConsumer<ExportOption<?>, String> changed) {
        super(8);
        this.changed = changed;
        more.setMinWidth(USE_PREF_SIZE);
        // The list of presets and the options share what room there is, so that the dialog's buttons stay in sight.
        ScrollPane scroller = Widgets.scrolling(folded);
        scroller.setMinHeight(0);
        scroller.setMaxHeight(MAX_FOLDED_HEIGHT);
        getChildren().addAll(Widgets.row(Widgets.growing(inSight), more), More.rare(scroller));
    }

    void show(List<ExportOption<?>> options, ExportOptions values) {
        if (!options.equals(shown)) {
            updaters.clear();
            shown = options;
            List<ExportOption<?>> own = options.stream()
                    .filter(option -> !RARE.contains(option) && !ALWAYS.contains(option.key()))
                    .toList();
            hidden = options.stream()
                    .filter(option -> RARE.contains(option) || (own.size() > MAX_IN_SIGHT && own.contains(option)))
                    .toList();
            fill(
                    inSight,
                    options.stream().filter(option -> !hidden.contains(option)).toList());
            fill(folded, hidden);
            Widgets.show(more, !hidden.isEmpty());
            more.setSelected(more.isSelected() && !hidden.isEmpty());
        }
        long set = hidden.stream()
                .filter(option -> values.values().containsKey(option.key()) && !option.equals(AtlasOptions.BASE_NAME))
                .count();
        more.showSet((int) set);
        updaters.forEach(updater -> updater.accept(values));
    }

    private void fill(FlowPane pane, List<ExportOption<?>> options) {
        pane.getChildren()
                .setAll(options.stream()
                        .sorted(Comparator.comparing(option -> option.kind() == ExportOption.Kind.FLAG))
                        .map(this::control)
                        .toList());
    }

    private Node control(ExportOption<?> option) {
        String id = "export-" + option.key();
        return switch (option.kind()) {
            case FLAG -> checkBox(option, id);
            case WHOLE, DECIMAL ->
                labelled(
                        option,
                        Field.number(
                                id, tooltip(option), 1, typed -> changed.accept(option, nearestValid(option, typed))));
            case TEXT -> labelled(option, new Field(id, tooltip(option), typed -> changed.accept(option, typed)));
            case CHOICE -> choice(option, id);
        };
    }

    private Node checkBox(ExportOption<?> option, String id) {
        CheckBox box = new CheckBox(option.label());
        box.setId(id);
        box.setOnAction(event -> changed.accept(option, String.valueOf(box.isSelected())));
        updaters.add(values -> box.setSelected(Boolean.parseBoolean(values.text(option))));
        return box;
    }

    private Node choice(ExportOption<?> option, String id) {
        Choice<String> choice =
                new Choice<>(id, tooltip(option), word -> word, chosen -> changed.accept(option, chosen));
        updaters.add(values -> choice.show(option.choices(), values.text(option)));
        return Widgets.row(Widgets.caption(option.label()), choice);
    }

    private Node labelled(ExportOption<?> option, Field field) {
        updaters.add(values -> {
            field.show(
                    option.parse(values.text(option)).orElse(null) instanceof Double number
                            ? ExportOption.plain(number)
                            : values.text(option));
            field.setPrefColumnCount(Math.max(8, Math.min(20, field.getLength() * 2 / 3)));
        });
        return Widgets.row(Widgets.caption(option.label()), field);
    }

    /** The flag's help, without the targets that it starts by naming, as in "Atlas: ". */
    private static String tooltip(ExportOption<?> option) {
        return Words.capitalised(option.help().replaceFirst("^\\p{Lu}[^:.]*: ", ""));
    }

    /** A default below the bounds means "not set". Typing that number or a lower one unsets the option. */
    private static String nearestValid(ExportOption<?> option, double typed) {
        double unset = ((Number) option.defaultValue()).doubleValue();
        double bounded =
                unset < option.min() && typed <= unset ? unset : Math.max(option.min(), Math.min(option.max(), typed));
        return ExportOption.plain(option.kind() == ExportOption.Kind.WHOLE ? Math.rint(bounded) : bounded);
    }
}
