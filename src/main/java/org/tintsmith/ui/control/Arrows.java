package org.tintsmith.ui.control;

import java.util.Optional;
import javafx.scene.input.KeyEvent;
import org.tintsmith.image.Texel;

/** The arrow keys as steps. */
public final class Arrows {
    private Arrows() {}

    /** The step, with y down, of an arrow pressed without Ctrl, Cmd or Alt. The event is then consumed. */
    public static Optional<Texel> of(KeyEvent event) {
        Optional<Texel> step = event.isShortcutDown() || event.isAltDown()
                ? Optional.empty()
                : switch (event.getCode()) {
                    case LEFT -> Optional.of(new Texel(-1, 0));
                    case RIGHT -> Optional.of(new Texel(1, 0));
                    case UP -> Optional.of(new Texel(0, -1));
                    case DOWN -> Optional.of(new Texel(0, 1));
                    default -> Optional.empty();
                };
        step.ifPresent(taken -> event.consume());
        return step;
    }
}
