package org.tintsmith.format.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tintsmith.format.aseprite.AsepriteReader;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.format.io.Xml;
import org.tintsmith.format.painter.PaintingFormat;
import org.tintsmith.format.unity.MetaFiles;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Progress;

/** The one list of what opens as a sheet. It drives the file dialogs, dropping and the command line. */
public enum SheetFormat {
    IMAGE("Images", ImageFiles.ENDINGS, PlainImages::readOne),
    ASEPRITE("Aseprite files", List.of(".aseprite", ".ase"), AsepriteReader::read),
    PHOTOSHOP("Photoshop files", List.of(".psd"), PaintingFormat.PHOTOSHOP::read),
    KRITA("Krita files", List.of(".kra"), PaintingFormat.KRITA::read),
    OPEN_RASTER("OpenRaster files", List.of(".ora"), PaintingFormat.OPEN_RASTER::read),
    PIXELORAMA("Pixelorama projects", List.of(".pxo"), PaintingFormat.PIXELORAMA::read),
    TEXTURE_PACKER("TexturePacker and Aseprite JSON", List.of(".json"), TexturePackerReader::read),
    LIBGDX("libGDX atlases", List.of(".atlas", ".atlas.txt", ".pack"), LibgdxReader::read),
    STARLING("Starling and Kenney XML", List.of(".xml"), SheetFormat::readXml),
    COCOS("Cocos atlases", List.of(".plist"), CocosReader::read),
    TILED_XML("Tiled tilesets and maps", List.of(".tsx", ".tmx"), TiledXmlReader::read),
    TILED_JSON("Tiled JSON tilesets and maps", List.of(".tsj", ".tmj"), TiledJsonReader::read);

    private static final int MAX_CANDIDATES = 50;

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
    private final List<String> endings;

    @SuppressWarnings("ImmutableEnumChecker") // A reference to a static method.
    private final BiFunction<Path, Progress, Artwork> reader;

    SheetFormat(String label, List<String> endings, BiFunction<Path, Progress, Artwork> reader) {
        this.label = label;
        this.endings = endings;
        this.reader = reader;
    }

    public String label() {
        return label;
    }

    public List<String> endings() {
        return endings;
    }

    /** Reads a folder, or a file by its ending. One with no known ending is tried as an image. */
    public static Artwork read(Path file, Progress progress) {
        return Failure.in(
                file,
                () -> Files.isDirectory(file)
                        ? FolderImages.read(file, FolderScan.ALL, progress)
                        : of(file).reader.apply(file, progress));
    }

    /** Reads a sheet's file as its entry says. */
    public static Artwork read(SheetEntry entry, Progress progress) {
        Path file = entry.file();
        if (entry.frames() && hasSeveralFrames(file)) {
            return AnimatedImageReader.read(file, progress);
        }
        try {
            return metaOf(entry)
                    .flatMap(meta -> UnityMetaReader.read(file, progress))
                    .orElseGet(() -> read(file, progress));
        } catch (Failure unreadable) {
            if (entry.slicing() == Slicing.By.FILE) {
                throw unreadable;
            }
            // The artist's own slicing needs no .meta file. If the image is at fault, this fails too.
            return read(file, progress);
        }
    }

    /** Where Unity keeps the settings of a sheet that would read them. There may be no such file. */
    public static Optional<Path> metaOf(SheetEntry entry) {
        return entry.importSettings() && ImageFiles.isImageName(entry.file()) && !Files.isDirectory(entry.file())
                ? Optional.of(MetaFiles.of(entry.file()))
                : Optional.empty();
    }

    /** Whether it is a GIF or an APNG that moves. */
    public static boolean hasSeveralFrames(Path file) {
        return of(file) == IMAGE && Files.isRegularFile(file) && ImageFiles.hasSeveralFrames(file);
    }

    /** The files that make up a sheet; only the file itself if it cannot be read. */
    public static List<Path> filesOf(SheetEntry entry) {
        Path file = entry.file();
        try {
            return ImageFiles.isImageName(file)
                    ? Stream.concat(Stream.of(file), metaOf(entry).filter(Files::isRegularFile).stream())
                            .toList()
                    : PictureFiles.isWorkingFile(file)
                            ? List.of(file)
                            : read(file, Progress.NONE).files();
        } catch (Failure unreadable) {
            return List.of(file);
        }
    }

    /** An atlas or tileset in the image's folder that uses the image. */
    public static Optional<Path> atlasBeside(Path image) {
        Path wanted = image.toAbsolutePath().normalize();
        try (Stream<Path> siblings = Files.list(requireNonNull(wanted.getParent()))) {
            return siblings.filter(file -> of(file) != IMAGE && !PictureFiles.isWorkingFile(file))
                    .sorted(Comparator.comparing(
                                    (Path file) -> !FileNames.of(file).startsWith(FileNames.stem(image) + "."))
                            .thenComparing(file -> file))
                    .limit(MAX_CANDIDATES)
                    .filter(file -> uses(file, wanted))
                    .findFirst();
        } catch (IOException | UncheckedIOException unlisted) {
            return Optional.empty();
        }
    }

    private static boolean uses(Path atlas, Path image) {
        try {
            boolean mayUse = FileNames.of(atlas).startsWith(FileNames.stem(image) + ".")
                    || TextFile.parse(atlas, in -> new String(in.readAllBytes(), UTF_8))
                            .contains(FileNames.of(image));
            return mayUse && read(atlas, Progress.NONE).files().contains(image);
        } catch (Failure notAnAtlas) {
            return false;
        }
    }

    /** Several formats share the ending, and differ in their outermost element. */
    private static Artwork readXml(Path file, Progress progress) {
        return switch (Xml.rootName(file)) {
            case "TextureAtlas" -> StarlingReader.read(file, progress);
            case "tileset", "map" -> TiledXmlReader.read(file, progress);
            case "plist" -> CocosReader.read(file, progress);
            default ->
                throw new Failure(
                        "it has no <TextureAtlas>, <tileset> or <map>, so it is not an atlas or a Tiled file.");
        };
    }

    static SheetFormat of(Path file) {
        return Arrays.stream(values())
                .filter(format -> FileNames.endsWith(file, format.endings))
                .findFirst()
                .orElse(IMAGE);
    }
}
