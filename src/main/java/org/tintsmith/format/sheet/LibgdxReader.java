package org.tintsmith.format.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.tintsmith.format.io.TextFile;
import org.tintsmith.image.Texel;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.sheet.Borders;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sampling;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileSearch;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/** libGDX and Spine atlases, with the old keys or the new. */
final class LibgdxReader {
    private static final Set<String> USED_KEYS = Set.of(
            "xy", "size", "orig", "offset", "bounds", "offsets", "rotate", "index", "pma", "split", "pad", "filter",
            "repeat");

    /** A page or a region: its name, and the {@code key: values} lines below it. */
    private record Block(String name, boolean isPage, Map<String, String> fields) {
        Optional<int[]> numbers(String key, int count) {
            return Optional.ofNullable(fields.get(key)).map(text -> {
                String[] parts = text.split(",", -1);
                if (parts.length != count) {
                    throw new Failure(
                            "\"" + key + "\" is \"" + text + "\", and needs " + Words.count(count, "number") + ".");
                }
                return Arrays.stream(parts)
                        .mapToInt(part -> (int) Math.round(TextFile.number("\"" + key + "\"", part)))
                        .toArray();
            });
        }

        /** Two numbers, from their own old key or from their place in the new key's four. */
        Optional<Texel> pair(String oldKey, String newKey, int place) {
            return numbers(newKey, 4)
                    .map(four -> new Texel(four[place], four[place + 1]))
                    .or(() -> numbers(oldKey, 2).map(two -> new Texel(two[0], two[1])));
        }
    }

    private final List<Block> blocks = new ArrayList<>();
    private boolean pageIsNext = true;
    private int pages;

    private LibgdxReader() {}

    static Artwork read(Path file, Progress progress) {
        LibgdxReader reader = new LibgdxReader();
        TextFile.forEachLine(file, reader::addLine);
        ArtworkBuilder builder = new ArtworkBuilder(Artwork.Kind.ATLAS, file);
        int page = 0;
        Sampling sampling = Sampling.DEFAULT;
        for (Block block : reader.blocks) {
            if (block.isPage) {
                page = builder.addNamedPage(
                        file, block.name, reader.pages == 1, Boolean.parseBoolean(block.fields.get("pma")));
                sampling = sampling(block, builder);
            } else {
                int onPage = page;
                builder.addFrame(Failure.about("the region \"" + block.name + "\"", () -> frame(block, onPage))
                        .withSampling(sampling));
            }
        }
        return builder.build(progress);
    }

    private void addLine(String line) {
        // The colon after a drive letter does not start a field.
        int colon = FileSearch.isAbsolute(line) ? -1 : line.indexOf(':');
        if (line.isEmpty()) {
            pageIsNext = true;
        } else if (colon < 0 && line.contains("\uFFFD")) {
            throw new Failure("this name is not UTF-8 text. Save the file as UTF-8.");
        } else if (colon < 0) {
            blocks.add(new Block(line, pageIsNext, new HashMap<>()));
            pages += pageIsNext ? 1 : 0;
            pageIsNext = false;
            Limits.checkSprites(Math.max(pages, blocks.size() - pages));
        } else if (!blocks.isEmpty()
                && USED_KEYS.contains(line.substring(0, colon).strip())) {
            blocks.get(blocks.size() - 1)
                    .fields
                    .put(
                            line.substring(0, colon).strip().intern(),
                            line.substring(colon + 1).strip());
        }
    }

    private static Frame frame(Block region, int page) {
        Supplier<Failure> cutShort = () -> new Failure("it has no position or size, so the file may be cut short.");
        Texel at = region.pair("xy", "bounds", 0).orElseThrow(cutShort);
        Texel size = region.pair("size", "bounds", 2).orElseThrow(cutShort);
        Texel fromBottomLeft = region.pair("offset", "offsets", 0).orElse(new Texel(0, 0));
        Texel full = region.pair("orig", "offsets", 2)
                .filter(given -> given.x() != 0 || given.y() != 0)
                .orElse(size);
        int index = region.numbers("index", 1).map(one -> one[0]).orElse(-1);
        String name = index < 0 ? region.name : region.name + "_" + index;
        Turn turn = turn(region.fields.getOrDefault("rotate", "false"));
        Frame frame = Frame.of(name, page, ArtworkBuilder.stored(name, turn, at.x(), at.y(), size.x(), size.y()), turn)
                .trimmedFrom(fromBottomLeft.x(), full.y() - size.y() - fromBottomLeft.y(), full.x(), full.y());
        return withBorders(frame, size, region);
    }

    /** A split and a pad are left, right, top and bottom, within the stored pixels, whose upright size is given. */
    private static Frame withBorders(Frame frame, Texel size, Block region) {
        Borders trim = Borders.around(frame.offset().x(), frame.offset().y(), size.x(), size.y(), frame);
        IntBinaryOperator inset = (pad, trimmed) -> pad < 0 ? pad : pad + trimmed;
        Borders.Padding padding = region.numbers("pad", 4)
                .map(pad -> new Borders.Padding(
                        inset.applyAsInt(pad[0], trim.left()),
                        inset.applyAsInt(pad[2], trim.top()),
                        inset.applyAsInt(pad[1], trim.right()),
                        inset.applyAsInt(pad[3], trim.bottom())))
                .orElse(null);
        // libGDX's own packer gives a split of zeros to a region that has only a pad.
        Frame padded = padding == null ? frame : frame.withBorders(new Borders(0, 0, 0, 0, padding));
        return region.numbers("split", 4)
                .map(split -> padded.withBorders(new Borders(
                        trim.left() + split[0],
                        trim.top() + split[2],
                        trim.right() + split[1],
                        trim.bottom() + split[3],
                        padding)))
                .orElse(padded);
    }

    /** A filter does not affect where frames lie, so a sheet opens even if it is unknown. */
    private static Sampling sampling(Block page, ArtworkBuilder builder) {
        String given = page.fields.getOrDefault("filter", Sampling.Filter.NEAREST.id());
        List<Sampling.Filter> filters = new ArrayList<>();
        for (String name : given.split(",", -1)) {
            Optional<Sampling.Filter> known = Arrays.stream(Sampling.Filter.values())
                    .filter(filter -> filter.id().equalsIgnoreCase(name.strip()))
                    .findFirst();
            if (known.isEmpty()) {
                builder.warn("the filter \"" + name.strip() + "\" is not one of libGDX's, so Nearest is used.");
            }
            filters.add(known.orElse(Sampling.Filter.NEAREST));
        }
        String repeat = page.fields.getOrDefault("repeat", "").toLowerCase(Locale.ROOT);
        return new Sampling(
                filters.get(0), filters.get(filters.size() - 1), repeat.contains("x"), repeat.contains("y"));
    }

    private static Turn turn(String rotate) {
        return switch (rotate.toLowerCase(Locale.ROOT)) {
            case "false", "0", "360" -> Turn.NONE;
            case "true", "90" -> Turn.COUNTER_CLOCKWISE;
            case "180" -> Turn.HALF;
            case "270", "-90" -> Turn.CLOCKWISE;
            default -> throw new Failure("\"rotate\" is \"" + rotate + "\", and must be true, false, 90, 180 or 270.");
        };
    }
}
