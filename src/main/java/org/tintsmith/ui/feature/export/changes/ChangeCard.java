package org.tintsmith.ui.feature.export.changes;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.diff.BeforeAndAfter;
import org.tintsmith.export.diff.DiffCard;
import org.tintsmith.export.diff.VariantChange;
import org.tintsmith.render.Pen;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.ViewOptions;
import org.tintsmith.ui.model.Workers;

/** One variant before and after, with its name and what differs. */
final class ChangeCard extends VBox {
    private static final BeforeAndAfter BLANK = new BeforeAndAfter(Optional.empty(), Optional.empty(), List.of());

    private final Workers workers;
    private final ViewOptions options;
    private final PixelCanvas canvas = new PixelCanvas(this::paint).sized(DiffCard.WIDTH, DiffCard.HEIGHT);
    private final Label name = new Label();
    private final Label note = Widgets.styled(new Label(), "muted", "hint");

    private volatile @Nullable VariantChange wanted;
    private BeforeAndAfter loaded = BLANK;
    private boolean isLoading;

    ChangeCard(Workers workers, ViewOptions options) {
        this.workers = workers;
        this.options = options;
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        Widgets.explain(this, name::getText);
        setMinWidth(DiffCard.WIDTH);
        setMaxWidth(DiffCard.WIDTH);
        setPrefWidth(DiffCard.WIDTH);
        getStyleClass().add("change-card");
        getChildren().addAll(canvas, name, note);
    }

    void show(VariantChange variant) {
        if (!variant.equals(wanted)) {
            wanted = variant;
            name.setText(variant.name());
            present(variant, BLANK);
            load(variant);
        }
    }

    /** While the list scrolls, a card reads one variant at a time, and then only the latest. */
    private void load(VariantChange variant) {
        if (!isLoading) {
            isLoading = true;
            workers.run(
                    workers.background(),
                    () -> variant.equals(wanted)
                            ? Optional.of(variant.pictures().get())
                            : Optional.<BeforeAndAfter>empty(),
                    pictures -> finish(variant, pictures),
                    failure -> finish(variant, Optional.of(BLANK)));
        }
    }

    private void finish(VariantChange variant, Optional<BeforeAndAfter> pictures) {
        isLoading = false;
        if (variant.equals(wanted) && pictures.isPresent()) {
            present(variant, pictures.get());
        } else {
            load(requireNonNull(wanted));
        }
    }

    private void present(VariantChange variant, BeforeAndAfter pictures) {
        loaded = pictures;
        note.setText(variant.describe(pictures));
        canvas.repaint();
    }

    private void paint(Pen pen) {
        DiffCard.draw(pen, loaded, options.backdrop(), options.surround());
    }
}
