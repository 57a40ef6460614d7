package org.tintsmith.ui.control;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.tintsmith.recipe.Material;
import org.tintsmith.support.Words;
import org.tintsmith.ui.model.Signal;

/** A button that drops down every material as a gradient chip. The chips stay up, so that several can be tried. */
public final class MaterialButton extends Button {
    private final Consumer<Material> chosen;
    private final String prompt;

    /** {@code prompt} says what a click on a chip does. */
    public MaterialButton(String id, String text, String prompt, Consumer<Material> chosen) {
        super(text);
        this.chosen = chosen;
        this.prompt = prompt;
        Widgets.named(this, id, prompt);
        setMinWidth(USE_PREF_SIZE);
        setOnAction(event -> Widgets.popUp(this, chips()));
    }

    private Node chips() {
        Label name = Widgets.caption(prompt);
        GridPane table = Widgets.styled(new GridPane(), "materials");
        for (Material.Family family : Material.FAMILIES) {
            int row = table.getRowCount();
            table.add(Widgets.caption(family.name()), 0, row);
            for (Material material : family.materials()) {
                Region patch = Widgets.styled(new Region(), "patch");
                patch.setBackground(Widgets.gradient(material.colors()));
                Button chip = Widgets.named(new Button("", patch), "material-" + material.name(), material.name());
                chip.getStyleClass().setAll("swatch");
                chip.setOnAction(event -> chosen.accept(material));
                Signal.onChange(
                        () -> name.setText(
                                chip.isHover() || chip.isFocusVisible() ? Words.capitalised(material.name()) : prompt),
                        chip.hoverProperty(),
                        chip.focusVisibleProperty());
                table.addRow(row, chip);
            }
        }
        return Widgets.column(table, name);
    }
}
