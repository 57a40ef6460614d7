package org.tintsmith.export.atlas;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.image.Rect;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/**
 * Spreads frames over pages. Frames that share pixels or an animation go to one page. Where that is too much, each
 * animation goes whole, and pixels are stored again on its page. Only what is still too much is cut up.
 */
final class Paging {
    /** Looking further back would fill few more gaps, and would slow a large atlas. */
    private static final int PAGES_TRIED = 8;

    private record OpenPage(Skyline skyline, Map<Tile, Rect> places, List<AtlasFrame> frames) {
        boolean take(List<AtlasFrame> more) {
            Optional<Map<Tile, Rect>> placed = skyline.place(tilesOf(more)
                    .filter(tile -> !places.containsKey(tile))
                    .sorted(Packer.TALLEST_FIRST)
                    .toList());
            placed.ifPresent(added -> {
                places.putAll(added);
                frames.addAll(more);
            });
            return placed.isPresent();
        }
    }

    private final Packer packer;
    private final Progress progress;
    private final List<FrameGroups> groupings;
    private final List<OpenPage> pages = new ArrayList<>();

    private Paging(Packer packer, List<AtlasAnimation> animations, Progress progress) {
        this.packer = packer;
        this.progress = progress;
        groupings = List.of(
                new FrameGroups(animations, AtlasFrame::tile),
                new FrameGroups(animations, AtlasFrame::name),
                new FrameGroups(List.of(), AtlasFrame::tile));
    }

    static List<AtlasPage> of(AtlasContents contents, ExportJob job, Progress progress) {
        return contents.groups().stream()
                .flatMap(group -> of(group.frames(), contents.animations(), job, progress).stream())
                .toList();
    }

    private static List<AtlasPage> of(
            List<AtlasFrame> frames, List<AtlasAnimation> animations, ExportJob job, Progress progress) {
        Packer packer = Packer.of(job.options());
        Optional<Packer.Packing> whole = packer.pack(tilesOf(frames).toList(), progress);
        if (whole.isPresent()) {
            return List.of(new AtlasPage(whole.get(), frames));
        }
        if (job.options().get(AtlasOptions.MAX_SIZE) == 0) {
            throw tooLarge(job);
        }
        Paging paging = new Paging(packer, animations, progress);
        paging.spread(frames, 0);
        return paging.pages.stream().map(paging::finish).toList();
    }

    static Failure tooLarge(ExportJob job) {
        return new Failure(
                new OutputFolder(job.out()).file("", job.options().get(AtlasOptions.BASE_NAME), ".png"),
                "the atlas would pass the image limit of 16,384 pixels on a side and 134,217,728 in all. Choose fewer sprites or presets, or set a largest page with --max-size.");
    }

    private static Stream<Tile> tilesOf(List<AtlasFrame> frames) {
        return frames.stream().map(AtlasFrame::tile).distinct();
    }

    private void spread(List<AtlasFrame> frames, int level) {
        if (level == groupings.size()) {
            AtlasFrame frame = frames.get(0);
            throw new Failure("The frame \"" + frame.name() + "\" needs "
                    + frame.tile().width() + "x" + frame.tile().height() + " pixels, and a page has at most "
                    + packer.side() + " on a side. Allow a larger page with --max-size.");
        }
        Map<Integer, List<List<AtlasFrame>>> tallestFirst = groupings.get(level).split(frames).stream()
                .collect(Collectors.groupingBy(
                        group -> -tilesOf(group).mapToInt(Tile::height).max().orElse(0),
                        TreeMap::new,
                        Collectors.toList()));
        for (List<List<AtlasFrame>> groups : tallestFirst.values()) {
            for (List<AtlasFrame> group : groups) {
                progress.advance(0, 0);
                if (!place(group)) {
                    spread(group, level + 1);
                }
            }
        }
    }

    private boolean place(List<AtlasFrame> group) {
        for (OpenPage page : pages.subList(Math.max(0, pages.size() - PAGES_TRIED), pages.size())) {
            if (page.take(group)) {
                return true;
            }
        }
        OpenPage fresh = new OpenPage(packer.page(packer.side()), new LinkedHashMap<>(), new ArrayList<>());
        return fresh.take(group) && pages.add(fresh);
    }

    /** Packed afresh, a page that is partly full may come out smaller. */
    private AtlasPage finish(OpenPage page) {
        Packer.Packing filled = packer.around(page.places);
        return new AtlasPage(
                packer.pack(page.places.keySet(), progress)
                        .filter(tight -> tight.bounds().area() < filled.bounds().area())
                        .orElse(filled),
                page.frames);
    }
}
