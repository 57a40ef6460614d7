package org.tintsmith.ui.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.GridGuess;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.ui.browser.SlicingController;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.workspace.LoadedArtwork;

/** Adds, locates and removes the project's sheets. */
public final class SheetController {
    /** A sheet that has been read and is known to cut. For a plain image, also what was found out about it. */
    private record Candidate(SheetEntry entry, LoadedArtwork loaded, Optional<GridGuess> guess, Optional<Path> atlas) {}

    private final EditorModel model;
    private final Prompts prompts;
    private final SlicingController slicing;

    public SheetController(EditorModel model, Prompts prompts, SlicingController slicing) {
        this.model = model;
        this.prompts = prompts;
        this.slicing = slicing;
    }

    public void chooseAndAdd() {
        add(prompts.chooseFiles("Add sheets", FileKinds.sheetsAnd()), () -> {});
    }

    public void chooseAndAddFolder() {
        add(prompts.chooseFolder("Add a folder of images").stream().toList(), () -> {});
    }

    /** Adds the files one after another. {@code beforeAdding} runs only for one that has been read. */
    void add(List<Path> files, Runnable beforeAdding) {
        if (files.isEmpty()) {
            return;
        }
        Path file = files.get(0).toAbsolutePath().normalize();
        List<Path> rest = files.subList(1, files.size());
        model.jobs.start(
                "Reading " + FileNames.of(file),
                progress -> examine(file, progress),
                candidate -> {
                    Optional<Path> atlas =
                            candidate.atlas.filter(found -> rest.contains(found) || prefersAtlas(file, found));
                    if (atlas.isEmpty()) {
                        beforeAdding.run();
                        addEntry(candidate);
                    }
                    add(Stream.concat(atlas.stream(), rest.stream()).distinct().toList(), beforeAdding);
                },
                failure -> {
                    model.jobs.fail(failure);
                    add(failure instanceof CancellationException ? List.of() : rest, beforeAdding);
                });
    }

    /** Points the current sheet at another file, and keeps all its settings. */
    public void locate(boolean isFolder) {
        String name = model.sprites.sheetName();
        String title = "Locate " + name;
        (isFolder
                        ? prompts.chooseFolder(title)
                        : prompts.chooseFiles(title, FileKinds.sheetsAnd()).stream()
                                .findFirst())
                .map(Path::toAbsolutePath)
                .ifPresent(file -> model.jobs.start(
                        "Reading " + FileNames.of(file),
                        progress -> LoadedArtwork.read(file, List.of(), progress),
                        loaded -> {
                            model.library.offer(file, loaded);
                            model.document.edit(
                                    "Locate sheet",
                                    project -> project.changeSheet(name, sheet -> sheet.withFile(file)));
                        }));
    }

    public void remove() {
        String name = model.sprites.sheetName();
        model.document.edit("Remove sheet", project -> project.removeSheet(name));
        model.jobs
                .notice()
                .set("Removed " + name + " from the project. Its file is untouched, and Undo brings it back.");
    }

    private static Candidate examine(Path file, Progress progress) {
        LoadedArtwork loaded = LoadedArtwork.read(file, List.of(), progress);
        SheetEntry entry = SheetEntry.of(file);
        if (loaded.artwork().kind() != Artwork.Kind.IMAGE) {
            entry.cut(loaded.artwork());
            return new Candidate(entry, loaded, Optional.empty(), Optional.empty());
        }
        GridGuess guess = GridGuess.of(loaded.artwork().pages().get(0));
        return new Candidate(
                entry.withSlicing(guess.slicing()).withKey(guess.key()),
                loaded,
                Optional.of(guess),
                SheetFormat.atlasBeside(file));
    }

    private boolean prefersAtlas(Path image, Path atlas) {
        return prompts.ask(
                        "Open " + FileNames.of(atlas) + " instead?",
                        "It lies beside " + FileNames.of(image)
                                + " and gives the sprites' names, rectangles and pivots.",
                        "Open the atlas",
                        "Just the image")
                .equals("Open the atlas");
    }

    private void addEntry(Candidate candidate) {
        model.library.offer(candidate.entry.file(), candidate.loaded);
        model.document.edit("Add sheet", project -> project.addSheet(candidate.entry));
        List<SheetEntry> all = model.document.project().sheets();
        model.sprites.showSheet(all.get(all.size() - 1).name());
        model.filter.text().set("");
        model.view.slicing.set(candidate
                .guess
                .filter(guess -> guess.grid() != null || guess.key() != null)
                .isPresent());
        candidate.guess.ifPresent(slicing::announce);
    }
}
