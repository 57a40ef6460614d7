package org.tintsmith.ui.feature.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Widgets;

/** A control for each option that the target declares. The values of other targets' options are kept. */
final class OptionsForm extends FlowPane {
    private final BiConsumer<ExportOption<?>, String> changed;
    private final List<Consumer<ExportOptions>> updaters = new ArrayList<>();
    private List<ExportOption<?>> shown = List.of();

    OptionsForm(BiConsumer<ExportOption<?>, String> changed) {
        super(14, 8);
        this.changed = changed;
    }

    void show(List<ExportOption<?>> options, ExportOptions values) {
        if (!options.equals(shown)) {
            updaters.clear();
            shown = options;
            getChildren()
                    .setAll(options.stream()
                            .sorted(Comparator.comparing(option -> option.kind() == ExportOption.Kind.FLAG))
                            .map(this::control)
                            .toList());
        }
        updaters.forEach(updater -> updater.accept(values));
    }

    private Node control(ExportOption<?> option) {
        String id = "export-" + option.key();
        return switch (option.kind()) {
            case FLAG -> checkBox(option, id);
            case WHOLE, DECIMAL ->
                labelled(
                        option,
                        Field.number(
                                id, option.help(), 1, typed -> changed.accept(option, nearestValid(option, typed))));
            case TEXT -> labelled(option, new Field(id, option.help(), typed -> changed.accept(option, typed)));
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
        Choice<String> choice = new Choice<>(id, option.help(), word -> word, chosen -> changed.accept(option, chosen));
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

    /** A default below the bounds means "not set". Typing that number or a lower one unsets the option. */
    private static String nearestValid(ExportOption<?> option, double typed) {
        double unset = ((Number) option.defaultValue()).doubleValue();
        double bounded =
                unset < option.min() && typed <= unset ? unset : Math.max(option.min(), Math.min(option.max(), typed));
        return ExportOption.plain(option.kind() == ExportOption.Kind.WHOLE ? Math.rint(bounded) : bounded);
    }
}
