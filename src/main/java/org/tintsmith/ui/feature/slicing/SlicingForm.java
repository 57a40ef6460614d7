package org.tintsmith.ui.feature.slicing;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rgb;
import org.tintsmith.sheet.Gap;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.ColorButton;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.More;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The current sheet's grid, key colour and mode. */
final class SlicingForm extends VBox {
    private final SpriteSelection selection;
    private final SlicingController controller;
    private final Field width = gridField(
            "tile-width",
            "Tile width",
            (grid, value) -> new Slicing.Grid(value, grid.height(), grid.margin(), grid.spacing()));
    private final Field height = gridField(
            "tile-height",
            "Tile height",
            (grid, value) -> new Slicing.Grid(grid.width(), value, grid.margin(), grid.spacing()));
    private final Field margin = gapField(
            "margin",
            "Pixels before the first cell",
            (grid, gap) -> new Slicing.Grid(grid.width(), grid.height(), gap, grid.spacing()));
    private final Field spacing = gapField(
            "spacing",
            "Pixels between cells",
            (grid, gap) -> new Slicing.Grid(grid.width(), grid.height(), grid.margin(), gap));
    private final FlowPane alternatives = new FlowPane(4, 4);
    private final Field tolerance;
    private final GridPane numbers = Widgets.styled(new GridPane(), "form");
    private final CheckBox keyed =
            Widgets.named(new CheckBox("Clear a colour"), "keyed", "Make the sheet's background colour transparent");
    private final CheckBox mask = Widgets.named(
            new CheckBox("Ink white art"),
            "mask",
            "For white glyphs and icons: give the whole sheet one colour, before any preset");
    private final CheckBox separate = Widgets.named(
            new CheckBox("Split close shapes"),
            "separate-shapes",
            "Keep shapes apart even where the boxes round them overlap");
    private final ColorButton key;
    private final ColorButton foreground;

    SlicingForm(SpriteSelection selection, ViewOptions options, SlicingController controller) {
        this.selection = selection;
        this.controller = controller;
        key = new ColorButton("key", "The colour to clear", controller::setKey);
        foreground = new ColorButton("foreground", "The colour of the ink", controller::setForeground);
        tolerance = Field.number(
                "key-tolerance",
                "Also clear colours that are this close to it, from 0 to 255",
                1,
                controller::setKeyTolerance);
        tolerance.setMaxWidth(48);
        alternatives.setId("other-guesses");
        keyed.setOnAction(event -> controller.useKey(keyed.isSelected()));
        separate.setOnAction(event -> {
            Slicing chosen = separate.isSelected() ? Slicing.By.SEPARATE_ISLANDS : Slicing.By.ISLANDS;
            controller.slice(() -> chosen);
        });
        mask.setOnAction(event -> controller.useMask(mask.isSelected()));
        numbers.addRow(0, Widgets.caption("Width"), width, Widgets.caption("Height"), height);
        numbers.addRow(1, Widgets.caption("Margin"), margin, Widgets.caption("Spacing"), spacing);
        Label remark = Widgets.hint("");
        remark.setId("slicing-remark");
        remark.textProperty().bind(controller.remark());
        Signal.follow(
                () -> remark.pseudoClassStateChanged(Styles.STATE_WARNING, controller.remarkIsRefusal()),
                controller.remark());
        Node slices =
                way("Cut by the Aseprite file's slices", "Slices", () -> Slicing.By.SLICES, Slicing.By.SLICES::equals);
        Signal.follow(() -> Widgets.show(slices, controller.offersSlices()), selection.changed());
        HBox ways = Widgets.segmented(List.of(
                way("Take the sprites that the file gives", "As is", () -> Slicing.By.FILE, Slicing.By.FILE::equals),
                slices,
                way("Cut a grid", "Grid", controller::grid, Slicing.Grid.class::isInstance),
                way(
                        "Make a sprite of each shape that stands by itself",
                        "Shapes",
                        () -> Slicing.By.ISLANDS,
                        SlicingForm::isByShape)));
        getStyleClass().addAll("column", "card");
        getChildren()
                .addAll(
                        ways,
                        numbers,
                        separate,
                        new FolderFields(selection, controller),
                        Widgets.row(keyed, Widgets.spacer(), More.rare(new HBox(tolerance)), key),
                        More.rare(Widgets.row(mask, Widgets.spacer(), foreground)),
                        remark,
                        alternatives,
                        Widgets.row(
                                new Action("Guess the grid and the background colour", controller::guess)
                                        .button("Guess"),
                                new More(
                                        "more-slicing",
                                        "Inking white art, and clearing near colours too",
                                        this,
                                        new SimpleBooleanProperty()),
                                Widgets.spacer(),
                                Widgets.styled(
                                        new Action("Done", () -> options.slicing.set(false)).button(), "accent")));
        Signal.follow(this::refresh, selection.changed());
        Signal.follow(this::offerAlternatives, selection.changed(), controller.remark());
    }

    private static boolean isByShape(Slicing slicing) {
        return slicing == Slicing.By.ISLANDS || slicing == Slicing.By.SEPARATE_ISLANDS;
    }

    private Node way(String label, String text, Supplier<Slicing> slicing, Predicate<Slicing> isThisWay) {
        return Widgets.growing(new Action(label, () -> controller.slice(slicing))
                .selectedWhen(
                        () -> selection
                                .entry()
                                .filter(sheet -> isThisWay.test(sheet.slicing()))
                                .isPresent(),
                        selection.changed())
                .button(text));
    }

    private Field gridField(String id, String description, BiFunction<Slicing.Grid, Integer, Slicing.Grid> change) {
        return Field.number(
                id, description, 1, value -> controller.reslice(grid -> change.apply(grid, (int) Math.round(value))));
    }

    /** The keys and the wheel change both axes together. */
    private Field gapField(String id, String description, BiFunction<Slicing.Grid, Gap, Slicing.Grid> change) {
        Consumer<Gap> commit = gap -> controller.reslice(grid -> change.apply(grid, gap));
        return new Field(
                        id,
                        description + ", such as 1, or 0x1 for across and down",
                        text -> commit.accept(Gap.parse(text)))
                .nudgedBy((shown, steps) -> commit.accept(
                        new Gap(Gap.parse(shown).x() + steps, Gap.parse(shown).y() + steps)));
    }

    private void offerAlternatives() {
        List<Slicing.Grid> grids = controller.alternatives();
        Widgets.show(alternatives, !grids.isEmpty());
        alternatives.getChildren().setAll(Widgets.styled(Widgets.caption("Or try"), "hint"));
        for (Slicing.Grid grid : grids) {
            String text = grid.width() + "×" + grid.height()
                    + (grid.spacing().equals(Gap.of(0)) ? "" : ", spacing " + grid.spacing())
                    + (grid.margin().equals(Gap.of(0)) ? "" : ", margin " + grid.margin());
            alternatives
                    .getChildren()
                    .add(Widgets.styled(
                            new Action("Cut " + grid.describe(), () -> controller.slice(() -> grid)).button(text),
                            "guess"));
        }
    }

    private void refresh() {
        selection.entry().ifPresent(sheet -> {
            Slicing.Grid grid = controller.grid();
            Widgets.show(numbers, controller.hasGrid());
            Widgets.show(separate, isByShape(sheet.slicing()));
            separate.setSelected(sheet.slicing() == Slicing.By.SEPARATE_ISLANDS);
            width.show(String.valueOf(grid.width()));
            height.show(String.valueOf(grid.height()));
            margin.show(String.valueOf(grid.margin()));
            spacing.show(String.valueOf(grid.spacing()));
            Optional<Rgb> usedKey = controller.key();
            keyed.setSelected(usedKey.isPresent());
            key.setVisible(usedKey.isPresent());
            usedKey.ifPresent(key::show);
            Widgets.show(tolerance, usedKey.isPresent());
            tolerance.show(String.valueOf(sheet.keyTolerance()));
            mask.setSelected(sheet.mode().isMask());
            foreground.setVisible(sheet.mode().isMask());
            foreground.show(sheet.mode().foreground());
        });
    }
}
