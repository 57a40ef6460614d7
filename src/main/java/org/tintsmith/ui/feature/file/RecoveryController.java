package org.tintsmith.ui.feature.file;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

    /**
     * Asks about each piece of abandoned work until one is restored. Restored work takes the place of whatever the editor
     * was started on, since opening that would ask to drop it.
     *
     * @param wanted the files that the editor was started on. More may be added until the questions are answered
     * @param otherwise opens them, if nothing was restored
     * @param ended runs last, in either case
     */
    public void offer(List<Path> wanted, Runnable otherwise, Runnable ended) {
        jobs.startOnDisk("Starting", recovery::findAbandoned, found -> {
            List<String> notes = new ArrayList<>();
            Optional<Recovery.Work> restored = restoreOne(found.readable(), wanted, notes);
            restored.ifPresentOrElse(
                    work -> wanted.stream()
                            .filter(file -> !isOf(work, file))
                            .findFirst()
                            .ifPresent(file -> notes.add(FileNames.of(file)
                                    + " was not opened, so that you can save the restored work first.")),
                    otherwise);
            if (!notes.isEmpty()) {
                prompts.tell("Restored, and not saved yet", String.join("\n\n", notes));
            }
            if (!found.problems().isEmpty()) {
                prompts.tell(
                        "Some unsaved work cannot be restored",
                        String.join("\n\n", found.problems())
                                + "\n\nNothing was deleted. Mend the file, and the next start offers it; or delete its folder.");
            }
            ended.run();
        });
    }

    /** Work on a wanted project is asked about first. */
    private Optional<Recovery.Work> restoreOne(List<Recovery.Abandoned> found, List<Path> wanted, List<String> notes) {
        Optional<Recovery.Work> restored = Optional.empty();
        for (Recovery.Abandoned abandoned : found.stream()
                .sorted(Comparator.comparing(each -> wanted.stream().noneMatch(file -> isOf(each.work(), file))))
                .toList()) {
            Answer answer = restored.isPresent() ? Answer.LATER : ask(abandoned);
            if (restored.isPresent()) {
                notes.add("More unsaved work on " + nameOf(abandoned) + " is kept, and the next start offers it.");
            } else if (answer == Answer.RESTORE) {
                document.open(abandoned.work().project(), abandoned.work().origin(), false);
                restored = Optional.of(abandoned.work());
            }
            jobs.startOnDisk("Starting", () -> dispose(abandoned, answer), done -> {});
        }
        return restored;
    }

    private static boolean isOf(Recovery.Work work, Path file) {
        return work.origin()
                .filter(origin ->
                        origin.file().normalize().equals(file.toAbsolutePath().normalize()))
                .isPresent();
    }

    private static String nameOf(Recovery.Abandoned abandoned) {
        return abandoned
                .work()
                .origin()
                .map(origin -> FileNames.stem(origin.file()))
                .orElse("an untitled project");
    }

    private Answer ask(Recovery.Abandoned abandoned) {
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)
                .format(abandoned.written().atZone(ZoneId.systemDefault()));
        return prompts.ask(
                "Restore unsaved work on " + nameOf(abandoned) + "?",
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
