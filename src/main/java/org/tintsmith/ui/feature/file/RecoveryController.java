package org.tintsmith.ui.feature.file;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Optional;
import java.util.function.Consumer;
import org.tintsmith.support.FileNames;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.storage.Recovery;

/** Keeps {@link Recovery} told of unsaved work, and offers back what a killed editor left. */
public final class RecoveryController {
    private enum Answer {
        RESTORE,
        DISCARD,
        LATER
    }

    private final Document document;
    private final Jobs jobs;
    private final Prompts prompts;
    private final Recovery recovery;

    public RecoveryController(Document document, Jobs jobs, Prompts prompts, Recovery recovery) {
        this.document = document;
        this.jobs = jobs;
        this.prompts = prompts;
        this.recovery = recovery;

        Signal.onChange(
                () -> recovery.track(
                        document.isModified()
                                ? Optional.of(new Recovery.Work(document.project(), document.origin()))
                                : Optional.empty()),
                document.changed());
    }

    /** Asks about each piece of abandoned work until one is restored, and says whether one was. */
    public void offer(Consumer<Boolean> restored) {
        jobs.startOnDisk("Starting", recovery::findAbandoned, found -> {
            boolean taken = false;
            for (Recovery.Abandoned abandoned : found) {
                Answer answer = taken ? Answer.LATER : ask(abandoned);
                if (answer == Answer.RESTORE) {
                    document.open(abandoned.work().project(), abandoned.work().origin(), false);
                    taken = true;
                }
                jobs.startOnDisk("Starting", () -> dispose(abandoned, answer), done -> {});
            }
            restored.accept(taken);
        });
    }

    private Answer ask(Recovery.Abandoned abandoned) {
        String name = abandoned
                .work()
                .origin()
                .map(origin -> FileNames.stem(origin.file()))
                .orElse("an untitled project");
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)
                .format(abandoned.written().atZone(ZoneId.systemDefault()));
        return prompts.ask(
                "Restore unsaved work on " + name + "?",
                "Tintsmith stopped before this work was saved. The last edit was on " + when + ".",
                Answer.class);
    }

    private Recovery.Abandoned dispose(Recovery.Abandoned abandoned, Answer answer) {
        if (answer == Answer.LATER) {
            abandoned.release();
        } else {
            // Restored work is saved under this editor's name before the old copy goes.
            recovery.flush();
            abandoned.discard();
        }
        return abandoned;
    }
}
