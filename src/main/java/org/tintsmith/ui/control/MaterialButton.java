package org.tintsmith.ui.control;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.Material;

/**
 * A button that drops down every material as a named chip, or makes one from a colour. The chips stay up, so that several
 * can be tried.
 */
public final class MaterialButton extends Button {
    private final Consumer<Material> chosen;
    private final String prompt;

    private Rgb ownColor = Rgb.of(0x4890b8);

    /** {@code prompt} says what a click on a chip does. */
    public MaterialButton(String id, String text, String prompt, Consumer<Material> chosen) {
        super(text);
        this.chosen = chosen;
        this.prompt = prompt;
        Widgets.named(this, id, prompt);
        setMinWidth(USE_PREF_SIZE);
        setOnAction(event -> Widgets.popUp(this, pages()));
    }

    /** The chips, and the colour editor that takes their place. */
    private Node pages() {
        VBox chips = Widgets.column(table());
        VBox own = ownMaterial();
        own.setVisible(false);
        chips.visibleProperty().bind(own.visibleProperty().not());
        chips.getChildren()
                .add(Widgets.row(
                        Widgets.caption(prompt), Widgets.spacer(), turn("own-material", "From a colour…", own)));
        own.getChildren().add(Widgets.row(Widgets.spacer(), turn("all-materials", "All materials", own)));
        return new StackPane(chips, own);
    }

    private static Button turn(String id, String text, Node own) {
        Button button = Widgets.named(new Button(text), id, text);
        button.setOnAction(event -> own.setVisible(!own.isVisible()));
        return button;
    }

    private GridPane table() {
        GridPane table = Widgets.styled(new GridPane(), "materials");
        for (Material.Family family : Material.FAMILIES) {
            int row = table.getRowCount();
            table.add(Widgets.caption(family.name()), 0, row);
            for (Material material : family.materials()) {
                Region patch = Widgets.styled(new Region(), "patch");
                patch.setBackground(Widgets.gradient(material.colors()));
                Button chip = new Button(material.name(), patch);
                chip.setId("material-" + material.name());
                chip.setContentDisplay(ContentDisplay.TOP);
                chip.getStyleClass().setAll("swatch");
                chip.setOnAction(event -> chosen.accept(material));
                table.addRow(row, chip);
            }
        }
        return table;
    }

    private VBox ownMaterial() {
        Region shades = new Region();
        shades.setMinHeight(32);
        Consumer<Rgb> show = color -> {
            ownColor = color;
            shades.setBackground(Widgets.gradient(Material.around(color).colors()));
        };
        ColorEditor editor = new ColorEditor(show);
        editor.show(ownColor);
        show.accept(ownColor);
        Button use =
                Widgets.styled(Widgets.named(new Button("Use these shades"), "use-own-material", prompt), "accent");
        use.setOnAction(event -> chosen.accept(Material.around(ownColor)));
        return Widgets.column(
                Widgets.caption("Pick one colour. It gets cool shadows and warm lights."),
                editor,
                Widgets.row(Widgets.growing(shades), use));
    }
}
