package org.tintsmith.ui.control;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Skin;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down that tells the user's choices apart from the model's changes. */
public final class Choice<T> extends ComboBox<T> {
    private boolean showingModel;

    public Choice(String id, String description, Function<T, String> label, Consumer<T> chosen) {
        Widgets.named(this, id, description);
        setVisibleRowCount(16);
        setConverter(new StringConverter<T>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : label.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("the box is not editable");
            }
        });
        valueProperty().addListener((property, before, after) -> {
            if (!showingModel && after != null) {
                chosen.accept(after);
            }
        });
    }

    /** Only JavaFX's own skin measures the items, so a box that takes its width from them has that skin at once. */
    @Override
    protected Skin<?> createDefaultSkin() {
        return getPrefWidth() == USE_COMPUTED_SIZE || isFocused() || isShowing() || isHover()
                ? super.createDefaultSkin()
                : new RestingChoiceSkin<>(this);
    }

    public void show(List<T> items, @Nullable T current) {
        showingModel = true;
        if (!items.equals(getItems())) {
            getItems().setAll(items);
        }
        setValue(current);
        showingModel = false;
    }
}
