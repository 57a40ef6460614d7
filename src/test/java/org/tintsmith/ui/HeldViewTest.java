package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class HeldViewTest extends EditorWindow {
    @Test
    void itShowsMinecraftsThirdAndFirstPerson() {
        type(KeyCode.DIGIT4);
        int[] fist = canvas().toArray();
        chooseHolder("Minecraft, third person");
        int[] third = canvas().toArray();
        chooseHolder("Minecraft, first person");

        assertThat(Arrays.equals(third, fist)).isFalse();
        assertThat(Arrays.equals(canvas().toArray(), third)).isFalse();
        assertThat(lookup("#front").query().isDisabled()).isTrue();
        chooseHolder("In a fist");
        assertThat(Arrays.equals(canvas().toArray(), fist)).isTrue();
    }

    private void chooseHolder(String label) {
        clickOn("#holder");
        clickOn(label);
    }
}
