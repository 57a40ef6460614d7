package org.tintsmith.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The versions of one project, for undo and redo. */
public final class History {
    /** A version, and the name of the edit that made it. */
    private record Version(String label, Project project) {}

    private final List<Version> versions = new ArrayList<>();
    private int position;
    private boolean gestureOpen;

    public History(Project start) {
        versions.add(new Version("", start));
    }

    /** Whether two versions say the same. What they remember of the art is not the artist's work, and does not count. */
    public static boolean haveSameSettings(Project one, Project other) {
        return withoutSavedArt(one).equals(withoutSavedArt(other));
    }

    /** Gives every version the guesses of grips that a save has written down. It is no undo step. */
    public void keepGuessedGrips(Project saved) {
        for (SheetEntry sheet : saved.sheets()) {
            Predicate<Project> lacks = version -> version.sheet(sheet.name())
                    .filter(own -> own.fallbackGrip() == null && own.file().equals(sheet.file()))
                    .isPresent();
            if (sheet.fallbackGrip() != null && lacks.test(current())) {
                rewrite(versions().stream()
                        .map(version -> lacks.test(version)
                                ? version.changeSheet(sheet.name(), own -> own.withFallbackGrip(sheet.fallbackGrip()))
                                : version)
                        .toList());
            }
        }
    }

    /** Every version, the current one first. */
    public List<Project> versions() {
        List<Project> all =
                new ArrayList<>(versions.stream().map(Version::project).toList());
        all.add(0, all.remove(position));
        return all;
    }

    /** Replaces the {@link #versions()} where they stand. It is no undo step. */
    public void rewrite(List<Project> replacements) {
        List<Project> all = new ArrayList<>(replacements);
        all.add(position, all.remove(0));
        for (int i = 0; i < all.size(); i++) {
            versions.set(i, new Version(versions.get(i).label, all.get(i)));
        }
    }

    public Project current() {
        return versions.get(position).project;
    }

    /** Records an edit as one undo step, unless it changed nothing. */
    public void record(String label, Project next) {
        endGesture();
        recordInGesture(label, next);
        endGesture();
    }

    /** Records an edit that merges with those of the same label, until {@link #endGesture()}: a drag is one step. */
    public void recordInGesture(String label, Project next) {
        if (haveSameSettings(next, current())) {
            return;
        }
        if (gestureOpen && versions.get(position).label.equals(label)) {
            position--;
        }
        versions.subList(position + 1, versions.size()).clear();
        gestureOpen = !haveSameSettings(next, current());
        if (gestureOpen) {
            versions.add(new Version(label, next));
            position++;
        }
    }

    public void endGesture() {
        gestureOpen = false;
    }

    public Optional<String> undoLabel() {
        return position > 0 ? Optional.of(versions.get(position).label) : Optional.empty();
    }

    public Optional<String> redoLabel() {
        return position + 1 < versions.size() ? Optional.of(versions.get(position + 1).label) : Optional.empty();
    }

    public void undo() {
        endGesture();
        position = Math.max(0, position - 1);
    }

    public void redo() {
        endGesture();
        position = Math.min(versions.size() - 1, position + 1);
    }

    private static Project withoutSavedArt(Project project) {
        return project.withSheets(project.sheets().stream()
                .map(sheet -> sheet.withSavedArt(SavedArt.NONE).withFallbackGrip(null))
                .toList());
    }
}
