package org.tintsmith.format.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Remembered;

/** Lists the images below a folder, and carries on past whatever cannot be read. Nothing hidden is taken. */
public final class FolderWalk extends SimpleFileVisitor<Path> {
    private static final Pattern DIGITS = Pattern.compile("\\d{1,12}");

    /** An image file, with its path within the folder. */
    public record Found(Path file, String path, FileStamp stamp) {
        /** The name of its page. */
        public String page() {
            return FileNames.withoutExtension(path);
        }
    }

    private final Path folder;
    private final Predicate<String> excluded;
    private final FolderRules rules;
    private final Set<Path> outputs;
    private final Progress progress;
    private final SortedMap<String, Found> images = new TreeMap<>();
    private final SortedSet<Path> descriptions = new TreeSet<>();
    private final List<Path> folders = new ArrayList<>();
    private final List<String> unreadable = new ArrayList<>();
    private final List<String> links = new ArrayList<>();
    private final Supplier<List<Found>> inOrder = new Remembered<>(this::putInOrder);
    private final SkippedPictures skipped = new SkippedPictures();
    private boolean skippedOutput;

    private FolderWalk(Path folder, FolderScan scan, Progress progress) {
        this.folder = folder;
        this.excluded = scan.rules().excluded();
        this.rules = scan.rules();
        this.outputs = scan.outputs().stream().map(FileNames::real).collect(Collectors.toSet());
        this.progress = progress;
    }

    /** Fails if there is no image, or if the locale cannot spell the name of one. */
    public static FolderWalk of(Path folder, FolderScan scan, Progress progress) {
        FolderWalk walk = list(folder, scan, progress);
        if (walk.images.isEmpty()) {
            throw new Failure(
                    folder,
                    "the folder holds no images that Tintsmith reads"
                            + (scan.rules().exclude().isEmpty() ? "." : ", besides those that are left out.")
                            + walk.skippedPictures().stream()
                                    .map(line -> " It " + line)
                                    .collect(Collectors.joining()));
        }
        return walk;
    }

    static FolderWalk list(Path folder, FolderScan scan, Progress progress) {
        FolderWalk walk = new FolderWalk(folder, scan, progress);
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
        } catch (IOException failure) {
            throw Failure.reading(folder, failure);
        }
        walk.dropExportedWorkingFiles();
        return walk;
    }

    /** An image stands for the working file of its name, unless the sheet's endings put the working file first. */
    private void dropExportedWorkingFiles() {
        if (images.values().stream().noneMatch(found -> PictureFiles.isWorkingFile(found.file))) {
            return;
        }
        Map<String, Integer> exportRanks = new HashMap<>();
        images.values().stream()
                .filter(found -> ImageFiles.isImageName(found.file))
                .forEach(found ->
                        exportRanks.merge(FileNames.withoutExtension(found.path), rules.rankOf(found.path), Math::min));
        Predicate<String> isExported = path -> {
            Integer rank = exportRanks.get(FileNames.withoutExtension(path));
            return rank != null && rank <= rules.rankOf(path);
        };
        images.values().removeIf(found -> {
            boolean drops = PictureFiles.isWorkingFile(found.file) && isExported.test(found.path);
            if (drops) {
                skipped.addExported(found.path);
            }
            return drops;
        });
    }

    /** A warning for each reason why pictures are left out that the artist did not exclude. */
    public List<String> skippedPictures() {
        return skipped.warnings();
    }

    List<String> untakenEndings() {
        return skipped.untakenEndings();
    }

    /** The images that were left out only because they lie in an output's folder. It walks again to find them. */
    public List<Path> imagesInOutputs() {
        if (!skippedOutput) {
            return List.of();
        }
        FolderWalk whole = list(folder, new FolderScan(rules, List.of(), null, false), progress);
        whole.images.keySet().removeAll(images.keySet());
        return whole.images().stream().map(Found::file).toList();
    }

    /** Tests whether a later walk would list a file that is written at a real path. */
    public Predicate<Path> wouldList() {
        Map<Path, Path> enteredByRealPath = new HashMap<>();
        folders.forEach(entered -> enteredByRealPath.putIfAbsent(FileNames.real(entered), entered));
        return file -> {
            if (!isTaken(file)) {
                return false;
            }
            for (Path above = file.getParent(); above != null; above = above.getParent()) {
                Path entered = enteredByRealPath.get(above);
                if (entered != null) {
                    Path seen = entered;
                    for (Path name : above.relativize(file)) {
                        seen = seen.resolve(name);
                        if (isLeftOut(seen)) {
                            return false;
                        }
                    }
                    return true;
                }
                if (outputs.contains(above)) {
                    return false;
                }
            }
            return false;
        };
    }

    /** Numbers in names sort by value, and files that differ only in their endings by {@link FolderRules#rankOf}. */
    public List<Found> images() {
        return inOrder.get();
    }

    private List<Found> putInOrder() {
        Map<String, Queue<Found>> namesakes = new HashMap<>();
        images.values().stream()
                .sorted(Comparator.comparingInt(found -> rules.rankOf(found.path)))
                .forEach(found -> namesakes
                        .computeIfAbsent(FileNames.withoutExtension(found.path), name -> new ArrayDeque<>(1))
                        .add(found));
        return images.values().stream()
                .map(found -> requireNonNull(namesakes.get(FileNames.withoutExtension(found.path)))
                        .remove())
                .toList();
    }

    /** The files of a pack or a mod that say how its images are cut and held. */
    public List<Path> descriptions() {
        return List.copyOf(descriptions);
    }

    /** The folder itself, and each sub-folder that was entered. */
    public List<Path> folders() {
        return folders;
    }

    /** A message for each sub-folder or file that could not be looked at. */
    public List<String> unreadable() {
        return unreadable;
    }

    /** A warning for each link that was not followed. No art is behind them that is not read anyway. */
    List<String> links() {
        return links;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
        if (!directory.equals(folder)) {
            if (isLeftOut(directory)) {
                return FileVisitResult.SKIP_SUBTREE;
            }
            if (!outputs.isEmpty() && outputs.contains(FileNames.real(directory))) {
                skippedOutput = true;
                return FileVisitResult.SKIP_SUBTREE;
            }
        }
        folders.add(directory);
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        progress.advance(0, 0);
        String path = FileNames.relative(folder, file);
        if (attributes.isOther() || isLeftOut(path) || onlyLooksLikeArt(file)) {
            return FileVisitResult.CONTINUE;
        }
        if (isTaken(file)) {
            checkSpelling(path);
            // Names that are no valid text may read alike, so their bytes keep them apart.
            images.put(
                    sortKey(path) + "\0" + (path.indexOf('\uFFFD') < 0 ? "" : file.toUri()),
                    new Found(file, path, FileStamp.of(attributes)));
        } else if (attributes.isSymbolicLink()) {
            links.add("the link " + path + " loops or leads nowhere, so it is not followed.");
        } else if (rules.rankOf(path) >= 0 && FolderFrames.isDescription(folder, file)) {
            descriptions.add(file);
        } else {
            skipped.add(file, path);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        if (file.equals(folder)) {
            throw failure;
        }
        if (isLeftOut(file)) {
            return FileVisitResult.CONTINUE;
        }
        if (failure instanceof FileSystemLoopException) {
            links.add("the link " + FileNames.relative(folder, file) + " loops, so it is not followed.");
        } else {
            unreadable.add(Failure.reading(file, failure).getMessage());
        }
        return FileVisitResult.CONTINUE;
    }

    private boolean isTaken(Path file) {
        return PictureFiles.isPictureName(file) && rules.rankOf(file.toString()) >= 0;
    }

    /** Krita's autosaves are not hidden on Windows, and Adobe's swatches share Aseprite's ending. */
    private static boolean onlyLooksLikeArt(Path file) {
        if (!FileNames.endsWith(file, ".ase")) {
            return FileNames.endsWith(file, "-autosave.kra");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(4), ISO_8859_1).equals("ASEF");
        } catch (IOException unreadable) {
            // Reading it as art gives the reason.
            return false;
        }
    }

    private boolean isLeftOut(Path file) {
        return isLeftOut(FileNames.relative(folder, file));
    }

    private boolean isLeftOut(String path) {
        return path.startsWith(".", path.lastIndexOf('/') + 1) || excluded.test(path);
    }

    /** Java reads a byte that the locale has no letter for as U+FFFD, and so takes different names for one. */
    private void checkSpelling(String path) {
        String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
        if (!encoding.equals("UTF-8") && path.indexOf('\uFFFD') >= 0) {
            String locale = Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                    .filter(name -> !System.getenv().getOrDefault(name, "").isEmpty())
                    .map(name -> name + "=" + System.getenv(name))
                    .findFirst()
                    .orElse("C");
            throw new Failure(
                    folder,
                    "this system's locale (" + locale + ", " + encoding + ") cannot spell the name of "
                            + path.replace('\uFFFD', '?') + ". Use a UTF-8 locale, such as LC_ALL=C.UTF-8.");
        }
    }

    private static String sortKey(String path) {
        return DIGITS.matcher(path)
                        .replaceAll(number -> "0".repeat(12 - number.group().length()) + number.group()) + "\0" + path;
    }
}
