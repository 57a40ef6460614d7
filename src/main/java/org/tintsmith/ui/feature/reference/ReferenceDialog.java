package org.tintsmith.ui.feature.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.recipe.Material;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Viewport;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Dialogs;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.reference.ReferenceController.Offer;
import org.tintsmith.ui.model.ViewOptions;

/** A picture beside its materials. It stays up, so that several can be tried on the art. */
final class ReferenceDialog extends Dialog<ButtonType> {
    private static final int PICTURE = 256;

    private final Offer offer;
    private final ViewOptions options;
    private final PixelCanvas picture = new PixelCanvas(this::paint).sized(PICTURE, PICTURE);
    private final List<Button> chips = new ArrayList<>();
    private final Label hint = Widgets.hint("");

    ReferenceDialog(Window owner, ViewOptions options, Offer offer) {
        this.offer = offer;
        this.options = options;
        Dialogs.setUp(this, owner, "Materials of " + offer.fileName());
        Widgets.named(picture, "reference-picture", "Click a material to take it");
        picture.setOnMouseMoved(
                event -> picture.setCursor(materialAt(event).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        picture.setOnMouseClicked(event -> materialAt(event).ifPresent(this::take));
        offer.reference().materials().forEach(material -> chips.add(chip(material)));
        VBox ramps = new VBox(chips.toArray(Button[]::new));
        ramps.setMinWidth(170);
        hint.setMaxWidth(PICTURE + ramps.getMinWidth());
        showTaker();
        getDialogPane().setContent(Widgets.column(new HBox(12, picture, ramps), hint));
        getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        // The corner leaves the art in view.
        setOnShown(event -> {
            setX(Math.max(owner.getX() + 16, owner.getX() + owner.getWidth() - getWidth() - 8));
            setY(Math.max(owner.getY() + 16, owner.getY() + owner.getHeight() - getHeight() - 48));
        });
    }

    /** Says again what a click goes to. */
    void showTaker() {
        hint.setText(
                "Click a ramp, or a spot in the picture, and " + offer.taker().get() + " takes it.");
    }

    private Button chip(Material material) {
        Region patch = Widgets.styled(new Region(), "patch");
        patch.setBackground(Widgets.gradient(material.colors()));
        patch.setStyle("-fx-min-width: 96; -fx-min-height: 22;");
        Button chip = new Button(Words.capitalised(material.name()), patch);
        chip.setId("reference-" + material.name().replace(' ', '-'));
        chip.getStyleClass().setAll("swatch", "label");
        chip.setContentDisplay(ContentDisplay.LEFT);
        chip.setGraphicTextGap(8);
        chip.setMaxWidth(Double.MAX_VALUE);
        chip.setUserData(material);
        chip.setOnAction(event -> take(material));
        return chip;
    }

    private void take(Material material) {
        chips.forEach(chip -> chip.pseudoClassStateChanged(Widgets.CHOSEN, material.equals(chip.getUserData())));
        offer.take().accept(material);
    }

    private Optional<Material> materialAt(MouseEvent event) {
        Point pixel = picture.pixelAt(event.getSceneX(), event.getSceneY());
        return offer.reference()
                .materialAt(viewport(picture.pixelBounds()).toTexels(pixel).texel());
    }

    private Viewport viewport(Rect frame) {
        return Viewport.fitting(offer.reference().picture().bounds(), frame);
    }

    private void paint(Pen pen) {
        PixelBuffer frame = pen.frame();
        Compositor.draw(
                frame,
                Thumbnails.checker(pen, options),
                viewport(frame.bounds()),
                new Tinted(offer.reference().picture(), Recolor.IDENTITY));
        options.vision.get().simulate(frame);
    }
}
