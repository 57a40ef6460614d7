package org.tintsmith.support;

/** Lets long work report its position and be cancelled. Calls may come from any thread. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    /** Reports the position, and throws {@link CancellationException} if the work has been cancelled. */
    void advance(long done, long total);

    /** A progress for a part of the work, which can be cancelled but does not move the bar. */
    default Progress heldAt(long done, long total) {
        return (partDone, partTotal) -> advance(done, total);
    }
}
