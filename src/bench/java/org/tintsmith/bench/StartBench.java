package org.tintsmith.bench;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.stage.Window;
import org.tintsmith.Main;

/** Ends the process just after the first picture, of the editor or of an empty window, so that it can be timed. */
public final class StartBench {
    private StartBench() {}

    public static void main(String[] args) {
        boolean empty = args.length > 0;
        Window.getWindows().addListener((InvalidationListener) shown ->
                endAfter(() -> empty || Window.getWindows().get(0).getScene().lookup(".grid-cell") != null));
        if (empty) {
            EmptyWindow.main(args);
        } else {
            Main.main(args);
        }
    }

    /** The second pulse waits for the picture of the first, so the third proves that it was drawn. */
    private static void endAfter(BooleanSupplier ready) {
        AtomicInteger pulses = new AtomicInteger();
        Window.getWindows().get(0).getScene().addPostLayoutPulseListener(() -> {
            if (ready.getAsBoolean() && pulses.incrementAndGet() == 3) {
                Runtime.getRuntime().halt(0);
            }
            Platform.requestNextPulse();
        });
    }
}
