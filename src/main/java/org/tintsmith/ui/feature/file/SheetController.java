package org.tintsmith.ui.feature.file;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.tintsmith.format.sheet.FolderScan;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.support.FileNames;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.slicing.SlicingController;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.Jobs;
import org.tintsmith.ui.model.SheetLibrary;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteFilter;
import org.tintsmith.ui.model.SpriteSelection;
import org.tintsmith.ui.model.ViewOptions;
import org.tintsmith.workspace.FileSnapshot;
import org.tintsmith.workspace.NewSheet;
import org.tintsmith.workspace.Workspace;

/** Adds, locates and removes the project's sheets. */
public final class SheetController {

    private record Request(Path file, Runnable beforeAdding, Runnable afterAdding) {}

    private final Document document;
    private final Jobs jobs;
    private final SheetLibrary library;
    private final SpriteSelection selection;
    private final SpriteFilter filter;
    private final ViewOptions options;
    private final Prompts prompts;
    private final SlicingController slicing;

    /** The files still to be added, of which the first is being read. */
    private final Deque<Request> waiting = new ArrayDeque<>();

    public SheetController(
            Document document,
            Jobs jobs,
            SheetLibrary library,
            SpriteSelection selection,
            SpriteFilter filter,
            ViewOptions options,
            Prompts prompts,
            SlicingController slicing) {
        this.document = document;
        this.jobs = jobs;
        this.library = library;
        this.selection = selection;
        this.filter = filter;
        this.options = options;
        this.prompts = prompts;
        this.slicing = slicing;
        Signal.onChange(waiting::clear, document.replaced());
    }

    public void chooseAndAdd() {
        add(prompts.chooseFiles("Add sheets", FileKinds.sheetsAnd()), () -> {}, () -> {});
    }

    public void chooseAndAddFolder() {
        add(prompts.chooseFolder("Add a folder of images").stream().toList(), () -> {}, () -> {});
    }

    /** Adds the files one after another. The two callbacks run only for one that has been read. */
    void add(List<Path> files, Runnable beforeAdding, Runnable afterAdding) {
        boolean idle = waiting.isEmpty();
        files.forEach(file -> waiting.add(new Request(file.toAbsolutePath().normalize(), beforeAdding, afterAdding)));
        if (idle) {
            readNext();
        }
    }

    private void readNext() {
        if (waiting.isEmpty()) {
            return;
        }
        Request request = waiting.element();
        FileSnapshot before = FileSnapshot.empty();
        jobs.start(
                "Reading " + FileNames.of(request.file),
                progress -> NewSheet.examine(request.file, progress),
                candidate -> accept(request, candidate, before),
                failure -> {
                    jobs.fail(failure);
                    waiting.remove(request);
                    if (failure instanceof CancellationException) {
                        waiting.clear();
                    }
                    readNext();
                });
    }

    private void accept(Request request, NewSheet candidate, FileSnapshot before) {
        Optional<Request> atlas = candidate
                .atlas()
                .filter(found -> waiting.stream().anyMatch(other -> other.file.equals(found))
                        || prefersAtlas(request.file, found))
                .map(found -> new Request(found, request.beforeAdding, request.afterAdding));
        waiting.remove(request);
        // Adding a sheet may replace the untouched sample, which clears the queue, so the rest are set aside first.
        List<Request> rest = waiting.stream()
                .filter(other ->
                        atlas.filter(found -> found.file.equals(other.file)).isEmpty())
                .toList();
        if (atlas.isEmpty()) {
            request.beforeAdding.run();
            document.afterEdits(() -> addEntry(candidate, before));
            document.afterEdits(request.afterAdding);
        }
        waiting.clear();
        atlas.ifPresent(waiting::add);
        waiting.addAll(rest);
        readNext();
    }

    /** Points the current sheet at another file, and keeps all its settings. */
    public void locate(boolean isFolder) {
        String name = selection.sheetName();
        String title = "Locate " + name;
        FileSnapshot before = FileSnapshot.empty();
        Optional<SheetEntry> entry = document.project().sheet(name);
        (isFolder
                        ? prompts.chooseFolder(title)
                        : prompts.chooseFiles(title, FileKinds.sheetsAnd()).stream()
                                .findFirst())
                .map(Path::toAbsolutePath)
                .ifPresent(file -> jobs.start(
                        "Reading " + FileNames.of(file),
                        progress -> Workspace.read(
                                entry.orElse(SheetEntry.of(file)).withFile(file), FolderScan.ALL, progress),
                        artwork -> document.afterEdits(() -> {
                            library.preload(file, artwork, before);
                            document.edit(
                                    "Locate sheet",
                                    project -> project.changeSheet(name, sheet -> sheet.withFile(file)));
                        })));
    }

    public void reload() {
        library.reload(selection.sheetName());
    }

    public void remove() {
        String name = selection.sheetName();
        document.edit("Remove sheet", project -> SheetEdits.remove(project, name));
        jobs.notice().set("Removed " + name + " from the project. Its file is untouched, and Undo brings it back.");
    }

    private boolean prefersAtlas(Path image, Path atlas) {
        return prompts.confirm(
                "Open " + FileNames.of(atlas) + " instead?",
                "It lies beside " + FileNames.of(image) + " and gives the sprites' names, rectangles and pivots.",
                "Open the atlas",
                "Just the image");
    }

    private void addEntry(NewSheet candidate, FileSnapshot before) {
        library.preload(candidate.entry().file(), candidate.artwork(), before);
        document.edit("Add sheet", project -> SheetEdits.add(project, candidate.entry()));
        List<SheetEntry> all = document.project().sheets();
        selection.showSheet(all.get(all.size() - 1).name());
        filter.text().set("");
        options.slicing.set(candidate
                .guess()
                .filter(guess -> guess.grid() != null || guess.key() != null)
                .isPresent());
        candidate.guess().ifPresent(slicing::announce);
    }
}
