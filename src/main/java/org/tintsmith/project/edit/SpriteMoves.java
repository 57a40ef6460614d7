package org.tintsmith.project.edit;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.Figure;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.NamedPoint;

/** Gives sprites of one sheet other keys, all at once, wherever a project holds them. */
final class SpriteMoves {
    private SpriteMoves() {}

    static Project apply(Project project, String sheet, Map<String, Found> moves) {
        UnaryOperator<String> newKey = key -> {
            Found move = moves.get(key);
            return move == null ? key : move.key();
        };
        return project.changeSheet(sheet, entry -> inSheet(entry, moves, newKey))
                .withFigures(project.figures().stream()
                        .map(figure -> figure.changeLayers(layer -> inLayer(layer, sheet, newKey)))
                        .toList())
                .withOutputs(project.outputs().stream()
                        .map(output -> output.change(settings -> inOutput(settings, sheet, newKey)))
                        .toList());
    }

    private static SheetEntry inSheet(SheetEntry entry, Map<String, Found> moves, UnaryOperator<String> newKey) {
        Map<String, SpriteSettings> changed = new HashMap<>();
        moves.keySet().forEach(key -> changed.put(key, SpriteSettings.NONE));
        moves.forEach((key, move) -> {
            if (entry.sprites().containsKey(key)) {
                changed.put(move.key(), shifted(entry.settingsOf(key), move.offset()));
            }
        });
        return entry.changeSprites(changed.keySet(), changed::getOrDefault)
                .withAnimations(entry.animations().stream()
                        .map(run -> new NamedRun(
                                run.name(), run.frames().stream().map(newKey).toList(), run.millis()))
                        .toList());
    }

    private static Figure.Layer inLayer(Figure.Layer layer, String sheet, UnaryOperator<String> newKey) {
        String sprite = layer.sprite();
        return sprite != null && layer.sheet().equals(sheet) ? layer.withItem(sheet, newKey.apply(sprite)) : layer;
    }

    private static ExportSettings inOutput(ExportSettings settings, String sheet, UnaryOperator<String> newKey) {
        if (settings.sprites() == null) {
            return settings;
        }
        Map<String, Set<String>> chosen = new HashMap<>(settings.sprites());
        chosen.computeIfPresent(sheet, (name, keys) -> keys.stream().map(newKey).collect(Collectors.toSet()));
        return settings.withSprites(chosen);
    }

    /** The grip, the points and the paint stay on the texels that they were set on. */
    private static SpriteSettings shifted(SpriteSettings settings, Texel by) {
        Map<String, NamedPoint> points = new HashMap<>(settings.points());
        points.replaceAll((name, point) -> point.withAt(point.at().plus(by.x(), by.y())));
        return new SpriteSettings(
                settings.name(),
                settings.grip() instanceof Grip.At at ? new Grip.At(at.point().plus(by.x(), by.y())) : settings.grip(),
                settings.angle(),
                new Paint(settings.paint().runs().stream()
                        .map(run -> new Paint.Run(run.x() + by.x(), run.y() + by.y(), run.length(), run.part()))
                        .toList()),
                points);
    }
}
