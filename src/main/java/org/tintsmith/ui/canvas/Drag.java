package org.tintsmith.ui.canvas;

/** Follows the pointer from a press to its release. */
public interface Drag {
    void moveTo(Pointer pointer);

    default void end() {}

    /** This drag, with something more to do at its end. */
    default Drag andFinally(Runnable last) {
        Drag first = this;
        return new Drag() {
            @Override
            public void moveTo(Pointer pointer) {
                first.moveTo(pointer);
            }

            @Override
            public void end() {
                first.end();
                last.run();
            }
        };
    }
}
