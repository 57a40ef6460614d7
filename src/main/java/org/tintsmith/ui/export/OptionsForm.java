package org.tintsmith.ui.export;

import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportTarget;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Widgets;

/** The export's details. Only those that the target reads are shown. */
final class OptionsForm extends VBox {
    private final CheckBox indexed = new CheckBox("Indexed PNG, for at most 256 colours");
    private final CheckBox trim = new CheckBox("Trim");
    private final CheckBox allowUnknown = new CheckBox("Let unknown ops pass, as doing nothing");
    private final Field padding = Field.number("padding", "Clear pixels between frames", 1, this::setPadding);
    private final Field extrude =
            Field.number("extrude", "How many times each frame's edge pixels are repeated", 1, this::setExtrude);
    private final Field scale = Field.number(
            "texels-per-unit", "One scale for all meshes. 0 makes each sprite's square one unit", 1, this::setScale);
    private final HBox atlasRow =
            Widgets.row(Widgets.caption("Padding"), padding, Widgets.caption("Repeat edges"), extrude, trim);
    private final HBox meshRow =
            Widgets.row(Widgets.caption("Texels per unit"), scale, Widgets.hint("0: each sprite is one unit"));

    OptionsForm(ExportOptions start) {
        indexed.setSelected(start.indexed());
        trim.setSelected(start.trim());
        allowUnknown.setSelected(start.allowUnknown());
        padding.show(String.valueOf(start.padding()));
        extrude.show(String.valueOf(start.extrude()));
        setScale(start.texelsPerUnit());
        getStyleClass().add("column");
        getChildren().addAll(atlasRow, meshRow, indexed, allowUnknown);
    }

    void showFor(ExportTarget target, boolean hasUnknownOps) {
        Widgets.show(atlasRow, target == ExportTarget.ATLAS);
        Widgets.show(meshRow, target.family() == ExportTarget.Family.MESH);
        Widgets.show(indexed, target.family() == ExportTarget.Family.BAKE);
        Widgets.show(allowUnknown, hasUnknownOps);
    }

    ExportOptions options() {
        Stream.of(padding, extrude, scale).forEach(Field::commit);
        return new ExportOptions(
                indexed.isSelected(),
                Integer.parseInt(padding.getText()),
                Integer.parseInt(extrude.getText()),
                trim.isSelected(),
                Double.parseDouble(scale.getText()),
                allowUnknown.isSelected());
    }

    private void setScale(double texels) {
        scale.show(Words.number(Math.max(0, texels)));
    }

    private void setPadding(double pixels) {
        padding.show(wholePixels(pixels));
    }

    private void setExtrude(double pixels) {
        extrude.show(wholePixels(pixels));
    }

    private static String wholePixels(double typed) {
        return String.valueOf(Math.max(0, Math.min(ExportOptions.MAX_PADDING, Math.round(typed))));
    }
}
