package org.tintsmith.ui.export;

import java.util.ArrayList;
import java.util.List;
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
    private final List<Field> fields = new ArrayList<>();
    private List<ExportOption<?>> shown = List.of();
    private ExportOptions values;

    OptionsForm(ExportOptions start) {
        super(12, 8);
        values = start;
    }

    void show(List<ExportOption<?>> options) {
        if (!options.equals(shown)) {
            fields.forEach(Field::commit);
            fields.clear();
            shown = options;
            getChildren().setAll(options.stream().map(this::control).toList());
        }
    }

    /** The values, with any that is still being typed. */
    ExportOptions values() {
        fields.forEach(Field::commit);
        return values;
    }

    private Node control(ExportOption<?> option) {
        return switch (option.kind()) {
            case FLAG -> checkBox(option);
            case WHOLE, DECIMAL ->
                labelled(
                        option,
                        Field.number(id(option), option.help(), 1, typed -> set(option, nearestValid(option, typed))));
            case TEXT -> labelled(option, new Field(id(option), option.help(), typed -> set(option, typed)));
            case CHOICE -> choice(option);
        };
    }

    private Node checkBox(ExportOption<?> option) {
        CheckBox box = new CheckBox(option.label());
        box.setId(id(option));
        box.setSelected(Boolean.parseBoolean(values.text(option)));
        box.setOnAction(event -> set(option, String.valueOf(box.isSelected())));
        return box;
    }

    private Node choice(ExportOption<?> option) {
        Choice<String> choice = new Choice<>(id(option), option.help(), word -> word, chosen -> set(option, chosen));
        choice.show(option.choices(), values.text(option));
        return Widgets.row(Widgets.caption(option.label()), choice);
    }

    private Node labelled(ExportOption<?> option, Field field) {
        field.show(display(option));
        fields.add(field);
        return Widgets.row(Widgets.caption(option.label()), field);
    }

    private void set(ExportOption<?> option, String text) {
        values = values.withText(option, text);
        fields.stream().filter(field -> field.getId().equals(id(option))).forEach(field -> field.show(display(option)));
    }

    private String display(ExportOption<?> option) {
        String text = values.text(option);
        return option.parse(text).orElse(null) instanceof Double number ? ExportOption.plain(number) : text;
    }

    /** A default below the bounds means "not set", and a number that reaches down to it chooses it. */
    private static String nearestValid(ExportOption<?> option, double typed) {
        double unset = ((Number) option.defaultValue()).doubleValue();
        double bounded =
                unset < option.min() && typed <= unset ? unset : Math.max(option.min(), Math.min(option.max(), typed));
        return ExportOption.plain(option.kind() == ExportOption.Kind.WHOLE ? Math.rint(bounded) : bounded);
    }

    private static String id(ExportOption<?> option) {
        return "export-" + option.key();
    }
}
