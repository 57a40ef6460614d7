package org.tintsmith.ui.control;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.SkinBase;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/**
 * The face of a closed drop-down. It gives way to JavaFX's own skin as soon as the box may be used, since that skin builds
 * and styles a whole hidden list.
 */
final class RestingChoiceSkin<T> extends SkinBase<ComboBox<T>> {
    private final ListCell<T> value = new ListCell<>();
    private final StackPane arrowButton;

    RestingChoiceSkin(ComboBox<T> box) {
        super(box);
        Region arrow = Widgets.styled(new Region(), "arrow");
        arrow.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        arrowButton = Widgets.styled(new StackPane(arrow), "arrow-button");
        value.setMouseTransparent(true);
        getChildren().addAll(value, arrowButton);

        showValue();
        List.<ObservableValue<?>>of(box.valueProperty(), box.promptTextProperty())
                .forEach(source -> registerChangeListener(source, changed -> showValue()));
        List.of(box.hoverProperty(), box.focusedProperty(), box.showingProperty())
                .forEach(source ->
                        registerChangeListener(source, changed -> box.setSkin(new ComboBoxListViewSkin<>(box))));
    }

    @Override
    public void dispose() {
        getChildren().removeAll(value, arrowButton);
        super.dispose();
    }

    @Override
    protected double computeMaxHeight(double width, double top, double right, double bottom, double left) {
        return getSkinnable().prefHeight(width);
    }

    @Override
    protected void layoutChildren(double x, double y, double width, double height) {
        double arrowWidth = snapSizeX(arrowButton.prefWidth(-1));
        value.resizeRelocate(x, y, width - arrowWidth, height);
        arrowButton.resizeRelocate(x + width - arrowWidth, y, arrowWidth, height);
    }

    private void showValue() {
        ComboBox<T> box = getSkinnable();
        value.setText(
                box.getValue() == null
                        ? box.getPromptText()
                        : box.getConverter().toString(box.getValue()));
    }
}
