package org.tintsmith.ui.window;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import javafx.scene.text.Font;
import org.tintsmith.support.Remembered;
import org.tintsmith.support.Resources;
import org.tintsmith.ui.control.Icon;

/**
 * The bundled fonts, which make the window measure the same everywhere. JavaFX takes the letters that they lack from the
 * system's fonts. It loads each through a temporary file, so that is done in the background.
 */
public final class Fonts {
    private static final Supplier<CompletableFuture<?>> LOADING =
            new Remembered<>(() -> CompletableFuture.runAsync(Fonts::load));

    private Fonts() {}

    /** Call it as soon as JavaFX runs. */
    public static void startLoading() {
        Future<?> unused = LOADING.get();
    }

    /** Call it before any text is styled, since JavaFX remembers the font that it found for a name. */
    static void await() {
        LOADING.get().join();
    }

    private static void load() {
        Icon.ADD.node();
        Font.getDefault();
        Font.loadFont(Resources.url("ui/fonts/Inter-Regular.otf"), 0);
        Font.loadFont(Resources.url("ui/fonts/Inter-Bold.otf"), 0);
    }
}
