package org.tintsmith.ui.feature.part;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.project.TakenTexels;
import org.tintsmith.render.Compositor;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Viewport;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Words;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;

/** Shows which parts have lost texels to the current one, and on which sprites. It takes no room while none has. */
final class TakingsCard extends VBox {
    private static final int PICTURE = 44;
    private static final int MAX_SHOWN = 3;

    private final SpriteSelection selection;
    private final ViewOptions options;
    private List<TakenTexels> shown = List.of();

    TakingsCard(SpriteSelection selection, ViewOptions options) {
        this.selection = selection;
        this.options = options;
        setId("takings");
        getStyleClass().addAll("column", "card");
        Widgets.show(this, false);
    }

    void show(List<TakenTexels> all) {
        if (all.equals(shown)) {
            return;
        }
        shown = all;
        getChildren().clear();
        all.stream()
                .sorted(Comparator.comparingLong(TakenTexels::count).reversed())
                .limit(MAX_SHOWN)
                .forEach(this::add);
        if (all.size() > MAX_SHOWN) {
            getChildren()
                    .add(Widgets.hint("And smaller amounts in "
                            + Words.count(all.size() - (long) MAX_SHOWN, "more place") + "."));
        }
        Widgets.show(this, !all.isEmpty());
    }

    private void add(TakenTexels taken) {
        Label text = Widgets.styled(
                Widgets.paragraph("Took " + Words.count(taken.count(), "texel") + " from " + taken.from() + ", on "
                        + Words.count(taken.sprites().size(), "sprite") + " of " + taken.sheet() + "."),
                "hint");
        Node select = Widgets.styled(
                new Action("Select those sprites", () -> select(taken)).button("Select"), "compact", "flat");
        getChildren()
                .addAll(
                        Widgets.row(Widgets.growing(text), select),
                        Widgets.row(taken.examples().stream().map(this::picture).toArray(Node[]::new)));
    }

    private void select(TakenTexels taken) {
        selection.show(
                taken.sheet(),
                new SpriteSelection.Keys(
                        taken.sprites().stream().map(Sprite::key).collect(Collectors.toSet()),
                        taken.sprites().get(0).key()));
    }

    private Node picture(PixelBuffer example) {
        return new PixelCanvas(pen -> {
                    pen.frame().fill(options.surround());
                    Compositor.draw(
                            pen.frame(),
                            example,
                            Viewport.fitting(example.bounds(), pen.frame().bounds()),
                            Recolor.IDENTITY);
                })
                .sized(PICTURE, PICTURE);
    }
}
