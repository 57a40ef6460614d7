package org.tintsmith.ui.feature.tint;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.StockPresets;
import org.tintsmith.render.Pen;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Arrows;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.PresetOrder;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.Tinting;
import org.tintsmith.ui.model.ViewOptions;

/**
 * The lead sprite in every preset, by group. A click chooses one from its group, and a second click none. A drag
 * reorders them.
 */
final class PresetStrip extends ScrollPane {
    private static final int PICTURE = 64;
    private static final PseudoClass FIRST = PseudoClass.getPseudoClass("starts-group");
    private static final PseudoClass GROUPED = PseudoClass.getPseudoClass("grouped");

    private final SpriteSelection selection;
    private final PresetSelection presets;
    private final PresetOrder order;
    private final Tinting tinting;
    private final ViewOptions options;
    private final PresetController controller;
    private final HBox row = new HBox();
    private final List<Tile> tiles = new ArrayList<>();
    private final List<Offer> offers;
    private final HBox offered = new HBox();
    private final Offer asDrawn;
    private final Label invitation = Widgets.hint("");
    private int revealed = -1;

    /** A preset, under its group's name if it is the first of the group. */
    private final class Tile extends VBox {
        private final PixelCanvas picture = new PixelCanvas(pen -> paint(pen, this.drawn)).sized(PICTURE, PICTURE);
        private final Label heading = Widgets.styled(new Label(), "muted", "group-name");
        private final Label label = Widgets.styled(new Label("", picture), "tile");
        private Recipe recipe = Recipe.ORIGINAL;
        private Recipe drawn = Recipe.ORIGINAL;
        private boolean wasCurrent;

        Tile() {
            getStyleClass().add("tile-column");
            label.setContentDisplay(ContentDisplay.TOP);
            Widgets.explain(label, label::getText);
            getChildren().addAll(heading, label);
            label.setOnMousePressed(event -> {
                PresetStrip.this.requestFocus();
                wasCurrent = recipe.equals(presets.recipe());
                presets.select(recipe);
            });
            label.setOnMouseClicked(event -> {
                if (wasCurrent && event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
                    presets.unchoose(recipe);
                }
            });
            label.setOnMouseDragged(event -> tiles.stream()
                    .filter(tile -> tile.getBoundsInParent()
                            .contains(
                                    row.sceneToLocal(event.getSceneX(), 0).getX(),
                                    tile.getBoundsInParent().getCenterY()))
                    .filter(tile -> tile.recipe.group().equals(presets.recipe().group()))
                    .findFirst()
                    .ifPresent(tile -> controller.dragTo(tile.recipe)));
        }

        void show(Recipe shown, boolean startsSection, boolean idle, List<Recipe> chosen) {
            recipe = shown;
            Recipe combined = Combinations.of(presets.chosen().with(shown));
            if (!combined.equals(drawn)) {
                drawn = combined;
                picture.repaint();
            }
            label.setId("preset-" + shown.id());
            label.setText((shown.steps().stream().anyMatch(step -> step.tint() instanceof Tint.Unknown) ? "? " : "")
                    + shown.name());
            label.pseudoClassStateChanged(Widgets.CHOSEN, chosen.contains(shown));
            label.pseudoClassStateChanged(Widgets.LEAD, shown.equals(presets.recipe()));
            label.setOpacity(idle && !chosen.contains(shown) ? 0.45 : 1);
            heading.setText(startsSection ? shown.group() : "");
            Widgets.show(heading, !presets.chosen().groups().isEmpty());
            pseudoClassStateChanged(FIRST, startsSection && !equals(tiles.get(0)));
        }
    }

    /** The picture of a preset that the sheet does not have, as a button. */
    private final class Offer extends Button {
        private final Preset stock;
        private final PixelCanvas picture;

        Offer(Preset stock, String text, String description, Runnable effect) {
            super(text);
            this.stock = stock;
            picture = new PixelCanvas(pen -> paint(pen, Recipe.of(stock))).sized(PICTURE, PICTURE);
            setGraphic(picture);
            setContentDisplay(ContentDisplay.TOP);
            getStyleClass().setAll("tile");
            Widgets.named(this, "offer-" + stock.name(), description);
            setOnAction(event -> effect.run());
        }

        void show(boolean shown) {
            if (shown && !isVisible()) {
                picture.repaint();
            }
            Widgets.show(this, shown);
        }
    }

    PresetStrip(EditorModel model, PresetController controller, Action add) {
        selection = model.selection;
        presets = model.presets;
        order = model.order;
        tinting = model.tinting;
        options = model.options;
        this.controller = controller;
        setId("presets");
        setAccessibleText("Presets");
        setFocusTraversable(true);
        getStyleClass().add("preset-strip");
        MenuButton more = Widgets.styled(
                Widgets.menu(
                        "more-presets", "", "Add a ready-made preset, or one of another sheet", controller::offers),
                "tool",
                "flat",
                "no-arrow");
        more.setGraphic(Icon.MORE.node());
        offers = StockPresets.EFFECTS.stream()
                .map(stock -> Widgets.styled(
                        new Offer(
                                stock,
                                "+ " + stock.name(),
                                "Add the preset " + stock.name(),
                                () -> controller.addStock(stock)),
                        "offer"))
                .toList();
        asDrawn = new Offer(Preset.ORIGINAL, "as drawn", "Show the art with no preset", () -> presets.select(-1));
        offered.getChildren().addAll(offers);
        Widgets.show(Widgets.filledWhenShown(offered), false);
        HBox pictures = new HBox(asDrawn, row, offered);
        pictures.setAlignment(Pos.BOTTOM_LEFT);
        pictures.setFillHeight(false);
        pictures.setMaxHeight(USE_PREF_SIZE);
        VBox buttons = new VBox(add.iconButton(), more);
        buttons.setAlignment(Pos.CENTER);
        invitation.setMaxWidth(220);
        setContent(Widgets.row(pictures, buttons, invitation));
        setVbarPolicy(ScrollBarPolicy.NEVER);
        setFitToHeight(true);
        addEventFilter(
                KeyEvent.KEY_PRESSED, event -> Arrows.of(event).ifPresent(step -> order.selectNeighbour(step.x())));
        addEventFilter(ScrollEvent.SCROLL, event -> {
            setHvalue(getHvalue() - (event.getDeltaX() + event.getDeltaY()) / Math.max(1, row.getWidth() - getWidth()));
            event.consume();
        });
        Signal.onChange(
                this::repaint,
                selection.artChanged(),
                tinting.changed(),
                options.dark,
                options.checker,
                options.background,
                options.vision);
        widthProperty().addListener((property, before, after) -> {
            if (before.doubleValue() == 0) {
                Platform.runLater(this::reveal);
            }
        });
        Signal.follow(this::refresh, presets.changed(), order.changed());
    }

    private void repaint() {
        tiles.forEach(tile -> tile.picture.repaint());
        Stream.concat(Stream.of(asDrawn), offers.stream())
                .filter(Node::isVisible)
                .forEach(offer -> offer.picture.repaint());
    }

    private void paint(Pen pen, Recipe recipe) {
        pen.frame().fill(options.surround());
        selection
                .lead()
                .ifPresent(lead -> tinting.pages()
                        .attempt(() -> Thumbnails.paint(pen, lead.sprite(), tinting.tint(lead, recipe), options)));
    }

    /** The offers make way once the sheet has a preset of the artist's own. */
    private void showOffers() {
        boolean onlyStock = selection.entry().isPresent()
                && presets.all().size()
                        == offers.stream()
                                .filter(offer -> !controller.lacks(offer.stock))
                                .count();
        offers.forEach(offer -> offer.show(onlyStock && controller.lacks(offer.stock)));
        Widgets.show(offered, onlyStock);
        asDrawn.show(!presets.all().isEmpty() && (presets.index() < 0 || controller.lacks(Preset.ORIGINAL)));
        asDrawn.pseudoClassStateChanged(Widgets.LEAD, presets.index() < 0);
        invitation.setText(
                onlyStock && presets.all().isEmpty()
                        ? "This sheet's presets will stand here. Start with one of these, or make your own."
                        : "");
    }

    private void refresh() {
        showOffers();
        Widgets.resize(row, tiles, order.ordered().size(), index -> new Tile());
        List<Recipe> chosen = presets.chosen().with(presets.recipe());
        int place = 0;
        for (PresetOrder.Section section : order.sections()) {
            for (Recipe recipe : section.recipes()) {
                tiles.get(place++).show(recipe, recipe.equals(section.recipes().get(0)), section.idle(), chosen);
            }
        }
        pseudoClassStateChanged(GROUPED, !presets.chosen().groups().isEmpty());
        int current = order.ordered().indexOf(presets.recipe());
        if (current != revealed) {
            revealed = current;
            Platform.runLater(this::reveal);
        }
    }

    /** Scrolls no more than it must, so a tile that is in view stays under the pointer. The last brings the + with it. */
    private void reveal() {
        if (getWidth() == 0) {
            return;
        }
        applyCss();
        layout();
        double whole = getContent().getLayoutBounds().getWidth();
        double hidden = whole - getViewportBounds().getWidth();
        if (hidden > 0 && revealed >= 0 && revealed < tiles.size()) {
            Bounds tile = row.localToParent(tiles.get(revealed).getBoundsInParent());
            double right = revealed == tiles.size() - 1 ? whole : tile.getMaxX();
            setHvalue(Math.max((right - whole + hidden) / hidden, Math.min(tile.getMinX() / hidden, getHvalue())));
        }
    }
}
