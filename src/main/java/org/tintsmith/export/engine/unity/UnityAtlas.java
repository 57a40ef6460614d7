package org.tintsmith.export.engine.unity;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.atlas.Atlas;
import org.tintsmith.export.atlas.AtlasAnimation;
import org.tintsmith.export.atlas.AtlasFrame;
import org.tintsmith.export.atlas.AtlasListing;
import org.tintsmith.export.atlas.AtlasPage;
import org.tintsmith.export.atlas.Pivots;
import org.tintsmith.format.unity.YamlReader;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Words;

/** What Unity needs beside an atlas's pages: their {@code .meta} files, a clip for each animation, and the points. */
final class UnityAtlas {
    private UnityAtlas() {}

    static List<PlannedFile> files(Atlas atlas, Consumer<String> warnings) {
        List<AtlasFrame> frames = atlas.frames();
        Guids guids = new Guids(Collections.min(frames, Comparator.comparingInt(AtlasFrame::number))
                .sprite()
                .owner());
        List<TextureMeta> pictures = IntStream.range(0, atlas.pages().size())
                .mapToObj(index -> picture(atlas.image(index), atlas.pages().get(index), guids))
                .toList();
        List<SpriteClip> clips = atlas.animations().stream()
                .map(AtlasAnimation::unrolled)
                .map(animation -> new SpriteClip(
                        animation.name(),
                        animation.steps().stream()
                                .map(step -> new SpriteClip.Step(step.frame().name(), step.millis()))
                                .toList(),
                        animation.source().loops()))
                .toList();
        Path table = atlas.claimFile(PointsTable.ENDING);
        Pivots.noGripWarning(frames.stream().map(AtlasFrame::sprite), "centre").ifPresent(warnings);
        movedWarning(pictures, table).ifPresent(warnings);
        return Stream.of(
                        TextureMeta.files(pictures),
                        SpriteClip.files(clips, atlas.claimFile("_clips"), pictures, guids),
                        PointsTable.files(table, pictures, true, guids))
                .flatMap(List::stream)
                .toList();
    }

    private static TextureMeta picture(Path image, AtlasPage page, Guids guids) {
        List<UnitySprite> sprites = page.frames().stream()
                .map(frame ->
                        new UnitySprite(frame.name(), frame.sprite(), page.placeOf(frame), frame.kept(), frame.pivot()))
                .toList();
        return new TextureMeta(image, page.bounds(), TextureMeta.Use.ART, page.sampling(), sprites, guids);
    }

    /** A reference names a sprite's picture too, so it cannot follow the sprite to another. The last table says where each was. */
    private static Optional<String> movedWarning(List<TextureMeta> pictures, Path table) {
        AtlasListing last = new AtlasListing();
        try {
            PointsTable.read(table, () -> YamlReader.textOf(table), last);
        } catch (Failure | IllegalArgumentException | IndexOutOfBoundsException missingOrDamaged) {
            return Optional.empty();
        }
        List<String> moved = pictures.stream()
                .flatMap(picture -> picture.sprites().stream()
                        .map(UnitySprite::name)
                        .filter(name -> {
                            AtlasListing.Entry old = last.frames().get(name);
                            return old != null && !old.image().equals(picture.image());
                        }))
                .toList();
        return moved.stream()
                .findFirst()
                .map(first -> Words.count(moved.size(), "sprite") + " moved to another picture, such as \"" + first
                        + "\". The clips follow, but Unity's scenes and prefabs lose such a sprite, so choose it again there."
                        + " An atlas of one page moves none.");
    }
}
