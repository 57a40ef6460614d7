package org.tintsmith.export.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.format.sheet.FolderWalk;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Remembered;
import org.tintsmith.workspace.ArtFolders;
import org.tintsmith.workspace.LinkedExamples;

/** The files that a build reads. It keeps outputs from writing over them, adding to them or hiding them. */
final class InputFiles {
    private final Project project;
    private final List<Path> others;
    private final Map<String, List<Path>> filesBySheet = new HashMap<>();
    private final Map<String, Optional<FolderWalk>> walksBySheet = new HashMap<>();
    private final Map<Path, String> digests = new HashMap<>();
    private final Map<String, Map<String, List<String>>> pageDigestsBySheet = new HashMap<>();
    private final Supplier<Set<Path>> realPaths = new Remembered<>(this::findRealPaths);
    private final Supplier<Map<FileStamp, List<Path>>> imagesByStamp = new Remembered<>(this::findImages);

    /** {@code others} are the inputs besides the art and the linked examples, such as the project's own file. */
    InputFiles(Project project, List<Path> others) {
        this.project = project;
        this.others = others;
    }

    /** The file that stands for the project in a record: its own, or else its first sheet's. */
    Path projectFile() {
        return Stream.concat(
                        others.stream().filter(file -> FileNames.endsWith(file, ProjectFile.ENDING)),
                        project.sheets().stream().map(SheetEntry::file))
                .findFirst()
                .orElse(Path.of(""));
    }

    /** A folder's images and what describes them, or the files of any other sheet. Finding an atlas's files means reading them. */
    List<Path> filesOf(SheetEntry sheet) {
        return filesBySheet.computeIfAbsent(
                sheet.name(),
                name -> Files.isDirectory(sheet.file())
                        ? walk(sheet).stream()
                                .flatMap(walk -> Stream.concat(
                                        walk.images().stream().map(FolderWalk.Found::file),
                                        walk.descriptions().stream()))
                                .toList()
                        : SheetFormat.filesOf(sheet));
    }

    /** Takes the digests of those of the files that have none yet. It must be done before they are read as art. */
    void digest(List<Path> files, Progress progress) {
        List<Path> fresh =
                files.stream().filter(file -> !digests.containsKey(file)).toList();
        Iterator<String> found = FileDigests.ofAll(fresh, progress).iterator();
        fresh.forEach(file -> digests.put(file, found.next()));
    }

    /** As {@link #digest}, for the files of those sheets that are folders. */
    void digestFolders(List<SheetEntry> sheets, Progress progress) {
        sheets.stream().filter(sheet -> walk(sheet).isPresent()).forEach(sheet -> digest(filesOf(sheet), progress));
    }

    /** It stays the same throughout the build. */
    String digestOf(Path file) {
        return digests.computeIfAbsent(file, FileDigests::of);
    }

    /** The digests of a folder's images, by the name of their page, which several may share. Empty for any other sheet. */
    Map<String, List<String>> digestsByPage(SheetEntry sheet) {
        return pageDigestsBySheet.computeIfAbsent(
                sheet.name(),
                name -> walk(sheet).stream()
                        .flatMap(walk -> walk.images().stream())
                        .collect(Collectors.groupingBy(
                                FolderWalk.Found::page,
                                Collectors.mapping(image -> digestOf(image.file()), Collectors.toList()))));
    }

    /** Saves reading a sheet again to find its files. */
    void note(OpenSheet loaded) {
        filesBySheet.putIfAbsent(loaded.entry().name(), loaded.sheet().artwork().files());
    }

    /** Whether a path leads to an input, by any spelling or link. */
    boolean contains(Path file) {
        FileStamp stamp = FileStamp.of(file);
        Path real = FileNames.real(file);
        // Following the links of a large folder's images is slow, and only those of the same stamp can be this file.
        return realPaths.get().contains(real)
                || imagesByStamp.get().getOrDefault(stamp, List.of()).stream()
                        .anyMatch(image -> FileNames.real(image).equals(real));
    }

    /** Throws a {@link Failure} if one of these files is an input, or would be read as art once it is written. */
    void checkWriting(List<PlannedFile> files) {
        Map<String, Predicate<Path>> wouldRead = new LinkedHashMap<>();
        project.sheets().forEach(sheet -> walk(sheet).ifPresent(walk -> wouldRead.put(sheet.name(), walk.wouldList())));
        Map<Path, Path> realByPath = new LinkedHashMap<>();
        files.forEach(file -> realByPath.put(file.path(), FileNames.real(file.path())));
        realByPath.forEach((file, real) -> {
            if (contains(real)) {
                throw new Failure(
                        file, "is artwork or another input, and is never written over. Choose another place.");
            }
        });
        realByPath.forEach((file, real) -> wouldRead.forEach((sheet, isArt) -> {
            if (isArt.test(real)) {
                throw new Failure(
                        file,
                        "would lie in the folder of the sheet \"" + sheet
                                + "\", which would take it as art. Give the output a folder of its own.");
            }
        }));
    }

    /**
     * Throws a {@link Failure} if a sheet leaves out a picture for lying in an output's folder, though no output makes it.
     *
     * @param results the files that outputs make or have made. They are asked for in order, and only while a picture is unexplained
     */
    void checkNothingIsHidden(List<Supplier<Stream<Path>>> results) {
        Map<Path, String> sheetByPicture = new TreeMap<>();
        project.sheets()
                .forEach(sheet -> walk(sheet).stream()
                        .flatMap(walk -> walk.imagesInOutputs().stream())
                        .forEach(picture -> sheetByPicture.put(FileNames.real(picture), sheet.name())));
        for (Iterator<Supplier<Stream<Path>>> next = results.iterator();
                !sheetByPicture.isEmpty() && next.hasNext(); ) {
            next.next().get().map(FileNames::real).forEach(sheetByPicture::remove);
        }
        sheetByPicture.entrySet().stream().findFirst().ifPresent(hidden -> {
            throw new Failure(
                    hidden.getKey(),
                    "lies in an output's folder, which would hide it from the sheet \"" + hidden.getValue()
                            + "\". Give the output a folder of its own. If the pictures there are no art, leave that folder out with --exclude, or the sheet's \"exclude\".");
        });
    }

    /** Throws a {@link Failure} if a folder sheet reads a picture that this project built, as it would after the output has moved. */
    void checkNoResultIsArt() {
        for (SheetEntry sheet : project.sheets()) {
            for (Path folder : walk(sheet).map(FolderWalk::folders).orElse(List.of())) {
                if (!Files.exists(folder.resolve(BuildRecord.FILE_NAME))) {
                    continue;
                }
                BuildRecord record = new BuildRecord(folder, project, projectFile(), warning -> {});
                Set<Path> art = filesOf(sheet).stream().map(Path::normalize).collect(Collectors.toSet());
                record.ofProject()
                        .forEach(entry -> entry.files().forEach((name, written) -> {
                            Path file = record.resolve(name);
                            if (art.contains(file) && written.digest().equals(Digests.ofFile(file))) {
                                throw new Failure(
                                        file,
                                        "was made by the output \"" + entry.output() + "\", and the sheet \""
                                                + sheet.name()
                                                + "\" would take it as art. Delete that output's old pictures or, to keep them as art, delete "
                                                + folder.resolve(BuildRecord.FILE_NAME) + ".");
                            }
                        }));
            }
        }
    }

    /** Empty unless the sheet is a folder that can be listed. */
    Optional<FolderWalk> walk(SheetEntry sheet) {
        return walksBySheet.computeIfAbsent(
                sheet.name(),
                name -> Files.isDirectory(sheet.file())
                        ? ArtFolders.scan(project, sheet).walk(sheet.file())
                        : Optional.empty());
    }

    private Stream<FolderWalk.Found> images() {
        return project.sheets().stream().flatMap(sheet -> walk(sheet).stream()).flatMap(walk -> walk.images().stream());
    }

    private Map<FileStamp, List<Path>> findImages() {
        return images().collect(Collectors.groupingBy(
                FolderWalk.Found::stamp, Collectors.mapping(FolderWalk.Found::file, Collectors.toList())));
    }

    /** Those of the inputs that lie in no folder sheet. */
    private Set<Path> findRealPaths() {
        Set<Path> inFolders = images().map(FolderWalk.Found::file).collect(Collectors.toSet());
        return Stream.concat(
                        Stream.concat(others.stream(), LinkedExamples.filesOf(project.recipes()))
                                .filter(file -> !inFolders.contains(file)),
                        project.sheets().stream()
                                .filter(sheet -> walk(sheet).isEmpty())
                                .flatMap(sheet -> filesOf(sheet).stream()))
                .map(FileNames::real)
                .collect(Collectors.toSet());
    }
}
