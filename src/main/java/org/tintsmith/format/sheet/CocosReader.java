package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.format.io.Plist;
import org.tintsmith.image.Point;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Polygon;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Cocos property lists, formats 0 to 3. Their offsets run from centre to centre, and their y runs up. */
final class CocosReader {
    private static final int NEWEST_FORMAT = 3;

    private CocosReader() {}

    static Artwork read(Path file, Progress progress) {
        Plist root = Plist.read(file);
        Plist frames =
                root.find("frames").orElseThrow(() -> new Failure("it has no \"frames\", so it is not a Cocos atlas."));
        Plist metadata = root.find("metadata").orElse(root);
        if (metadata.find("format").map(Plist::number).orElse(0.0) > NEWEST_FORMAT) {
            throw new Failure("its format is later than 3, the last that Tintsmith reads. Export it in format 2 or 3.");
        }
        ArtworkBuilder builder = new ArtworkBuilder(Artwork.Kind.ATLAS, file);
        builder.addNamedPage(
                file,
                either(metadata, "realTextureFileName", "textureFileName")
                        .map(image -> image.text().strip())
                        .orElse(""),
                true,
                metadata.find("premultiplyAlpha").filter(Plist::isTrue).isPresent());
        for (Plist entry : frames.children()) {
            Frame frame = Failure.about(
                    "the frame \"" + entry.key() + "\"",
                    () -> marked(entry.find("width").isPresent() ? ofNumbers(entry) : ofTexts(entry), entry));
            builder.addFrame(frame);
            entry.find("aliases")
                    .ifPresent(aliases ->
                            aliases.children().forEach(alias -> builder.addFrame(frame.withName(alias.text()))));
        }
        return builder.build(progress);
    }

    /** Format 0 has a key for each number. Some of its writers negate the original size. */
    private static Frame ofNumbers(Plist entry) {
        ToDoubleFunction<String> orZero =
                key -> entry.find(key).map(Plist::number).orElse(0.0);
        return untrimmed(
                stored(
                        entry,
                        Turn.NONE,
                        Stream.of("x", "y", "width", "height")
                                .mapToDouble(key -> entry.get(key).number())
                                .toArray()),
                entry,
                new Point(orZero.applyAsDouble("offsetX"), orZero.applyAsDouble("offsetY")),
                new Point(
                        Math.abs(orZero.applyAsDouble("originalWidth")),
                        Math.abs(orZero.applyAsDouble("originalHeight"))));
    }

    /** Formats 1 and 2 have the first of each pair of keys, and format 3 has the second. */
    private static Frame ofTexts(Plist entry) {
        double[] box =
                entry.find("frame").orElseGet(() -> entry.get("textureRect")).numbers(4);
        entry.find("spriteSize").ifPresent(size -> System.arraycopy(size.numbers(2), 0, box, 2, 2));
        Turn turn =
                either(entry, "rotated", "textureRotated").filter(Plist::isTrue).isPresent()
                        ? Turn.CLOCKWISE
                        : Turn.NONE;
        return untrimmed(
                stored(entry, turn, box),
                entry,
                either(entry, "offset", "spriteOffset").map(CocosReader::point).orElse(new Point(0, 0)),
                either(entry, "sourceSize", "spriteSourceSize")
                        .map(CocosReader::point)
                        .orElse(new Point(0, 0)));
    }

    private static Frame stored(Plist entry, Turn turn, double[] box) {
        return Frame.of(
                entry.key(),
                0,
                ArtworkBuilder.stored(entry.key(), turn, whole(box[0]), whole(box[1]), whole(box[2]), whole(box[3])),
                turn);
    }

    private static Frame untrimmed(Frame frame, Plist entry, Point offset, Point size) {
        if (size.x() <= 0 || size.y() <= 0) {
            return frame;
        }
        double left = (size.x() - frame.width()) / 2 + offset.x();
        double top = (size.y() - frame.height()) / 2 - offset.y();
        // Some packers round the offset to whole pixels. The trimmed rectangle then gives the exact position.
        double[] corner = entry.find("sourceColorRect")
                .map(rect -> rect.numbers(4))
                .filter(rect -> Math.abs(rect[0] - left) < 1 && Math.abs(rect[1] - top) < 1)
                .orElse(new double[] {left, top});
        return frame.trimmedFrom(whole(corner[0]), whole(corner[1]), whole(size.x()), whole(size.y()));
    }

    /** The frame with its pivot and its polygon. */
    private static Frame marked(Frame frame, Plist entry) {
        Frame pivoted = frame.withPivot(entry.find("anchor")
                .map(CocosReader::point)
                .map(anchor -> new Point(anchor.x() * frame.width(), (1 - anchor.y()) * frame.height()))
                .orElse(null));
        double[] corners = entry.find("verticesUV").map(Plist::numbers).orElse(new double[0]);
        return corners.length == 0
                ? pivoted
                : pivoted.withPolygon(Polygon.of(
                        IntStream.range(0, corners.length / 2)
                                .mapToObj(i -> new Point(corners[2 * i], corners[2 * i + 1]))
                                .toList(),
                        entry.find("triangles").stream()
                                .flatMapToDouble(list -> Arrays.stream(list.numbers()))
                                .mapToObj(CocosReader::whole)
                                .toList()));
    }

    private static Optional<Plist> either(Plist dictionary, String key, String otherKey) {
        return dictionary.find(key).or(() -> dictionary.find(otherKey));
    }

    private static Point point(Plist pair) {
        double[] numbers = pair.numbers(2);
        return new Point(numbers[0], numbers[1]);
    }

    private static int whole(double number) {
        return (int) Math.round(number);
    }
}
