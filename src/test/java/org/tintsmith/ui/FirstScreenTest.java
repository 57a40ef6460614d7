package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.tintsmith.ui.storage.Home;

/** The window as it first opens, on the bundled sample. */
class FirstScreenTest extends EditorWindow {
    /** The first release had 82, counted in the same way. A new control has to take the place of an old one. */
    private static final int MAX_CONTROLS = 70;

    @Override
    Home home() {
        return new Home(folder.resolve("home"));
    }

    @Test
    void itHasNoMoreControlsThanBefore() {
        interact(() -> {
            stage.setWidth(1360);
            stage.setHeight(820);
        });
        awaitPicture();

        List<Node> controls = read(model -> VisibleControls.of(stage.getScene()));

        assertThat(controls)
                .hasSizeLessThanOrEqualTo(MAX_CONTROLS)
                .extracting(Node::getId)
                .contains("sheets", "hex", "build");
    }
}
