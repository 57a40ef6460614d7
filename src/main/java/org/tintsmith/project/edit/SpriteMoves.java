package org.tintsmith.project.edit;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.tintsmith.detect.relink.Whereabouts.Found;
import org.tintsmith.image.Texel;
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
        return applyToAll(List.of(project), sheet, moves).get(0);
    }

    static ExportSettings apply(ExportSettings settings, String sheet, Map<String, Found> moves) {
        return inOutput(
                settings,
                sheet,
                keys -> keys.stream().map(key -> moveOf(key, moves).key()).collect(Collectors.toSet()));
    }

    /** Each version is worked out from the one before it, so that they go on sharing their sprites' settings. */
    static List<Project> applyToAll(List<Project> versions, String sheet, Map<String, Found> moves) {
        if (moves.isEmpty()) {
            return versions;
        }
        List<Project> moved = new ArrayList<>();
        for (int i = 0; i < versions.size(); i++) {
            SheetEntry entry = versions.get(i).sheet(sheet).orElseThrow();
            SheetEntry settled = i == 0
                    ? withSettings(
                            entry.changeSprites(moves.keySet(), (key, own) -> SpriteSettings.NONE),
                            entry,
                            Sets.intersection(moves.keySet(), entry.sprites().keySet()),
                            moves)
                    : withSettings(
                            moved.get(i - 1).sheet(sheet).orElseThrow(),
                            entry,
                            entry.keysDifferingFrom(
                                    versions.get(i - 1).sheet(sheet).orElseThrow()),
                            moves);
            moved.add(inLists(
                    versions.get(i),
                    entry.withSprites(settled.sprites()),
                    key -> moveOf(key, moves).key()));
        }
        return moved;
    }

    /** Gives {@code target} the settings that {@code source} has under these keys, each under its new key. */
    private static SheetEntry withSettings(
            SheetEntry target, SheetEntry source, Set<String> keys, Map<String, Found> moves) {
        Map<String, SpriteSettings> changed = new HashMap<>();
        for (String key : keys) {
            Found move = moveOf(key, moves);
            changed.put(move.key(), shifted(source.settingsOf(key), move.offset()));
        }
        return target.changeSprites(changed.keySet(), changed::getOrDefault);
    }

    private static Found moveOf(String key, Map<String, Found> moves) {
        return moves.getOrDefault(key, new Found(key, new Texel(0, 0)));
    }

    private static Project inLists(Project project, SheetEntry entry, UnaryOperator<String> newKey) {
        String sheet = entry.name();
        return project.changeSheet(
                        sheet,
                        old -> entry.withAnimations(entry.animations().stream()
                                .map(run -> new NamedRun(
                                        run.name(),
                                        run.frames().stream().map(newKey).toList(),
                                        run.millis()))
                                .toList()))
                .withFigures(project.figures().stream()
                        .map(figure -> figure.changeLayers(layer -> inLayer(layer, sheet, newKey)))
                        .toList())
                .withOutputs(project.outputs().stream()
                        .map(output -> output.change(settings -> inOutput(
                                settings,
                                sheet,
                                keys -> keys.stream().map(newKey).collect(Collectors.toSet()))))
                        .toList());
    }

    private static Figure.Layer inLayer(Figure.Layer layer, String sheet, UnaryOperator<String> newKey) {
        String sprite = layer.sprite();
        return sprite != null && layer.sheet().equals(sheet) ? layer.withItem(sheet, newKey.apply(sprite)) : layer;
    }

    static ExportSettings inOutput(ExportSettings settings, String sheet, UnaryOperator<Set<String>> change) {
        if (settings.sprites() == null) {
            return settings;
        }
        Map<String, Set<String>> chosen = new HashMap<>(settings.sprites());
        chosen.computeIfPresent(sheet, (name, keys) -> change.apply(keys));
        return settings.withSprites(chosen);
    }

    /** The grip, the points and the paint stay on the texels that they were set on. */
    private static SpriteSettings shifted(SpriteSettings settings, Texel by) {
        Map<String, NamedPoint> points = new HashMap<>(settings.points());
        points.replaceAll((name, point) -> point.moved(by.x(), by.y()));
        return new SpriteSettings(
                settings.name(),
                settings.grip() instanceof Grip.At at ? new Grip.At(at.point().plus(by.x(), by.y())) : settings.grip(),
                settings.angle(),
                settings.paint().moved(by.x(), by.y()),
                points);
    }
}
