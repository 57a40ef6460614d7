package org.tintsmith.ui.control;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The questions that controllers ask. Each call blocks until it is answered. */
public interface Prompts {
    /** A kind of file in a chooser. Endings have their dot. */
    record FileKind(String label, List<String> endings) {}

    /** Empty if cancelled. */
    List<Path> chooseFiles(String title, List<FileKind> kinds);

    Optional<Path> chooseSaveFile(String title, FileKind kind, String suggestedName);

    Optional<Path> chooseFolder(String title);

    /** The label that was chosen. The first is the default, and the last is also what closing the dialog means. */
    String ask(String question, String detail, String... choices);

    /** Shows a message, and does not wait. */
    void tell(String heading, String message);
}
