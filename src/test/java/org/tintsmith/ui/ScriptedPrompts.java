package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tintsmith.ui.control.Prompts;

/** Answers questions from a script, and keeps what it was told. A question that has no answer is cancelled. */
final class ScriptedPrompts implements Prompts {
    Path start;
    final Queue<Path> files = new ConcurrentLinkedQueue<>();
    final Queue<String> answers = new ConcurrentLinkedQueue<>();
    final List<String> heard = new CopyOnWriteArrayList<>();

    @Override
    public List<Path> chooseFiles(String title, List<FileKind> kinds) {
        return chooseFolder(title).stream().toList();
    }

    @Override
    public Optional<Path> chooseSaveFile(String title, FileKind kind, String suggestedName) {
        return chooseFolder(title);
    }

    @Override
    public void startBeside(Path file) {
        start = file.getParent();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return Optional.ofNullable(files.poll());
    }

    @Override
    public int choose(String question, String detail, List<String> buttons) {
        heard.add(question);
        String answer = Objects.requireNonNullElse(answers.poll(), buttons.get(buttons.size() - 1));
        assertThat(buttons).contains(answer);
        return buttons.indexOf(answer);
    }

    @Override
    public void tell(String heading, String message) {
        heard.add(heading + ": " + message);
    }
}
