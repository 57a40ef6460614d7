package org.tintsmith.ui.feature.browser;

import java.util.List;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.model.SpriteSelection;

/** Names the selected sprites. */
public record SpriteNamer(SpriteSelection selection) {
    /** {@link SheetEdits#renameSprites} says what a pattern means. */
    public void rename(String pattern) {
        List<Sprite> sprites = selection.sprites();
        selection
                .sheet()
                .ifPresent(open -> selection.editSheet(
                        sprites.size() == 1 ? "Rename sprite" : "Rename sprites",
                        sheet -> SheetEdits.renameSprites(new OpenSheet(sheet, open.sheet()), sprites, pattern)));
    }
}
