package org.tintsmith.export.atlas;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.Anchors;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.PlayedAnimations;
import org.tintsmith.export.SourcePicture;
import org.tintsmith.export.Variant;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Sampling;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.support.Words;

/** Works out the frames and animations of an atlas, before they have places. */
final class AtlasContents {
    private final ExportJob job;
    private final NameTemplate template;
    private final UniqueNames frameNames = new UniqueNames("~");
    private final UniqueNames animationNames = new UniqueNames("~");
    private final boolean pagesBySampling;
    private final Map<Object, PageGroup> groups = new LinkedHashMap<>();
    private final List<AtlasFrame> frames = new ArrayList<>();
    private final List<AtlasAnimation> animations = new ArrayList<>();
    private final List<String> renamed = new ArrayList<>();
    private final List<OpenSprite> gripped = new ArrayList<>();
    private final Set<ColorProfile> profiles = new HashSet<>();
    private final List<OpenSprite> packed = new ArrayList<>();

    /** @param pagesBySampling whether frames keep to pages that are sampled as their sources were */
    AtlasContents(ExportJob job, boolean pagesBySampling, Progress progress) {
        this.pagesBySampling = pagesBySampling;
        this.job = job;
        template = new NameTemplate(job);
        if (mayBeTooLarge()) {
            checkSize(progress);
        }
        job.selection().sheets().forEach(sheet -> add(sheet, progress));
        if (frames.isEmpty()) {
            throw new Failure("Every chosen sprite is empty, so there is nothing to export.");
        }
    }

    Collection<PageGroup> groups() {
        return groups.values();
    }

    /** Empty if the sources differ in it. */
    Optional<ColorProfile> profile() {
        return profiles.size() == 1 ? profiles.stream().findFirst() : Optional.empty();
    }

    List<Sprite> sprites() {
        return packed.stream().map(OpenSprite::sprite).toList();
    }

    List<AtlasAnimation> animations() {
        return animations;
    }

    /** Frames that share a pivot write the grip of the first alone. */
    Anchors anchors() {
        return new Anchors(gripped, packed);
    }

    Optional<String> warning() {
        return renamed.stream()
                .findFirst()
                .map(first -> Words.count(renamed.size(), "frame") + " would repeat a name, and got a number, as in \""
                        + first + "\".");
    }

    /** Whether one page could be too small, if nothing were trimmed or shared. */
    private boolean mayBeTooLarge() {
        Packer packer = Packer.of(job.options());
        int edges = 2 * job.options().get(AtlasOptions.EXTRUDE);
        long room = job.selection().sheets().stream()
                .mapToLong(sheet -> job.variants(sheet).size()
                        * job.selection().spritesOf(sheet).stream()
                                .map(OpenSprite::sprite)
                                .mapToLong(sprite -> packer.room(sprite.width() + edges, sprite.height() + edges))
                                .sum())
                .sum();
        return job.options().get(AtlasOptions.MAX_SIZE) == 0 && room > packer.capacity();
    }

    /** A trial with the tiles alone, since finding the grips takes much longer. It leaves out the frames that may take no room. */
    private void checkSize(Progress progress) {
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);
            for (OpenSprite open : job.selection().spritesOf(sheet)) {
                progress.advance(0, 0);
                Sprite sprite = open.sprite();
                if (!sprite.drawn().isEmpty() && !repeats(sprite)) {
                    SourcePicture original = SourcePicture.of(open, kept(sprite));
                    variants.forEach(variant -> groupOf(sprite, open.name()).tile(original.tinted(variant), sprite));
                }
            }
        }
        groups.clear();
    }

    private void add(OpenSheet sheet, Progress progress) {
        List<Variant> variants = job.variants(sheet);
        List<Animation> played = PlayedAnimations.of(job.selection(), sheet);
        Map<Integer, Integer> millis = new HashMap<>();
        played.forEach(
                animation -> animation.steps().forEach(step -> millis.putIfAbsent(step.sprite(), step.millis())));
        Pivots pivots = new Pivots(sheet, played, job.options().get(AtlasOptions.PIVOTS));
        List<String> fingerPoints = FingerLayer.pointsOf(job, sheet);
        boolean skipEmpty = job.options().get(AtlasOptions.SKIP_EMPTY);
        Map<Integer, Integer> firstFrames = new HashMap<>();
        for (OpenSprite sprite : job.selection().spritesOf(sheet)) {
            int index = sprite.sprite().index();
            if (!skipEmpty
                    || millis.containsKey(index)
                    || !sprite.sprite().drawn().isEmpty()) {
                firstFrames.put(index, frames.size());
                Point pivot = pivots.of(sprite);
                if (!variants.isEmpty()) {
                    packed.add(sprite);
                    profiles.add(sprite.sprite().page().profile());
                    if (pivot != null) {
                        gripped.add(pivots.leaderOf(sprite));
                    }
                }
                addFrames(
                        sprite,
                        variants,
                        fingerPoints,
                        pivot,
                        millis.getOrDefault(index, sprite.sprite().frame().millis()),
                        progress);
            }
        }
        for (Animation animation : played) {
            for (int i = 0; i < variants.size(); i++) {
                int variant = i;
                animations.add(new AtlasAnimation(
                        animationNames.claim(template.animation(sheet, animation, variants.get(variant))),
                        animation,
                        animation.steps().stream()
                                .map(step -> new AtlasAnimation.Step(
                                        frames.get(requireNonNull(firstFrames.get(step.sprite())) + variant),
                                        step.millis()))
                                .toList()));
            }
        }
    }

    /** Adds a frame for each variant, and after them all the frames of their fingers. */
    private void addFrames(
            OpenSprite sprite,
            List<Variant> variants,
            List<String> fingerPoints,
            @Nullable Point pivot,
            int millis,
            Progress progress) {
        Rect kept = kept(sprite.sprite());
        SourcePicture original = SourcePicture.of(sprite, kept);
        List<FingerLayer> layers = fingerPoints.stream()
                .flatMap(point -> FingerLayer.of(sprite, point).stream())
                .toList();
        int first = frames.size();
        for (Variant variant : variants) {
            progress.advance(0, 0);
            String name = claim(template.frame(sprite, variant));
            Map<String, String> fingers = layers.stream()
                    .collect(Collectors.toUnmodifiableMap(
                            FingerLayer::point, layer -> claim(name + FingerLayer.MARK + layer.point())));
            PageGroup group = groupOf(sprite.sprite(), name);
            Tile tile = group.tile(original.tinted(variant), sprite.sprite());
            add(group, new AtlasFrame(name, frames.size(), sprite, variant.name(), kept, tile, pivot, millis, fingers));
        }
        for (FingerLayer layer : layers) {
            Rect area = isTrimmed(sprite.sprite()) ? layer.area() : kept;
            SourcePicture hand = SourcePicture.of(sprite, area);
            for (int i = 0; i < variants.size(); i++) {
                String name = requireNonNull(frames.get(first + i).fingers().get(layer.point()));
                PageGroup group = groupOf(sprite.sprite(), name);
                Tile tile = group.tile(layer.cutFrom(hand.tinted(variants.get(i)), area), sprite.sprite());
                add(
                        group,
                        new AtlasFrame(
                                name,
                                frames.size(),
                                sprite,
                                variants.get(i).name(),
                                area,
                                tile,
                                pivot,
                                millis,
                                Map.of()));
            }
        }
    }

    private void add(PageGroup group, AtlasFrame frame) {
        frames.add(frame);
        group.frames().add(frame);
    }

    private String claim(String wanted) {
        String name = frameNames.claim(wanted);
        if (!name.equals(wanted)) {
            renamed.add(name);
        }
        return name;
    }

    private PageGroup groupOf(Sprite sprite, String frameName) {
        if (repeats(sprite)) {
            return groups.computeIfAbsent(frameName, added -> new PageGroup(job, 0));
        }
        return groups.computeIfAbsent(
                pagesBySampling ? sprite.frame().sampling() : Sampling.DEFAULT,
                added -> new PageGroup(job, job.options().get(AtlasOptions.EXTRUDE)));
    }

    /** A sprite that fills a page which wraps goes on repeating only if it fills its new page too. */
    private boolean repeats(Sprite sprite) {
        return pagesBySampling
                && sprite.frame().sampling().wraps()
                && sprite.frame().stored().equals(sprite.page().bounds());
    }

    /** Engines cannot stretch a trimmed nine-slice. */
    private boolean isTrimmed(Sprite sprite) {
        return job.options().get(AtlasOptions.TRIM) && sprite.frame().borders() == null && !repeats(sprite);
    }

    /** Engines refuse a frame of no size. */
    private Rect kept(Sprite sprite) {
        if (!isTrimmed(sprite)) {
            return sprite.bounds();
        }
        return sprite.drawn().isEmpty() ? new Rect(0, 0, 1, 1) : sprite.drawn();
    }
}
