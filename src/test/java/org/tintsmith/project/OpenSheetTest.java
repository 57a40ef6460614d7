package org.tintsmith.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Paint;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.SheetMode;

class OpenSheetTest {
    @Test
    void aSheetIsPaintedAlikeUntilItsArtPaintOrModeChanges(@TempDir Path folder) {
        Path file = Pictures.write(folder.resolve("axe.png"), Pictures.drawn(4, 4, (x, y) -> 0xff808080));
        OpenSheet sheet = new OpenSheet(SheetEntry.of(file), Pictures.open(file));
        Paint paint = new Paint(List.of(new Paint.Run(0, 0, 2, "metal")));
        OpenSheet painted = edited(sheet, settings -> settings.withPaint(paint));

        assertThat(sheet.isPaintedLike(edited(sheet, settings -> settings.withAngle(30.0))))
                .isTrue();
        assertThat(painted.isPaintedLike(edited(painted, settings -> settings.withName("adze"))))
                .isTrue();
        assertThat(sheet.isPaintedLike(painted)).isFalse();
        assertThat(painted.isPaintedLike(sheet)).isFalse();
        assertThat(sheet.isPaintedLike(new OpenSheet(sheet.entry().withMode(SheetMode.mask(Rgb.WHITE)), sheet.sheet())))
                .isFalse();

        Pictures.write(file, Pictures.drawn(4, 4, (x, y) -> 0xff102030));
        assertThat(sheet.isPaintedLike(new OpenSheet(sheet.entry(), Pictures.open(file))))
                .isFalse();
    }

    private static OpenSheet edited(OpenSheet open, UnaryOperator<SpriteSettings> edit) {
        List<String> keys = List.of(open.sheet().sprites().get(0).key());
        return new OpenSheet(open.entry().changeSprites(keys, (key, old) -> edit.apply(old)), open.sheet());
    }
}
