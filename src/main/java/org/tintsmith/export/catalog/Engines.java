package org.tintsmith.export.catalog;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.export.engine.gamemaker.GameMaker;
import org.tintsmith.export.engine.glsl.Glsl;
import org.tintsmith.export.engine.godot.Godot;
import org.tintsmith.export.engine.libgdx.Libgdx;
import org.tintsmith.export.engine.love.Love;
import org.tintsmith.export.engine.luanti.Luanti;
import org.tintsmith.export.engine.minecraft.Minecraft;
import org.tintsmith.export.engine.phaser.Phaser;
import org.tintsmith.export.engine.pixi.Pixi;
import org.tintsmith.export.engine.retroglyph.Retroglyph;
import org.tintsmith.export.engine.unity.Unity;

/** Every engine. The choices of {@code --atlas-format}, {@code --engine}, {@code --to} and {@code --layout} follow from it. */
public final class Engines {
    /** In the order of the choices. The first atlas format is the default. */
    public static final List<Engine> ALL = List.of(
            new Phaser(),
            new Libgdx(),
            new Glsl(),
            Godot.VERSION_4,
            Godot.VERSION_3,
            new Unity(),
            new GameMaker(),
            new Love(),
            new Pixi(),
            new Luanti(),
            new Minecraft(),
            new Retroglyph());

    private Engines() {}

    /** What all the engines offer of one kind. A thing that several share comes once. */
    static <T> List<T> offered(Function<Engine, List<T>> kind) {
        return ALL.stream()
                .flatMap(engine -> kind.apply(engine).stream())
                .distinct()
                .toList();
    }

    /** Such as "json for Phaser and Pixi, libgdx for libGDX". */
    static <T> String describe(Function<Engine, List<T>> kind, Function<T, String> id) {
        Map<String, String> labelsById = new LinkedHashMap<>();
        for (Engine engine : ALL) {
            kind.apply(engine)
                    .forEach(each ->
                            labelsById.merge(id.apply(each), engine.label(), (first, next) -> first + " and " + next));
        }
        return labelsById.entrySet().stream()
                .map(entry -> entry.getKey() + " for " + entry.getValue())
                .collect(Collectors.joining(", "));
    }
}
