package org.tintsmith.export.build;

/** Says when whatever builds after each save should {@link Build#rehearse rehearse}. */
public final class RehearsalSchedule {
    private boolean hasRehearsed;

    /** One is due after the first build, and after any that wrote many files, so that the next save need not read those. */
    public boolean takeTurnAfter(Build.Report report) {
        boolean isDue = !hasRehearsed || report.changes().size() > Build.MANY_FILES;
        hasRehearsed = true;
        return isDue;
    }
}
