package org.tintsmith.ui.control;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.stage.Popup;
import javafx.util.Duration;
import org.tintsmith.image.Rgb;
import org.tintsmith.ui.model.Signal;

/** Short ways to make the panels' plain parts, so that they all look alike. */
public final class Widgets {
    /** The style state of whatever is selected. */
    public static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    /** The style state of the one among the selected that is being worked on. */
    public static final PseudoClass LEAD = PseudoClass.getPseudoClass("lead");

    private Widgets() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    public static VBox column(Node... children) {
        return styled(new VBox(children), "column");
    }

    /** Buttons joined into one pill. */
    public static HBox segmented(List<? extends Node> buttons) {
        HBox box = new HBox(buttons.toArray(Node[]::new));
        box.setAlignment(Pos.CENTER_LEFT);
        for (int i = 0; i < buttons.size(); i++) {
            styled(buttons.get(i), i == 0 ? "left-pill" : i == buttons.size() - 1 ? "right-pill" : "center-pill");
        }
        return box;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    /** Takes the spare width of its row. */
    public static <T extends Region> T growing(T region) {
        HBox.setHgrow(region, Priority.ALWAYS);
        region.setMaxWidth(Double.MAX_VALUE);
        return region;
    }

    public static Label heading(String text) {
        return styled(caption(text), "heading");
    }

    /** A short label that is never cut. */
    public static Label caption(String text) {
        Label label = styled(new Label(text), "muted");
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label paragraph(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A quiet paragraph, which takes no room while it is empty. */
    public static Label hint(String text) {
        Label label = styled(paragraph(text), "muted", "hint");
        Signal.follow(() -> show(label, !label.getText().isEmpty()), label.textProperty());
        return label;
    }

    /** A quiet line that is hidden where it does not fit. */
    public static Label tip(String text) {
        Label tip = styled(new Label(text), "muted", "hint");
        Signal.onChange(
                () -> tip.setVisible(tip.getWidth() >= tip.prefWidth(-1) - 1), tip.widthProperty(), tip.textProperty());
        return tip;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        // JavaFX keeps a picture of the content for scrolling, and so draws it twice for each step of a slider.
        Signal.onChange(
                () -> pane.getChildrenUnmodifiable().forEach(child -> child.setCache(false)), pane.skinProperty());
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** A hidden node takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /**
     * Keeps a hidden pane's children out of the scene until it is first shown, so that the start need not style them. The
     * pane must start hidden, unless a style sheet governs it.
     */
    public static <T extends Pane> T filledWhenShown(T pane) {
        List<Node> children = List.copyOf(pane.getChildren());
        pane.getChildren().clear();
        // A pane that a style sheet hides counts as visible until it is styled, but never gets a width.
        Signal.onChange(
                () -> {
                    if (pane.isVisible() && pane.getChildren().isEmpty()) {
                        pane.getChildren().setAll(children);
                    }
                },
                pane.visibleProperty(),
                pane.widthProperty());
        return pane;
    }

    /** Gives a node an id for tests, and a description for screen readers and as its tooltip. */
    public static <T extends Node> T named(T node, String id, String description) {
        node.setId(id);
        node.setAccessibleText(description);
        explain(node, () -> description);
        return node;
    }

    /** The tooltip is made when the pointer first comes, since each is a window and most are never seen. */
    public static void explain(Node node, Supplier<String> text) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            Tooltip tooltip = (Tooltip) node.getProperties().computeIfAbsent(Tooltip.class, absent -> {
                Tooltip made = new Tooltip();
                made.setShowDelay(Duration.millis(500));
                Tooltip.install(node, made);
                return made;
            });
            tooltip.setText(text.get());
        });
    }

    /** Grows or shrinks a pane to this many children, keeping those that it has. */
    public static <T extends Node> void resize(Pane pane, List<T> children, int count, IntFunction<T> maker) {
        while (children.size() < count) {
            children.add(maker.apply(children.size()));
            pane.getChildren().add(children.get(children.size() - 1));
        }
        while (children.size() > count) {
            pane.getChildren().remove(children.remove(children.size() - 1));
        }
    }

    /** A button whose menu is built each time that it opens. */
    public static MenuButton menu(String id, String text, String description, Supplier<List<MenuItem>> items) {
        // A menu with no item never opens, so it starts with one that showing it replaces.
        MenuButton button = named(new MenuButton(text, null, new MenuItem()), id, description);
        button.setMnemonicParsing(false);
        button.setOnShowing(event -> button.getItems().setAll(items.get()));
        return button;
    }

    /** Shows {@code content} below a control, or above it where the window ends, until the user clicks elsewhere or presses Escape. */
    public static void popUp(Region owner, Node content) {
        Popup popup = new Popup();
        popup.setAutoHide(true);
        popup.getContent().add(styled(content, "popover"));
        Point2D below = owner.localToScreen(0, owner.getHeight() + 4);
        popup.show(owner, below.getX(), below.getY());
        double overhang = popup.getX()
                + popup.getWidth()
                - owner.getScene().getWindow().getX()
                - owner.getScene().getWidth();
        popup.setX(popup.getX() - Math.max(0, overhang + 8));
        Scene scene = owner.getScene();
        double top = owner.localToScene(0, 0).getY();
        if (top + owner.getHeight() + popup.getHeight() > scene.getHeight() && top > popup.getHeight()) {
            popup.setY(owner.localToScreen(0, -4).getY() - popup.getHeight());
        }
    }

    public static Color color(Rgb rgb) {
        return Color.rgb(rgb.red(), rgb.green(), rgb.blue());
    }

    /** The colours from left to right. A long list is sampled. */
    public static Background gradient(List<Rgb> colors) {
        int count = Math.min(8, colors.size());
        List<Stop> stops = IntStream.range(0, count)
                .mapToObj(i ->
                        new Stop((double) i / Math.max(1, count - 1), color(colors.get(i * colors.size() / count))))
                .toList();
        return Background.fill(new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, stops));
    }
}
