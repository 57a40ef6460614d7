package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Tinter;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.feature.tint.Op;

class PresetEditingTest {
    @TempDir
    Path folder;

    private HeadlessEditor editor;

    @BeforeEach
    void openTheSample() {
        editor = new HeadlessEditor(folder);
        editor.controllers.opener.openSample();
    }

    @Test
    void everyOpHasControls() {
        Deque<Class<?>> kinds = new ArrayDeque<>(List.of(Tint.class));
        List<Class<?>> ops = new ArrayList<>();
        while (!kinds.isEmpty()) {
            Class<?> kind = kinds.remove();
            if (kind.isSealed()) {
                kinds.addAll(List.of(kind.getPermittedSubclasses()));
            } else if (kind != Tint.Unknown.class) {
                ops.add(kind);
            }
        }
        assertThat(Stream.of(Op.values()).<Class<?>>map(op -> op.example().getClass()))
                .containsExactlyInAnyOrderElementsOf(ops);
    }

    @Test
    void undoKeepsTheSamePresetSelected() {
        editor.model.presets.select(0);
        editor.controllers.presets.delete();
        editor.model.presets.select(2);
        String name = editor.model.presets.recipe().name();
        editor.controllers.presets.move(2);
        editor.model.document.undo();
        assertThat(editor.model.presets.recipe().name()).isEqualTo(name);
        editor.model.document.undo();
        assertThat(editor.model.presets.recipe().name()).isEqualTo(name);
    }

    @Test
    void theExportFollowsARenameAndForgetsADeletedPreset() {
        editor.build("glsl", folder.resolve("out"), Set.of("gold", "hit"));
        editor.controllers.presets.rename("brass");
        assertThat(editor.project().outputs().get(0).settings().presets()).containsExactlyInAnyOrder("brass", "hit");
        editor.controllers.presets.delete();
        assertThat(editor.project().outputs().get(0).settings().presets()).containsExactly("hit");
    }

    @Test
    void changingAnOpOrALimitAndBackLosesNothing() {
        editor.controllers.steps.pick(Rgb.WHITE);
        Recipe before = editor.model.presets.recipe();
        editor.controllers.steps.setOp(Op.HUE_SHIFT);
        editor.controllers.steps.limit(false);
        editor.controllers.steps.setOff(true);
        assertThat(editor.model.presets.recipe().lower().steps()).isEmpty();
        editor.controllers.steps.setOff(false);
        editor.controllers.steps.setOp(Op.RAMP);
        editor.controllers.steps.limit(true);
        assertThat(editor.model.presets.recipe()).isEqualTo(before);
    }

    @Test
    void aThousandPresetsAreEachCompiledOnce() {
        List<Preset> many = IntStream.range(0, 1000)
                .mapToObj(i -> Preset.of("p" + i, Tint.multiply(Rgb.of(i))))
                .toList();
        editor.model.document.open(Project.of(List.of(), many), Optional.empty(), true);
        Supplier<List<Tinter>> pass = () -> editor.project().recipes().stream()
                .map(editor.model.tinting::tinter)
                .toList();
        assertThat(pass.get()).isEqualTo(pass.get());
    }
}
