package org.tintsmith.ui.feature.part;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.ContextMenus;
import org.tintsmith.ui.control.Field;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Keys;
import org.tintsmith.ui.control.MaterialButton;
import org.tintsmith.ui.control.More;
import org.tintsmith.ui.control.SheetsRow;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.ArtShades;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.PartSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;

/** The list of parts, and the current one's name, variants and ranges. */
final class PartsPanel extends VBox {
    private final PartSelection parts;
    private final ArtShades art;
    private final PartController controller;
    private final PartList list;
    private final PartEditor editor;
    private final Field name;
    private final VBox current;
    private final VBox fine;
    private final Node fromLayers;
    private final MenuButton merge;
    private final MenuButton borrow;
    private final SheetsRow sheets;
    private final Takings takings;
    private final TakingsCard taken;
    private final Label hint = Widgets.hint("");

    PartsPanel(EditorModel model, PartController controller, Takings takings, PartActions actions) {
        parts = model.parts;
        art = model.shades;
        ViewOptions options = model.options;
        this.takings = takings;
        taken = new TakingsCard(model.selection, options);
        sheets = new SheetsRow("part-sheets", model.document, controller, List.of(actions.separate));
        borrow = Widgets.styled(
                Widgets.menu("borrow-part", "", "Use a part of another sheet", controller::offers),
                "tool",
                "flat",
                "no-arrow");
        borrow.setGraphic(Icon.SHARE.node());
        this.controller = controller;
        list = new PartList(parts);
        ContextMenus.install(list, actions.moveUp, actions.moveDown, actions.delete);
        ContextMenus.onDelete(list, actions.delete);
        editor = new PartEditor(controller, options);
        name = Widgets.styled(new Field("part-name", "The part's name", controller::rename), "name");
        name.setPrefWidth(80);
        fromLayers = actions.fromLayers.button("From layers");
        merge = Widgets.styled(
                Widgets.menu(
                        "merge",
                        "",
                        "Merge this part into another",
                        () -> parts.all().stream()
                                .filter(other -> !parts.current().equals(Optional.of(other)))
                                .map(other -> new Action(
                                                "Merge into " + other.name(), () -> controller.mergeInto(other.name()))
                                        .menuItem())
                                .toList()),
                "tool",
                "flat",
                "no-arrow");
        merge.setGraphic(Icon.MERGE.node());
        MaterialButton variants = new MaterialButton(
                "add-variants", "Make variants…", "Each click adds a preset in that material", controller::addVariant);
        current = Widgets.column(
                Widgets.row(
                        Widgets.growing(name),
                        new HBox(
                                actions.moveUp.iconButton(),
                                actions.moveDown.iconButton(),
                                merge,
                                actions.delete.iconButton())),
                sheets,
                Widgets.styled(Widgets.growing(variants), "accent"),
                taken);
        fine = Widgets.column(
                new More(
                        "more-parts",
                        "The hues, colours and layers that make up the part",
                        this,
                        options.showsMore(PartFeature.PANEL)),
                More.rare(editor));
        hint.setId("parts-hint");
        getStyleClass().addAll("column", "padded");
        getChildren()
                .addAll(
                        Widgets.row(actions.add.button(), actions.find.button(), Widgets.spacer(), borrow),
                        fromLayers,
                        list,
                        current,
                        hint,
                        fine);
        Signal.onChange(
                this::refresh,
                parts.changed(),
                art.changed(),
                takings.changed(),
                model.document.changed(),
                sceneProperty(),
                options.dark);
    }

    public void startRenaming() {
        name.startTyping();
    }

    /** Counting the art is work, so it is done only while the panel is on show. */
    private void refresh() {
        if (getScene() == null) {
            return;
        }
        list.show(art.selected.shades(), art.working());
        Widgets.show(fromLayers, !controller.layers().isEmpty());
        Widgets.show(current, parts.current().isPresent());
        Widgets.show(fine, parts.current().isPresent());
        Widgets.show(borrow, !controller.lacking().isEmpty());
        sheets.refresh();
        taken.show(takings.all());
        merge.setDisable(parts.all().size() < 2);
        parts.current().ifPresent(part -> {
            name.show(part.name());
            editor.show(part, art.working());
        });
        hint.setText(
                parts.current().isPresent()
                        ? "Click more of it to add, and " + Keys.ALT
                                + "+click to take away. Drag right or left to take more or less. Where colour cannot tell, paint."
                        : "A part is a material, such as metal or skin, that presets can recolour by itself.\n\nClick one on the canvas, and it is taken on every sprite of this sheet.");
    }
}
