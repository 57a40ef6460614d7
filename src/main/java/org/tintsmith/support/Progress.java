package org.tintsmith.support;

/** Lets long work report its position and be cancelled. Calls may come from any thread. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    /** Reports the position, and throws {@link CancellationException} if the work has been cancelled. */
    void advance(long done, long total);

    /** A progress for a part of the work, which can be cancelled but does not move the bar. */
    default Progress heldAt(long done, long total) {
        Progress whole = this;
        return new Progress() {
            @Override
            public void advance(long partDone, long partTotal) {
                whole.advance(done, total);
            }

            @Override
            public void waitingFor(String what) {
                whole.waitingFor(what);
            }
        };
    }

    /** Says that the work stands still until something ends, such as "another build". */
    default void waitingFor(String what) {}
}
