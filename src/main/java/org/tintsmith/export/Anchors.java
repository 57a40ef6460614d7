package org.tintsmith.export;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tintsmith.project.Figure;
import org.tintsmith.project.FigureArt;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.support.Progress;
import org.tintsmith.support.Words;

/**
 * The sprites whose grips, and whose named points, an export writes. Only these are examined, so a bake without grips
 * looks for none.
 */
public record Anchors(List<OpenSprite> grips, List<OpenSprite> points) {
    public static final Anchors NONE = new Anchors(List.of(), List.of());

    private static final int MAX_NAMED = 3;

    /** Says how many are still unsure, if any is. A figure's pixels also hold its items' grips, and the points that carry them. */
    Optional<String> warning(ChosenSprites selection, Progress progress) {
        Map<String, Boolean> unsureByGrip = new LinkedHashMap<>();
        Map<String, Boolean> unsureByPoint = new LinkedHashMap<>();
        for (OpenSprite sprite : grips) {
            progress.advance(0, 0);
            unsureByGrip.computeIfAbsent(selection.fullName(sprite), name -> isUnsure(source(sprite, selection)));
        }
        points.forEach(sprite -> note(sprite, name -> true, selection, unsureByPoint));
        selection.figure().ifPresent(art -> {
            List<Figure.Layer> layers = art.figure().layers();
            for (int layer = 0; layer < layers.size(); layer++) {
                String point = layers.get(layer).point();
                art.item(layer).ifPresent(item -> {
                    unsureByGrip.put(item.sheetName() + "/" + item.name(), isUnsure(item));
                    selection
                            .sprites()
                            .forEach(frame -> note(frame, name -> name.equals(point), selection, unsureByPoint));
                });
            }
        });
        String text = Stream.of(describe(unsureByGrip, "grip"), describe(unsureByPoint, "point"))
                .flatMap(Optional::stream)
                .collect(joining(" "));
        return Optional.of(text).filter(found -> !found.isEmpty());
    }

    /** A figure's frame has the grip of its first layer, which is judged on that layer's own art. */
    private static OpenSprite source(OpenSprite sprite, ChosenSprites selection) {
        return selection
                .figure()
                .flatMap(FigureArt::base)
                .map(base ->
                        base.open(base.sheet().sprites().get(sprite.sprite().index())))
                .filter(base -> sprite.grip() == Grip.Rule.PIVOT
                        || sprite.grip() instanceof Grip.At
                        || sprite.grip().equals(base.grip()))
                .orElse(sprite);
    }

    private static boolean isUnsure(OpenSprite sprite) {
        return !sprite.doubts().isEmpty();
    }

    private static void note(
            OpenSprite sprite, Predicate<String> wanted, ChosenSprites selection, Map<String, Boolean> unsure) {
        sprite.points().forEach((name, point) -> {
            if (wanted.test(name)) {
                unsure.put(
                        "\"" + name + "\" on " + selection.fullName(sprite),
                        point.origin() == NamedPoint.Origin.GUESSED);
            }
        });
    }

    private static Optional<String> describe(Map<String, Boolean> all, String noun) {
        List<String> unsure = all.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
        return unsure.isEmpty()
                ? Optional.empty()
                : Optional.of(Words.count(unsure.size()) + " of " + Words.count(all.size(), noun)
                        + (unsure.size() == 1 ? " is" : " are") + " still unsure: "
                        + unsure.stream().limit(MAX_NAMED).collect(joining(", "))
                        + (unsure.size() > MAX_NAMED
                                ? " and " + Words.count((long) unsure.size() - MAX_NAMED) + " more."
                                : "."));
    }
}
