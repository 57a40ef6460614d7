package org.tintsmith.ui.browser;

import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Words;
import org.tintsmith.ui.action.Actions;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteFilter;

/** The sheet chooser, the slicing form, the filter and the thumbnails. */
public final class BrowserPanel extends VBox {
    private final EditorModel model;
    private final Choice<String> sheets;
    private final Label summary = Widgets.styled(new Label(), "muted");
    private final Label count = Widgets.styled(new Label(), "muted", "hint");
    private final TextField filter = Widgets.named(new TextField(), "filter", "Filter the sprites by name");
    private final SpriteGrid grid;

    public BrowserPanel(EditorModel model, SlicingController slicing, Actions actions) {
        this.model = model;
        sheets = new Choice<>("sheets", "The current sheet", name -> name, model.sprites::showSheet);
        sheets.setPromptText("No sheets");
        sheets.setPrefWidth(80);
        grid = new SpriteGrid(model);
        filter.setPromptText("Filter by name");
        filter.setPrefWidth(80);
        filter.textProperty().bindBidirectional(model.filter.text());
        filter.setOnAction(event -> {
            model.filter.shown().stream()
                    .findFirst()
                    .filter(first -> model.filter.hidesLead())
                    .ifPresent(model.sprites::selectOnly);
            grid.requestFocus();
        });
        StackPane form = new StackPane();
        Signal.follow(
                () -> {
                    if (model.view.slicing.get() && form.getChildren().isEmpty()) {
                        form.getChildren().add(new SlicingForm(model, slicing));
                    }
                    Widgets.show(
                            form,
                            model.view.slicing.get() && model.sprites.entry().isPresent());
                },
                model.view.slicing,
                model.sprites.changed());
        Signal.onChange(() -> (model.view.slicing.get() ? form : grid).requestFocus(), model.view.slicing);
        VBox head = Widgets.styled(
                Widgets.column(
                        Widgets.row(
                                Widgets.growing(sheets),
                                actions.file.addSheet.iconButton(),
                                actions.file.removeSheet.iconButton()),
                        Widgets.row(summary, Widgets.spacer(), actions.sprite.slice.button("Slice")),
                        form,
                        Widgets.row(Widgets.growing(filter), kindMenu(), actions.view.gripsOnThumbnails.iconButton())),
                "padded");
        VBox.setVgrow(grid, Priority.ALWAYS);
        getStyleClass().add("panel");
        getChildren().addAll(head, grid, Widgets.styled(new HBox(count), "footer"));
        setMinWidth(256);
        Signal.follow(
                this::refresh,
                model.library.changed(),
                model.sprites.changed(),
                model.filter.changed(),
                model.filter.kind());
    }

    public void focusFilter() {
        filter.requestFocus();
    }

    public void focusSprites() {
        grid.requestFocus();
    }

    private Node kindMenu() {
        MenuButton menu = Widgets.styled(new MenuButton("", Icon.FILTER.node()), "tool", "flat", "no-arrow");
        for (SpriteFilter.Kind kind : SpriteFilter.Kind.values()) {
            menu.getItems()
                    .add(Action.choice(kind.label(), model.filter.kind(), kind).menuItem());
        }
        Signal.follow(
                () -> menu.pseudoClassStateChanged(
                        Widgets.CHOSEN, model.filter.kind().get() != SpriteFilter.Kind.ALL),
                model.filter.kind());
        return Widgets.named(menu, "filter-kind", "Show only some sprites");
    }

    private void refresh() {
        sheets.show(
                model.document.project().sheets().stream().map(SheetEntry::name).toList(),
                model.sprites.entry().map(SheetEntry::name).orElse(null));
        Optional<OpenSheet> sheet = model.sprites.sheet();
        summary.setText(sheet.map(BrowserPanel::describe).orElse(""));
        int all = sheet.map(open -> open.sheet().sprites().size()).orElse(0);
        int shown = model.filter.shown().size();
        int selected = model.sprites.sprites().size();
        count.setText(
                all == 0
                        ? ""
                        : (shown < all ? Words.count(shown) + " of " : "")
                                + Words.count(all, "sprite")
                                + (selected > 1 ? ", " + Words.count(selected) + " selected" : ""));
        if (sheet.isEmpty()) {
            grid.setEmptyText(
                    model.sprites.entry().isEmpty()
                            ? "Add a sheet with the button above, or drop one on the window."
                            : "");
        } else {
            grid.setEmptyText(shown > 0 ? "" : whyNone());
        }
    }

    private String whyNone() {
        if (!filter.getText().isBlank()) {
            return "No sprite matches. Clear the filter.";
        }
        return switch (model.filter.kind().get()) {
                    case DOUBTED -> "No grip on this sheet needs a look.";
                    case MANUAL -> "No grip on this sheet is set by hand.";
                    case ALL, DRAWN -> "Every sprite is empty.";
                }
                + " The menu beside the filter shows all sprites again.";
    }

    private static String describe(OpenSheet open) {
        Slicing slicing = open.sheet().slicing();
        String cut = slicing == Slicing.By.ISLANDS
                ? "Islands"
                : Words.capitalised(open.sheet().artwork().kind().name().toLowerCase(Locale.ROOT));
        return (slicing instanceof Slicing.Grid grid ? grid.width() + "×" + grid.height() + " grid" : cut) + " · "
                + (open.entry().mode().isMask() ? "Mask" : "Art");
    }
}
