package org.tintsmith.ui.feature.export.changes;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.diff.DiffRow;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.model.ViewOptions;
import org.tintsmith.ui.model.Workers;

/** One row of the changes. Only the rows on show exist, and only their pictures are read. */
final class ChangeCell extends ListCell<DiffRow> {
    static final int GAP = 18;

    private final Workers workers;
    private final ViewOptions options;
    private final HBox cardRow = new HBox(GAP);
    private final List<ChangeCard> cards = new ArrayList<>();

    ChangeCell(Workers workers, ViewOptions options) {
        this.workers = workers;
        this.options = options;
        // A row never asks for more than the list's width.
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable DiffRow row, boolean empty) {
        super.updateItem(row, empty);
        if (row instanceof DiffRow.Cards variants) {
            Widgets.resize(cardRow, cards, variants.variants().size(), index -> new ChangeCard(workers, options));
            for (int index = 0; index < cards.size(); index++) {
                cards.get(index).show(variants.variants().get(index));
            }
            setGraphic(cardRow);
        } else if (row instanceof DiffRow.Heading heading) {
            setGraphic(Widgets.styled(
                    Widgets.row(
                            Widgets.styled(new Label(heading.output().name()), "name"),
                            Widgets.caption(heading.output().summary())),
                    "change-heading"));
        } else if (row instanceof DiffRow.Named named) {
            setGraphic(Widgets.row(
                    new Label(named.file().name()),
                    Widgets.caption(named.file().fate().word())));
        } else {
            setGraphic(null);
        }
    }
}
