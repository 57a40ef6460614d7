package org.tintsmith.ui.feature.example;

import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Tinted;
import org.tintsmith.render.Viewport;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Icon;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Thumbnails;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.ViewOptions;

/** One example: its two pictures, their names, and whether its file is followed. */
final class ExampleCard extends VBox {
    private static final int PICTURE = 64;

    ExampleCard(ChosenExample example, ExampleSession session, ViewOptions options) {
        getStyleClass().addAll("column", "card");
        Label names = Widgets.styled(new Label(example.baseName() + " → " + example.copyName()), "muted");
        names.setMnemonicParsing(false);
        Widgets.explain(names, names::getText);
        getChildren()
                .addAll(
                        Widgets.row(
                                picture(example.pair().base(), options),
                                Icon.RIGHT.node(),
                                picture(example.pair().copy(), options),
                                Widgets.spacer(),
                                new Action("Remove this example", () -> session.remove(example))
                                        .icon(Icon.CLOSE)
                                        .iconButton()),
                        names,
                        example.link().isPresent()
                                ? follow(example, session)
                                : new Action("Swap the two", () -> session.replace(example, example.swapped()))
                                        .icon(Icon.SWAP)
                                        .button());
        if (example.pair().overlap() < 1) {
            getChildren()
                    .add(Widgets.hint("The outlines differ. "
                            + (int) (100 * example.pair().overlap()) + "% overlaps."));
        }
    }

    private static Node follow(ChosenExample example, ExampleSession session) {
        CheckBox box = Widgets.named(
                new CheckBox("Follow the file as I paint"),
                "example-follows",
                "Learn again whenever the file is saved");
        box.setSelected(example.follows());
        box.setOnAction(event -> session.replace(example, example.withFollows(box.isSelected())));
        return box;
    }

    private static Node picture(PixelBuffer pixels, ViewOptions options) {
        return new PixelCanvas(pen -> {
                    Rect frame = pen.frame().bounds();
                    Compositor.draw(
                            pen.frame(),
                            Thumbnails.checker(pen, options),
                            Viewport.fitting(pixels.bounds(), frame),
                            Tinted.plain(pixels));
                    options.vision.get().simulate(pen.frame());
                })
                .sized(PICTURE, PICTURE);
    }
}
