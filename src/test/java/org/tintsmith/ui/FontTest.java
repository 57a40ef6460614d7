package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FontTest extends EditorWindow {
    @Test
    void theWindowAndItsDialogsUseTheBundledFont() {
        shortcut(KeyCode.E);
        waitUntil(model -> lookup("#export-folder").tryQuery().isPresent());
        Set<Labeled> shown = lookup(node -> node instanceof Labeled label
                        && label.getSkin() != null
                        && label.getText() != null
                        && !label.getText().isEmpty())
                .queryAll();
        assertThat(shown).extracting(label -> label.getFont().getName()).containsOnly("Inter Regular", "Inter Bold");
    }
}
