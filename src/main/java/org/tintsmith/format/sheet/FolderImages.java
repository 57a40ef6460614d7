package org.tintsmith.format.sheet;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.image.PictureHeader;
import org.tintsmith.format.image.PngMetadata;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.FolderFacts;
import org.tintsmith.sheet.FolderRules;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Cached;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Parallel;
import org.tintsmith.support.Progress;
import org.tintsmith.support.UniqueNames;

/** A folder of images as one sheet. Sizes come from headers. A small folder is decoded at once, and a large one as it is needed. */
public final class FolderImages {
    private static final long SMALL_PIXELS = 1 << 23;

    /** Identifies one state of one file in the cache, so that a reload decodes only the files that changed. */
    private record Version(Path file, Object state) {
        /** It equals no other while the stamp cannot be trusted. */
        static Version of(FolderWalk.Found found) {
            return new Version(found.file(), found.stamp().mayRepeat() ? new Object() : found.stamp());
        }
    }

    /** An image with what its file says of it, or the reason why it cannot be read. */
    private record Image(
            FolderWalk.Found found, Frame own, @Nullable Page page, String problem) {
        Image then(UnaryOperator<Page> step) {
            return page == null ? this : attempt(found, () -> new Image(found, own, step.apply(page), ""));
        }
    }

    private FolderImages() {}

    public static Artwork read(Path folder, FolderScan scan, Progress progress) {
        FolderWalk walk = FolderWalk.of(folder, scan, progress);
        return read(folder, scan, new KnownFolder(walk, walk.images(), Map.of()), progress);
    }

    /** The folder must have an image. */
    public static Artwork read(Path folder, FolderScan scan, KnownFolder known, Progress progress) {
        FolderWalk walk = known.walk();
        BiPredicate<String, String> wanted = requireNonNullElse(scan.wanted(), FolderFacts.NONE.wanted());
        if (scan.wanted() == null) {
            Failure.in(folder, () -> Limits.checkSprites(walk.images().size()));
        }
        List<Image> measured =
                Parallel.map(known.taken(), found -> attempt(found, () -> measure(found, known)), progress);
        long pixels = measured.stream()
                .mapToLong(image -> image.page == null ? 0 : image.page.bounds().area())
                .sum();
        boolean small = scan.wanted() == null && pixels <= SMALL_PIXELS;
        List<Image> images = Parallel.map(
                measured,
                image -> image.then(page -> {
                    KnownFolder.Facts facts = known.images().get(page.name());
                    if (facts != null && (facts.isSound() || !(small || scan.thorough()))) {
                        return small ? page.keptOnceRead() : page;
                    }
                    if (small) {
                        // Keeping the page shares its pixels with an earlier load, but would leave its layers on disk.
                        return page.layers().names().isEmpty()
                                ? page.kept()
                                : PictureFiles.read(image.found.file(), page.name(), page.bounds(), Progress.NONE);
                    }
                    if (scan.thorough()
                            || (wanted.test(page.name(), page.name())
                                    && ImageFiles.mayBeCutShort(image.found.file()))) {
                        page.load();
                    }
                    return page;
                }),
                progress);
        return artwork(known, images, scan.rules(), wanted, progress);
    }

    static List<Path> filesOf(FolderWalk walk) {
        return Stream.of(
                        walk.folders().stream(),
                        walk.images().stream().map(FolderWalk.Found::file),
                        walk.descriptions().stream())
                .flatMap(files -> files)
                .toList();
    }

    private static Artwork artwork(
            KnownFolder known,
            List<Image> images,
            FolderRules rules,
            BiPredicate<String, String> wanted,
            Progress progress) {
        FolderWalk walk = known.walk();
        List<Page> pages = new ArrayList<>();
        List<FolderFacts.Damage> damage = new ArrayList<>();
        Map<String, Long> lengths = new HashMap<>();
        UniqueNames names = new UniqueNames("~");
        // A damaged file claims its name too, so that the others keep theirs.
        Iterator<String> claimed = images.stream()
                .map(image -> names.claim(image.found.page()))
                .toList()
                .iterator();
        FolderFrames frames = new FolderFrames(
                walk.descriptions(), names, message -> damage.add(new FolderFacts.Damage("", message)), progress);
        for (Image image : images) {
            String name = claimed.next();
            if (image.page == null) {
                damage.add(new FolderFacts.Damage(name, image.problem));
            } else {
                frames.add(image.found.file(), name, pages.size(), image.own);
                pages.add(image.page);
                lengths.put(name, image.found.stamp().size());
            }
        }
        if (pages.isEmpty()) {
            throw new Failure(
                    images.get(0).found.file(),
                    images.get(0).problem.substring(images.get(0).problem.indexOf(": ") + 2));
        }
        walk.unreadable().forEach(message -> damage.add(new FolderFacts.Damage("", message)));
        List<String> warnings = Stream.of(
                        damage.stream().map(each -> "left out " + each.message()),
                        walk.links().stream(),
                        walk.skippedPictures().stream(),
                        frames.warnings().stream(),
                        pages.stream()
                                .filter(page -> page.isKept() && !known.images().containsKey(page.name()))
                                .flatMap(page -> page.content().warnings().stream()))
                .flatMap(lines -> lines)
                .toList();
        return new Artwork(
                Artwork.Kind.FOLDER,
                pages,
                frames.frames(),
                null,
                null,
                frames.animations(),
                warnings,
                filesOf(walk),
                new FolderFacts(rules.namesByFile(), wanted, damage, lengths, walk.untakenEndings()),
                List.of(),
                null);
    }

    /** A PNG keeps its pivot in a chunk. */
    private static PictureHeader header(Path file) {
        PictureHeader header = PictureFiles.header(file);
        return PictureFiles.isWorkingFile(file)
                ? header
                : new PictureHeader(
                        header.frame().withPivot(PngMetadata.pivot(file).orElse(null)), List.of(), List.of());
    }

    private static Image measure(FolderWalk.Found found, KnownFolder known) {
        Path file = found.file();
        String name = found.page();
        KnownFolder.Facts facts = known.images().get(name);
        Version version = Version.of(found);
        PictureHeader header = facts == null || facts.hasPivot() || PictureFiles.isWorkingFile(file)
                ? new Cached<>(List.of(version, "header"), PictureHeader.class, 0, () -> header(file)).get()
                : PictureHeader.ofSize(facts.size());
        Supplier<Page> reader = () -> PictureFiles.read(file, name, header.size(), Progress.NONE);
        Page page =
                Page.onDemand(name, header.size(), version, () -> reader.get().content());
        return new Image(
                found,
                header.frame(),
                header.layers().isEmpty() ? page : page.withLayers(new LayersOnDemand(header, version, reader)),
                "");
    }

    private static Image attempt(FolderWalk.Found found, Supplier<Image> work) {
        try {
            return work.get();
        } catch (Failure failure) {
            return new Image(found, Frame.of("", 0, Rect.EMPTY), null, failure.getMessage());
        }
    }
}
