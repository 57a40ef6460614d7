package org.tintsmith.ui.feature.grip;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Facing;
import org.tintsmith.shape.Grip;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.sheet.SheetFeature;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Switches for some overlays, each with its figure for the lead sprite. */
public final class OverlayList extends VBox {
    private final SpriteSelection selection;
    private final Shapes shapes;
    private final ViewOptions options;
    private final Map<Overlay, Label> figures = new EnumMap<>(Overlay.class);

    private OverlayList(SpriteSelection selection, Shapes shapes, ViewOptions options) {
        this.selection = selection;
        this.shapes = shapes;
        this.options = options;
        getStyleClass().addAll("column", "overlays");
    }

    /** The overlays that are always in sight, in three short lines. */
    public static OverlayList basic(SpriteSelection selection, Shapes shapes, ViewOptions options) {
        OverlayList list = new OverlayList(selection, shapes, options);
        HBox last = Widgets.row(
                list.box(Overlay.CENTROID),
                list.figure(Overlay.CENTROID),
                Widgets.spacer(),
                list.box(Overlay.HANDLE),
                list.figure(Overlay.HANDLE));
        list.getChildren().addAll(list.row(Overlay.SIDES), list.row(Overlay.QUADS), last);
        return Widgets.styled(list.following(), "basic-overlays");
    }

    /** The other overlays. Each that is on has its legend. */
    static OverlayList others(SpriteSelection selection, Shapes shapes, ViewOptions options) {
        OverlayList list = new OverlayList(selection, shapes, options);
        for (Overlay overlay : Overlay.values()) {
            if (!overlay.isBasic()) {
                list.getChildren().add(list.row(overlay));
            }
            HBox legend = Widgets.styled(new HBox(legend(overlay).toArray(Node[]::new)), "legend");
            Signal.follow(
                    () -> Widgets.show(
                            legend,
                            options.shows(overlay).get()
                                    && !legend.getChildren().isEmpty()),
                    options.shows(overlay));
            list.getChildren().add(legend);
        }
        return list.following();
    }

    private OverlayList following() {
        Signal.follow(this::refresh, selection.changed(), shapes.arrived());
        return this;
    }

    private Node row(Overlay overlay) {
        return Widgets.row(
                box(overlay),
                Widgets.styled(new Label(overlay.purpose()), "purpose"),
                Widgets.spacer(),
                figure(overlay));
    }

    private Node box(Overlay overlay) {
        CheckBox box = new CheckBox(overlay.label());
        Widgets.named(box, "overlay-" + overlay.name().toLowerCase(Locale.ROOT), describe(overlay));
        box.setMinWidth(USE_PREF_SIZE);
        box.selectedProperty().bindBidirectional(options.shows(overlay));
        box.setOnAction(event -> {
            if (box.isSelected()) {
                // Overlays are drawn in the first view, and grips in the Sheet view too. Some panels hide them.
                if (overlay != Overlay.HANDLE || !options.mode.get().equals(SheetFeature.VIEW)) {
                    options.mode.set("");
                }
                if (!options.inspector.get().has(Inspector.Trait.JUDGES_COLORS)) {
                    options.inspector.set(GripFeature.PANEL);
                }
            }
        });
        return box;
    }

    private Node figure(Overlay overlay) {
        Label figure = Widgets.caption("");
        figure.setMinWidth(0);
        figure.setId("figure-" + overlay.name().toLowerCase(Locale.ROOT));
        figures.put(overlay, figure);
        return figure;
    }

    private void refresh() {
        Optional<OpenSprite> lead = shapes.measuredLead();
        figures.forEach((overlay, label) ->
                label.setText(lead.map(sprite -> measure(overlay, sprite)).orElse("")));
    }

    private static String describe(Overlay overlay) {
        return switch (overlay) {
            case SIDES -> "Show the sprite's edge, coloured by the way that each side faces";
            case QUADS -> "Show the faces along the edge of the sprite's 3D form";
            case CENTROID -> "Show the point on which the sprite would balance: its centroid";
            case HANDLE -> "Show where the sprite is held, or stands";
            case BOUNDS -> "Show the smallest box that holds all that is drawn";
            case EXPLANATION -> "Show what was taken for the haft, and what for the head";
            case HANDLE_RULE -> "Show how a grip such as “Handle at lower left” is reached from its corner";
        };
    }

    private static String measure(Overlay overlay, OpenSprite sprite) {
        PaddedShape shape = sprite.sprite().shape();
        Rect bounds = shape.bounds();
        return switch (overlay) {
            case SIDES -> Words.count(sprite.solidShape().sideCount());
            case QUADS -> Words.count(sprite.solidShape().quadCount());
            case CENTROID -> rounded(shape.centroid());
            case BOUNDS -> bounds.width() + "×" + bounds.height() + " at " + bounds.x() + ", " + bounds.y();
            case HANDLE -> sprite.grip() == Grip.Rule.NONE ? "none" : rounded(sprite.gripPoint());
            case EXPLANATION -> sprite.found().sure() ? "sure" : "unsure";
            case HANDLE_RULE ->
                Words.point(sprite.automaticGrip()
                        .trace(shape)
                        .orElseGet(shape::handle)
                        .point());
        };
    }

    /** To a tenth of a texel, or to whole texels where there is no room for more. */
    private static String rounded(Point point) {
        int steps = Math.max(point.x(), point.y()) < 100 ? 10 : 1;
        return Words.point(new Point(Math.rint(point.x() * steps) / steps, Math.rint(point.y() * steps) / steps));
    }

    private static List<Node> legend(Overlay overlay) {
        return switch (overlay) {
            case SIDES ->
                Arrays.stream(Facing.values())
                        .map(facing -> key(
                                (facing == Facing.LEFT ? "sides: " : "")
                                        + facing.name().toLowerCase(Locale.ROOT),
                                Inks.of(facing),
                                facing.dx() == 0 ? "level" : "upright"))
                        .toList();
            case QUADS, CENTROID, BOUNDS -> List.of();
            case HANDLE ->
                List.of(
                        key("grip", Inks.GRIP, "ring"),
                        key("set by you", Inks.MANUAL_GRIP, "dot"),
                        key("balance", Inks.CENTROID, "diamond"));
            case EXPLANATION ->
                List.of(
                        key("outline", Inks.BOUNDS, "box"),
                        key("haft", Inks.POMMEL, "level"),
                        key("head", Inks.SELECTION, "level"));
            case HANDLE_RULE ->
                List.of(
                        key("low end", Inks.SELECTION, "box"),
                        key("pommel", Inks.POMMEL, "box"),
                        key("tip", Inks.POMMEL, "cross"),
                        key("haft", Inks.HANDLE, "dot"));
        };
    }

    private static Node key(String text, int ink, String shape) {
        Region mark = Widgets.styled(new Region(), "key", shape);
        mark.setStyle("-ink: " + Rgb.of(ink) + ";");
        Label label = Widgets.styled(Widgets.caption(text), "hint");
        label.setGraphic(mark);
        return label;
    }
}
