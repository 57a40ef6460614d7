package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.detect.grip.SheetContents;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.catalog.EngineChoice;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;

class BuildingTest {
    @TempDir
    Path folder;

    private HeadlessEditor editor;
    private Path art;

    @BeforeEach
    void openASheet() {
        editor = new HeadlessEditor(folder);
        art = Pictures.write(folder.resolve("art.png"), Pictures.drawn(4, 4, (x, y) -> 0xff111111));
        editor.open(art);
    }

    @Test
    void anOutputAsksOnceBeforeItReplacesAFileThatItDidNotWrite() {
        Path theirs = Folders.write(folder.resolve("out/tints.glsl"), "theirs");
        editor.build("glsl", folder.resolve("out"), null);
        assertThat(theirs).hasContent("theirs");
        editor.prompts.answers.add("Replace");
        editor.controllers.builder.buildAll();
        editor.controllers.presets.add();
        editor.controllers.builder.buildAll();
        assertThat(theirs).content().contains("TINT_PRESET");
        assertThat(editor.prompts.heard).hasSize(2).allMatch(question -> question.startsWith("Replace 1 file"));
    }

    @Test
    void aBuildsNotesInterruptNobodyAndStayUntilTheNextBuild() {
        editor.model.document.edit(
                "Idle",
                project -> PresetEdits.add(project, Recipe.of(Preset.of("idle", Tint.multiply(255, 255, 254)))));
        editor.build("same", folder.resolve("out"), Set.of("idle"));
        assertThat(editor.controllers.builder.notes().get()).hasSize(1);
        assertThat(editor.prompts.heard).isEmpty();

        editor.build("same", folder.resolve("out"), Set.of("hit"));
        assertThat(editor.controllers.builder.notes().get()).isEmpty();
    }

    @Test
    void watchingBuildsAfterASaveAndOutlivesAHalfWrittenFile() {
        editor.build("same", folder.resolve("out"), Set.of("original"));
        editor.controllers.builder.watching().set(true);
        Folders.write(art, "half");
        poll();
        assertThat(editor.model.jobs.notice().get()).startsWith("Not built");
        Pictures.write(art, Pictures.drawn(4, 4, (x, y) -> 0xff222222));
        poll();
        assertThat(Pictures.read(folder.resolve("out/art_original.png")).get(0, 0))
                .isEqualTo(0xff222222);
        assertThat(editor.prompts.heard).isEmpty();
    }

    @Test
    void framesPlayOnTheirOwnGripsExactlyWhenAnOutputWillPlaceThemSo() {
        editor.controllers.outputs.add();
        assertThat(editor.model.options.pinnedAtGrips.get()).isFalse();
        editor.controllers.outputs.change(
                settings -> settings.withOptions(ExportOptions.DEFAULT.with(AtlasOptions.PIVOTS, "each")));
        assertThat(editor.model.options.pinnedAtGrips.get()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "project.godot, config_version=5, Godot 4",
        "project.godot, config_version=4, Godot 3",
        "ProjectSettings/ProjectVersion.txt, m_EditorVersion: 6000.0.1f1, Unity",
        "Dungeon.yyp, {}, GameMaker",
        "main.lua, -- The game., LÖVE",
        "notes.txt, No game is here., Phaser"
    })
    void theFirstOutputSuitsTheGameThatHoldsTheProject(String file, String text, String engine) {
        Folders.write(folder.resolve("game").resolve(file), text);
        Folders.write(folder.resolve("game/art/notes.txt"), "");
        editor.saveAs(folder.resolve("game/art/weapons.tintsmith"));

        editor.controllers.outputs.add();

        assertThat(EngineChoice.of(editor.project().outputs().get(0).settings()).label())
                .isEqualTo(engine);
    }

    @Test
    void choosersStartBesideTheArtAndSoDoesTheFirstSave() {
        assertThat(editor.prompts.start).isEqualTo(folder);
        editor.prompts.start = folder.resolve("elsewhere");
        editor.controllers.saver.save(() -> {});
        assertThat(editor.prompts.start).isEqualTo(folder);
    }

    @Test
    void numberedItemsKeepTheirOwnGrips() {
        IntStream.of(1, 2)
                .forEach(number -> Pictures.write(
                        folder.resolve("arms/sword" + number + ".png"),
                        Pictures.drawn(16, 16, (x, y) -> x + y == 15 ? -1 : 0)));
        editor.open(folder.resolve("arms"));
        editor.controllers.slicing.setContents(SheetContents.CHARACTERS);
        assertThat(editor.lead().owner().animations()).hasSize(1);
        editor.controllers.slicing.setContents(SheetContents.ITEMS);
        assertThat(editor.lead().owner().animations()).isEmpty();
    }

    private void poll() {
        editor.model.watcher.poll();
        editor.model.watcher.poll();
    }
}
