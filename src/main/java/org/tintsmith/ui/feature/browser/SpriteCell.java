package org.tintsmith.ui.feature.browser;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.WeakInvalidationListener;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.text.TextAlignment;
import org.controlsfx.control.GridCell;
import org.jspecify.annotations.Nullable;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.ShortNames;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Highlight;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** One thumbnail with its name, and on request its grip: a ring if automatic, a dot if set by hand. */
final class SpriteCell extends GridCell<Sprite> {

    private final SpriteSelection selection;
    private final Shapes shapes;
    private final Highlight highlight;
    private final ViewOptions options;
    private final PixelCanvas picture = new PixelCanvas(this::paint).sized(64, 64);

    /** It is in a pane, since hiding the bare icon would lay the grid out again. */
    private final StackPane warning = new StackPane(Widgets.styled(Icon.WARNING.node(), "doubt"));

    private final StackPane graphic = new StackPane(picture, warning);

    // These are registered as weak listeners, so that a cell that the grid drops can be collected.
    private final InvalidationListener refresher = changed -> refresh();
    private final InvalidationListener partFollower = changed -> followParts();

    private PartRules paintedRules = PartRules.NONE;
    private Optional<String> paintedPart = Optional.empty();

    /** The sprite that this cell is up to date for. */
    private @Nullable Sprite shown;

    SpriteCell(EditorModel model, Observable changed, BiConsumer<Sprite, MouseEvent> clicked) {
        selection = model.selection;
        shapes = model.shapes;
        highlight = model.highlight;
        options = model.options;
        warning.setAlignment(Pos.BOTTOM_RIGHT);
        graphic.setMaxSize(64, 64);
        setGraphic(graphic);
        setContentDisplay(ContentDisplay.TOP);
        setTextAlignment(TextAlignment.CENTER);
        setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        setEllipsisString("…");
        setOnMousePressed(event -> sprite().ifPresent(sprite -> clicked.accept(sprite.sprite(), event)));
        Widgets.explain(this, () -> sprite().map(this::describe).orElse(""));
        changed.addListener(new WeakInvalidationListener(refresher));
        model.parts.changed().addListener(new WeakInvalidationListener(partFollower));
    }

    @Override
    protected void updateItem(Sprite item, boolean empty) {
        super.updateItem(item, empty);
        // While it scrolls, the grid empties each cell and hands it the same sprite again.
        setVisible(!empty);
        if (!empty && !item.equals(shown)) {
            refresh();
        }
    }

    private Optional<OpenSprite> sprite() {
        return isEmpty() || getItem() == null
                ? Optional.empty()
                : selection.sheet().map(sheet -> sheet.open(getItem()));
    }

    private boolean showsPoints() {
        return options.inspector.get().has(Inspector.Trait.MARKS_POINTS);
    }

    private boolean showsGrip(OpenSprite sprite) {
        return options.marksGrips() && sprite.grip() != Grip.Rule.NONE && shapes.isReady(sprite);
    }

    private void refresh() {
        shown = null;
        sprite().ifPresent(sprite -> {
            shown = sprite.sprite();
            setText(
                    getGridView().getCellHeight() > SpriteGrid.CELL_HEIGHT
                            ? ShortNames.inTwoLines(sprite.label())
                            : sprite.label());
            pseudoClassStateChanged(Widgets.CHOSEN, selection.contains(shown));
            pseudoClassStateChanged(Widgets.LEAD, selection.isLead(shown));
            warning.setVisible(
                    showsPoints()
                            ? sprite.points().values().stream()
                                    .anyMatch(point -> point.origin() == NamedPoint.Origin.GUESSED)
                            : showsGrip(sprite) && !sprite.doubts().isEmpty());
            picture.repaint();
        });
    }

    /** Parts show only as the highlight, and an edit of one leaves most sprites as they were. */
    private void followParts() {
        if (!highlight.part().equals(paintedPart)
                || (paintedPart.isPresent()
                        && sprite().filter(sprite -> highlight.tinting().keepsParts(sprite, paintedRules))
                                .isEmpty())) {
            picture.repaint();
        }
    }

    private String describe(OpenSprite sprite) {
        String doubts = showsGrip(sprite)
                ? sprite.doubts().stream().map(doubt -> "\n" + doubt).collect(joining())
                : "";
        return sprite.name() + "  " + sprite.sprite().width() + "×"
                + sprite.sprite().height() + doubts;
    }

    /** Draws only the backdrop until the sprite's pixels are loaded. */
    private void paint(Pen pen) {
        paintedRules = highlight.parts().rules();
        paintedPart = highlight.part();
        if (sprite().isEmpty() || !highlight.tinting().pages().attempt(() -> paintSprite(pen))) {
            Thumbnails.checker(pen, options).paint(pen.frame());
        }
    }

    private void paintSprite(Pen pen) {
        sprite().ifPresent(sprite -> {
            Viewport view = Thumbnails.paint(pen, sprite, highlight, options);
            if (showsPoints()) {
                sprite.points()
                        .values()
                        .forEach(point -> pen.marker(
                                point.origin() == NamedPoint.Origin.PLACED ? Pen.Marker.DIAMOND : Pen.Marker.DOT,
                                view.toPixels(point.at()),
                                point.origin() == NamedPoint.Origin.PLACED ? 4 : 2,
                                Inks.POINT));
            } else if (showsGrip(sprite) && !sprite.sprite().shape().isEmpty()) {
                boolean manual = sprite.settings().grip() != null;
                pen.marker(
                        manual ? Pen.Marker.DOT : Pen.Marker.RING,
                        view.toPixels(sprite.gripPoint()),
                        3.5,
                        manual ? Inks.MANUAL_GRIP : Inks.GRIP);
            }
        });
    }
}
