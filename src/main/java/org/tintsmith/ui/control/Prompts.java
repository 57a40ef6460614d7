package org.tintsmith.ui.control;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.tintsmith.support.Words;

/** The questions that controllers ask. Each call blocks until it is answered. */
public interface Prompts {
    /** A kind of file in a chooser. Endings have their dot. */
    record FileKind(String label, List<String> endings) {}

    /** Empty if cancelled. */
    List<Path> chooseFiles(String title, List<FileKind> kinds);

    Optional<Path> chooseSaveFile(String title, FileKind kind, String suggestedName);

    Optional<Path> chooseFolder(String title);

    /** Has the next chooser start in the folder that holds this file. */
    void startBeside(Path file);

    /** The place of the button that was chosen. The first is the default, and the last is what closing the dialog means. */
    int choose(String question, String detail, List<String> buttons);

    /** Asks with a button for each constant, under its name. */
    default <E extends Enum<E>> E ask(String question, String detail, Class<E> answers) {
        List<E> all = List.copyOf(EnumSet.allOf(answers));
        return all.get(choose(question, detail, all.stream().map(Words::label).toList()));
    }

    default boolean confirm(String question, String detail, String yes, String no) {
        return choose(question, detail, List.of(yes, no)) == 0;
    }

    /** Shows a message, and does not wait. */
    void tell(String heading, String message);
}
