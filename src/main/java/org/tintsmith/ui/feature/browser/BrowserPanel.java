package org.tintsmith.ui.feature.browser;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Choice;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.file.FileFeature;
import org.tintsmith.ui.feature.slicing.SlicingFeature;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteFilter;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** The sheet chooser, the slicing form, the filter and the thumbnails. */
final class BrowserPanel extends VBox {
    private final Document document;
    private final SpriteSelection selection;
    private final SpriteFilter filter;
    private final Choice<String> sheets;
    private final Choice<SheetContents> contents;
    private final Label count = Widgets.styled(new Label(), "muted", "hint");
    private final TextField filterField = Widgets.named(new TextField(), "filter", "Filter the sprites by name");
    private final SpriteGrid grid;

    BrowserPanel(Workbench window, SlicingFeature slicing, FileFeature file) {
        EditorModel model = window.model;
        ViewOptions options = model.options;
        document = model.document;
        selection = model.selection;
        filter = model.filter;
        sheets = new Choice<>("sheets", "The current sheet", name -> name, selection::showSheet);
        sheets.setPromptText("No sheets");
        contents = new Choice<>(
                "contents",
                "What the sheet holds. Items are held by a grip, characters stand on their lower edge, and tiles have no pivot",
                Words::label,
                slicing.controller::setContents);
        contents.setPromptText("Other art");
        contents.setPrefWidth(80);
        sheets.setPrefWidth(80);
        grid = new SpriteGrid(model);
        filterField.setPromptText("Filter by name");
        filterField.setPrefWidth(80);
        filterField.textProperty().bindBidirectional(filter.text());
        filterField.setOnAction(event -> {
            filter.selectFirstMatch();
            grid.requestFocus();
        });
        filterField.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                filterField.clear();
                grid.requestFocus();
            }
        });
        StackPane form = new StackPane();
        Signal.follow(
                () -> {
                    if (options.slicing.get() && form.getChildren().isEmpty()) {
                        form.getChildren().add(slicing.form());
                    }
                    Widgets.show(
                            form, options.slicing.get() && selection.entry().isPresent());
                },
                options.slicing,
                selection.changed());
        Signal.onChange(() -> (options.slicing.get() ? form : grid).requestFocus(), options.slicing);
        VBox head = Widgets.styled(
                Widgets.column(
                        Widgets.row(Widgets.growing(sheets), file.addSheet.iconButton(), file.removeSheet.iconButton()),
                        Widgets.row(Widgets.growing(contents), slicing.slice.button("Slice")),
                        form,
                        Widgets.row(
                                Widgets.growing(filterField),
                                kindMenu(),
                                window.viewActions.gripsOnThumbnails.iconButton())),
                "padded");
        VBox.setVgrow(grid, Priority.ALWAYS);

        getChildren().addAll(head, grid, Widgets.styled(new HBox(count), "footer"));
        setMinWidth(256);
        Signal.follow(this::refresh, model.library.changed(), selection.changed(), filter.changed(), filter.kind());
    }

    /** The grid of thumbnails. */
    Node sprites() {
        return grid;
    }

    void focusFilter() {
        filterField.requestFocus();
    }

    @Override
    public void requestFocus() {
        grid.requestFocus();
    }

    private Node kindMenu() {
        MenuButton menu = Widgets.styled(new MenuButton("", Icon.FILTER.node()), "tool", "flat", "no-arrow");
        for (SpriteFilter.Kind kind : SpriteFilter.Kind.values()) {
            menu.getItems().add(Action.choice(kind.label(), filter.kind(), kind).menuItem());
        }
        Signal.follow(
                () -> menu.pseudoClassStateChanged(Widgets.CHOSEN, filter.kind().get() != SpriteFilter.Kind.DRAWN),
                filter.kind());
        return Widgets.named(menu, "filter-kind", "Show only some sprites");
    }

    private void refresh() {
        sheets.show(
                document.project().sheets().stream().map(SheetEntry::name).toList(),
                selection.entry().map(SheetEntry::name).orElse(null));
        Optional<OpenSheet> sheet = selection.sheet();
        contents.show(
                List.of(SheetContents.values()),
                sheet.map(OpenSheet::defaultGrip).flatMap(SheetContents::of).orElse(null));
        contents.setDisable(sheet.isEmpty());
        int all = sheet.map(open -> open.sheet().sprites().size()).orElse(0);
        int shown = filter.shown().size();
        int selected = selection.sprites().size();
        count.setText(
                all == 0
                        ? ""
                        : (shown < all ? Words.count(shown) + " of " : "")
                                + Words.count(all, "sprite")
                                + (selected > 1
                                        ? ", " + Words.count(selected) + " selected"
                                        : sheet.map(BrowserPanel::describe).orElse("")));
        if (sheet.isEmpty()) {
            grid.setEmptyText(
                    selection.entry().isEmpty() ? "Add a sheet with the button above, or drop one on the window." : "");
        } else {
            grid.setEmptyText(shown > 0 ? "" : whyNone());
        }
    }

    private String whyNone() {
        if (!filterField.getText().isBlank()) {
            return "No sprite matches. Clear the filter.";
        }
        return switch (filter.kind().get()) {
                    case DOUBTED -> "No grip on this sheet needs a look.";
                    case MANUAL -> "You have set no grip on this sheet.";
                    case GUESSED -> "No point on this sheet needs a look.";
                    case ALL, DRAWN -> "Every sprite is empty.";
                }
                + " The menu beside the filter shows all sprites again.";
    }

    private static String describe(OpenSheet open) {
        return (open.sheet().slicing() instanceof Slicing.Grid grid ? " of " + grid.width() + "×" + grid.height() : "")
                + (open.entry().mode().isMask() ? ", inked" : "");
    }
}
