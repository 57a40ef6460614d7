package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.Pictures;

class FirstSelectionTest {
    @Test
    void aSheetOpensOnItsFirstCellWithArt(@TempDir Path folder) {
        HeadlessEditor editor = new HeadlessEditor(folder);
        editor.open(
                Pictures.write(folder.resolve("art.png"), Pictures.drawn(32, 8, (x, y) -> x < 16 ? 0 : 0xff808080)));
        editor.controllers.slicing.slice(() -> new Slicing.Grid(8, 8, 0, 0));
        assertThat(editor.lead().name()).isEqualTo("2");
    }
}
