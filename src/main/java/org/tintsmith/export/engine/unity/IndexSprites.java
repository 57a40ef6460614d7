package org.tintsmith.export.engine.unity;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.export.Anchors;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.PlayedAnimations;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.atlas.Pivots;
import org.tintsmith.export.palette.PaletteFiles;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sampling;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Turn;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.support.Words;

/** The sprites and clips of a palette export's index pictures, which lie as they do in the art. */
final class IndexSprites {
    private final List<TextureMeta> pictures = new ArrayList<>();
    private final List<SpriteClip> clips = new ArrayList<>();
    private final List<OpenSprite> shown = new ArrayList<>();
    private final List<OpenSprite> gripped = new ArrayList<>();
    private final List<String> unfit = new ArrayList<>();
    private final UniqueNames names = new UniqueNames("~");

    IndexSprites(PaletteFiles export, Guids guids) {
        ChosenSprites selection = export.job().selection();
        export.job().checkGrips();
        Iterator<Path> images = export.indexFiles().iterator();
        for (OpenSheet sheet : selection.sheets()) {
            List<Animation> played = PlayedAnimations.of(selection, sheet);
            Pivots pivots = new Pivots(sheet, played, AtlasOptions.PIVOTS.defaultValue());
            Map<Integer, String> nameByIndex = new HashMap<>();
            for (int page = 0; page < sheet.sheet().pages().size(); page++) {
                List<UnitySprite> sprites = sheet.sheet().spritesOn(page).stream()
                        .map(sheet::open)
                        .filter(selection.chosen())
                        .flatMap(sprite -> add(sprite, pivots).stream())
                        .toList();
                sprites.forEach(
                        sprite -> nameByIndex.put(sprite.source().sprite().index(), sprite.name()));
                pictures.add(new TextureMeta(
                        images.next(),
                        sheet.sheet().pages().get(page).bounds(),
                        TextureMeta.Use.INDEX,
                        Sampling.DEFAULT,
                        sprites,
                        guids));
            }
            played.stream()
                    .filter(animation ->
                            animation.steps().stream().allMatch(step -> nameByIndex.containsKey(step.sprite())))
                    .map(Animation::unrolled)
                    .forEach(animation -> clips.add(new SpriteClip(
                            sheet.entry().name() + "/" + animation.name(),
                            animation.steps().stream()
                                    .map(step -> new SpriteClip.Step(
                                            requireNonNull(nameByIndex.get(step.sprite())), step.millis()))
                                    .toList(),
                            animation.loops())));
        }
    }

    List<TextureMeta> pictures() {
        return pictures;
    }

    List<SpriteClip> clips() {
        return clips;
    }

    Anchors anchors() {
        return new Anchors(gripped, shown);
    }

    List<String> warnings() {
        return Stream.concat(
                        Pivots.noGripWarning(shown.stream(), "centre").stream(),
                        unfit.stream()
                                .limit(1)
                                .map(first -> "Unity's sprites are upright rectangles, so it gets none for "
                                        + Words.count(unfit.size(), "frame") + ", such as \"" + first
                                        + "\", and no clip that plays one. Bake an atlas instead."))
                .toList();
    }

    /** Empty for a frame that its packer turned, trimmed to nothing or fitted around another. */
    private Optional<UnitySprite> add(OpenSprite sprite, Pivots pivots) {
        Frame frame = sprite.sprite().frame();
        String name = names.claim(sprite.sheetName() + "/" + sprite.label());
        Rect place = frame.stored();
        if (frame.turn() != Turn.NONE || place.isEmpty() || sharesItsRectangle(sprite.sprite())) {
            unfit.add(name);
            return Optional.empty();
        }
        Point pivot = pivots.of(sprite);
        shown.add(sprite);
        if (pivot != null) {
            gripped.add(pivots.leaderOf(sprite));
        }
        Rect kept = new Rect(frame.offset().x(), frame.offset().y(), place.width(), place.height());
        return Optional.of(new UnitySprite(name, sprite, place, kept, pivot));
    }

    /** Whether its rectangle would show a neighbour's texels too. */
    private static boolean sharesItsRectangle(Sprite sprite) {
        Frame frame = sprite.frame();
        return frame.polygon() != null
                && countVisible(frame.storedIn(sprite.page().pixels()))
                        < countVisible(sprite.page().pixels().region(frame.stored()));
    }

    private static long countVisible(PixelBuffer pixels) {
        return IntStream.of(pixels.toArray())
                .filter(pixel -> Argb.alpha(pixel) > 0)
                .count();
    }
}
