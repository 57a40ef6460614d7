package org.tintsmith.ui.shape;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Facing;
import org.tintsmith.shape.HandleTrace;
import org.tintsmith.shape.PaddedShape;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** A switch for each overlay, with its figure for the lead sprite and its legend. */
final class OverlayList extends VBox {
    private final Shapes shapes;
    private final Map<Overlay, Label> figures = new EnumMap<>(Overlay.class);

    OverlayList(SpriteSelection selection, Shapes shapes, ViewOptions options) {
        this.shapes = shapes;
        getStyleClass().addAll("column", "overlays");
        for (Overlay overlay : Overlay.values()) {
            CheckBox box = new CheckBox(overlay.label());
            box.setId("overlay-" + overlay.name().toLowerCase(Locale.ROOT));
            box.selectedProperty().bindBidirectional(options.shows(overlay));
            Label figure = Widgets.styled(new Label(), "muted");
            figure.setId("figure-" + overlay.name().toLowerCase(Locale.ROOT));
            figures.put(overlay, figure);
            getChildren().add(Widgets.row(box, Widgets.spacer(), figure));
            List<Node> keys = legend(overlay);
            if (keys.size() == 1) {
                box.setGraphic(keys.get(0));
                box.setContentDisplay(ContentDisplay.RIGHT);
            } else {
                HBox legend = Widgets.styled(new HBox(keys.toArray(Node[]::new)), "legend");
                Signal.follow(() -> Widgets.show(legend, box.isSelected()), box.selectedProperty());
                getChildren().add(legend);
            }
        }
        Signal.follow(this::refresh, selection.changed(), shapes.arrived());
    }

    private void refresh() {
        Optional<OpenSprite> lead = shapes.measuredLead();
        figures.forEach((overlay, label) ->
                label.setText(lead.map(sprite -> figure(overlay, sprite)).orElse("")));
    }

    private static String figure(Overlay overlay, OpenSprite sprite) {
        PaddedShape shape = sprite.sprite().shape();
        Rect bounds = shape.bounds();
        HandleTrace trace = sprite.automaticGrip().trace(shape).orElseGet(shape::handle);
        return switch (overlay) {
            case SIDES -> Words.count(shape.sideCount());
            case QUADS -> Words.count(shape.quadCount());
            case CENTROID -> Words.point(shape.centroid());
            case BOUNDS -> bounds.width() + "×" + bounds.height() + " at " + bounds.x() + ", " + bounds.y();
            case HANDLE -> trace.handle().x() + ", " + trace.handle().y() + " · " + Words.point(trace.point());
            case EXPLANATION ->
                trace.pommel().isEmpty()
                        ? "no pommel"
                        : "pommel in row " + trace.pommel().y();
        };
    }

    private static List<Node> legend(Overlay overlay) {
        return switch (overlay) {
            case SIDES ->
                Arrays.stream(Facing.values())
                        .map(facing -> key(
                                facing.name().toLowerCase(Locale.ROOT),
                                Inks.of(facing),
                                facing.dx() == 0 ? "level" : "upright"))
                        .toList();
            case QUADS ->
                List.of(new HBox(
                        1,
                        Inks.BANDS.stream()
                                .limit(3)
                                .map(ink -> mark(ink, "upright"))
                                .toArray(Node[]::new)));
            case CENTROID -> List.of(mark(Inks.CENTROID, "diamond"));
            case BOUNDS -> List.of(mark(Inks.BOUNDS, "dashes"));
            case HANDLE ->
                List.of(
                        key("texel", Inks.HANDLE, "box"),
                        key("point", Inks.HANDLE, "plus"),
                        key("grip", Inks.GRIP, "ring"),
                        key("by hand", Inks.MANUAL_GRIP, "dot"));
            case EXPLANATION ->
                List.of(
                        key("low rows", Inks.SELECTION, "box"),
                        key("pommel", Inks.POMMEL, "box"),
                        key("end", Inks.POMMEL, "cross"),
                        key("climb", Inks.HANDLE, "dot"));
        };
    }

    private static Node key(String text, int ink, String shape) {
        Label label = Widgets.styled(Widgets.caption(text), "hint");
        label.setGraphic(mark(ink, shape));
        return label;
    }

    private static Node mark(int ink, String shape) {
        Region mark = Widgets.styled(new Region(), "key", shape);
        mark.setStyle("-ink: " + Rgb.of(ink) + ";");
        return mark;
    }
}
