package org.tintsmith.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Recolor;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.RawPng;
import org.tintsmith.ui.canvas.Preview;

class ScreenLookUpsTest {
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final EditorModel model =
            new EditorModel(new Workers(background::add, Runnable::run, Runnable::run), failure -> {
                throw new AssertionError(failure);
            });

    @Test
    void artIsShownInItsProfileAndProbedAsItIsStored(@TempDir Path folder) throws Exception {
        Path file =
                RawPng.of(1, 1, RawPng.RGB, 8, (x, y) -> 128, "gAMA 000186a0").write(folder.resolve("a.png"));
        OpenSprite sprite = new OpenSheet(SheetEntry.of(file), Pictures.open(file))
                .sprites()
                .get(0);
        Preview preview = new Preview(model);
        AtomicInteger repaints = new AtomicInteger();
        model.tinting.changed().addListener(changed -> repaints.incrementAndGet());

        assertThat(preview.tint(sprite).toImage().get(0, 0)).isEqualTo(0xff808080);
        background.remove().run();
        assertThat(repaints).hasValue(1);
        assertThat(preview.tint(sprite).toImage().get(0, 0)).isEqualTo(0xffbcbcbc);
        assertThat(model.tinting.tint(sprite, Recipe.ORIGINAL).toImage().get(0, 0))
                .isEqualTo(0xffbcbcbc);
        assertThat(model.highlight.tint(sprite, Recipe.ORIGINAL).toImage().get(0, 0))
                .isEqualTo(0xffbcbcbc);
        assertThat(model.tinting.tint(sprite.sprite().pixelAt(new Texel(0, 0)), "", Optional.empty(), Recipe.ORIGINAL))
                .isEqualTo(0xff808080);
        assertThat(background).isEmpty();
    }

    @Test
    void srgbCostsNothing() {
        assertThat(model.tinting.toScreen(ColorProfile.NONE)).isSameAs(Recolor.IDENTITY);
        assertThat(model.tinting.toScreen(ColorProfile.SRGB)).isSameAs(Recolor.IDENTITY);
        assertThat(background).isEmpty();
    }
}
