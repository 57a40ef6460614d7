package org.tintsmith.export.engine.minecraft;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.ItemName;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.SourcePicture;
import org.tintsmith.export.Variant;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.solid.ItemModel;
import org.tintsmith.sheet.Animation;

/** A sprite or an animation as one item. It has one model, which holds it as its first drawn frame is held. */
final class PackItem {
    private final List<OpenSprite> frames;
    private final OpenSprite lead;
    private final @Nullable Animation animation;

    /** Where each frame's top left lies, in the texels of the model. */
    private final List<Texel> places;

    private final ItemModel model;

    private PackItem(List<OpenSprite> frames, @Nullable Animation animation) {
        this.frames = frames;
        this.animation = animation;
        lead = frames.stream().filter(PackItem::isDrawn).findFirst().orElse(frames.get(0));
        // Grips that were found would make the frames shake, so only those that were given line them up.
        boolean linesUp =
                frames.stream().allMatch(frame -> frame.givenGripPoint().isPresent());
        Point grip = lead.gripPoint();
        places = frames.stream()
                .map(frame -> linesUp
                        ? grip.plus(
                                        0.5 - frame.gripPoint().x(),
                                        0.5 - frame.gripPoint().y())
                                .texel()
                        : new Texel(0, 0))
                .toList();
        model = ItemModel.of(
                around(frame -> frame.sprite().bounds()),
                () -> around(frame -> frame.sprite().drawn()),
                grip,
                lead.angle(),
                lead.isOuterSideClockwise());
    }

    /** The frame whose grip holds the item. */
    OpenSprite lead() {
        return lead;
    }

    static PackItem of(OpenSprite sprite) {
        return new PackItem(List.of(sprite), null);
    }

    static PackItem of(OpenSheet sheet, Animation animation) {
        return new PackItem(
                animation.steps().stream()
                        .map(Animation.Step::sprite)
                        .distinct()
                        .map(index -> sheet.open(sheet.sheet().sprites().get(index)))
                        .toList(),
                animation);
    }

    static boolean isDrawn(OpenSprite sprite) {
        return !sprite.sprite().drawn().isEmpty();
    }

    /** Each sprite once, in the order of the strip. */
    List<OpenSprite> frames() {
        return frames;
    }

    ItemModel model() {
        return model;
    }

    ItemName name() {
        return new ItemName(frames.get(0), animation);
    }

    /** The steps, with each one's sprite as its place in the strip. Empty for an item that does not move. */
    List<Animation.Step> steps() {
        if (animation == null || frames.size() == 1) {
            return List.of();
        }
        List<Integer> indices =
                frames.stream().map(frame -> frame.sprite().index()).toList();
        return animation.steps().stream()
                .map(step -> new Animation.Step(indices.indexOf(step.sprite()), step.millis()))
                .toList();
    }

    PlannedFile.Origin origin(Variant variant) {
        return new PlannedFile.Origin(
                frames.get(0).owner(), frames.stream().map(OpenSprite::sprite).toList(), variant);
    }

    /** The frames as squares, from the top down. */
    PixelBuffer texture(Variant variant) {
        Rect square = model.square();
        int side = square.width();
        PixelBuffer strip = new PixelBuffer(side, side * frames.size());
        for (int i = 0; i < frames.size(); i++) {
            Rect window = square.moved(-places.get(i).x(), -places.get(i).y());
            Rect shown = window.intersection(frames.get(i).sprite().bounds());
            if (!shown.isEmpty()) {
                Picture tinted = SourcePicture.of(frames.get(i), shown).tinted(variant);
                strip.paste(tinted.draw(), shown.x() - window.x(), i * side + shown.y() - window.y());
            }
        }
        return strip;
    }

    private Rect around(Function<OpenSprite, Rect> area) {
        List<Rect> areas = new ArrayList<>();
        for (int i = 0; i < frames.size(); i++) {
            areas.add(area.apply(frames.get(i))
                    .moved(places.get(i).x(), places.get(i).y()));
        }
        return areas.stream().reduce(Rect.EMPTY, Rect::union);
    }
}
