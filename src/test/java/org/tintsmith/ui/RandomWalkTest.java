package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.project.History;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Material;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.testing.RandomPresets;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.feature.part.PaintController;
import org.tintsmith.ui.feature.tint.Op;
import org.tintsmith.ui.model.Document;
import org.tintsmith.ui.model.EditorModel;

/** Random edits, undos and saves through the real controllers, with background work held and released in any order. */
class RandomWalkTest {
    private static final int LEGS = 4;
    private static final List<String> NAMES = List.of("a", "A", "", "a 2", "../up", "金\"", "gold");

    @TempDir
    Path folder;

    private HeadlessEditor editor;
    private Random random;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void undoAllIsTheStartAndReopenedIsSaved(int seed) throws IOException {
        random = new Random(seed);
        editor = new HeadlessEditor(folder);
        editor.controllers.opener.openSample();
        Path file = folder.resolve("walk.tintsmith");
        editor.saveAs(file);
        editor.open(file);
        List<Runnable> moves = moves();
        Document document = editor.model.document;

        for (int leg = 0; leg < LEGS; leg++) {
            Project start = editor.project();
            editor.background.hold();
            editor.results.hold();
            for (int step = 0; step < 150; step++) {
                checked(any(moves));
                // Some legs let the work pile up, and others keep up with it.
                while (random.nextInt(10) < 2 + 2 * (leg % 4) && isWorkHeld()) {
                    checked(this::releaseAny);
                }
            }
            while (isWorkHeld()) {
                checked(this::releaseAny);
            }
            editor.background.releaseBackward();
            editor.results.releaseBackward();
            Project end = editor.project();
            int undone = 0;
            for (; document.undoLabel().isPresent(); undone++) {
                document.undo();
            }
            assertThat(History.haveSameSettings(editor.project(), start)).isTrue();
            IntStream.range(0, undone).forEach(step -> document.redo());
            assertThat(History.haveSameSettings(editor.project(), end)).isTrue();

            editor.controllers.saver.save(() -> {});
            Project saved = editor.project();
            assertThat(History.haveSameSettings(saved, end)).isTrue();
            editor.controllers.opener.newProject();
            editor.open(file);
            assertSameWork(editor.project(), saved);
            assertThat(document.isModified()).isFalse();
        }
    }

    private boolean isWorkHeld() {
        return editor.background.waiting() + editor.results.waiting() > 0;
    }

    private void releaseAny() {
        int index = random.nextInt(editor.background.waiting() + editor.results.waiting());
        if (index < editor.background.waiting()) {
            editor.background.release(index);
        } else {
            editor.results.release(index - editor.background.waiting());
        }
    }

    /** Takes a step, after which the project must save and reopen. */
    private void checked(Runnable step) throws IOException {
        Project before = editor.project();
        step.run();
        if (!editor.project().equals(before)) {
            Path copy = folder.resolve("step.tintsmith");
            Files.writeString(copy, ProjectFile.text(editor.project(), copy));
            assertSameWork(ProjectFile.read(copy), editor.project());
        }
    }

    /** The ids of presets are not stored, so they are left out. */
    private static void assertSameWork(Project read, Project saved) {
        assertThat(read).isEqualTo(saved.withParts(saved.parts(), Recipe.numbered(saved.recipes()), saved.sheets()));
    }

    private List<Runnable> moves() {
        EditorModel model = editor.model;
        Controllers all = editor.controllers;
        RandomPresets tints = new RandomPresets(random);
        BooleanSupplier hasPreset = () -> model.presets.index() >= 0;
        BooleanSupplier hasStep = () -> model.presets.stepIndex() >= 0;
        return List.of(
                model.document::undo,
                model.document::redo,
                () -> all.saver.save(() -> {}),
                all.presets::add,
                () -> model.order.selectNeighbour(random.nextInt(5)),
                when(hasPreset, all.presets::duplicate),
                when(hasPreset, all.presets::delete),
                when(hasPreset, all.presets::delete),
                when(hasPreset, () -> all.presets.rename(any(NAMES))),
                when(hasPreset, () -> all.presets.move(random.nextInt(5) - 2)),
                when(hasPreset, () -> all.steps.add(any(List.of(Op.values())))),
                when(hasStep, all.steps::duplicate),
                when(hasStep, all.steps::delete),
                when(hasStep, () -> all.steps.move(random.nextInt(3) - 1)),
                () -> all.steps.setOp(any(List.of(Op.values()))),
                () -> all.steps.adjust("Change", Tint.class, old -> tints.tint()),
                () -> all.steps.setOff(random.nextBoolean()),
                () -> all.steps.limit(random.nextBoolean()),
                () -> all.steps.pick(tints.color()),
                () -> editor.open(
                        folder.resolve("walk-art").resolve(any(List.of("tools.png", "slime.png", "gone.png")))),
                all.sheets::remove,
                () -> model.selection.showSheet(
                        editor.project().sheets().isEmpty()
                                ? ""
                                : any(editor.project().sheets()).name()),
                () -> model.selection
                        .sheet()
                        .ifPresent(
                                open -> model.selection.toggle(any(open.sheet().sprites()))),
                () -> all.slicing.slice(() -> any(List.of(
                        Slicing.By.FILE,
                        Slicing.By.ISLANDS,
                        new Slicing.Grid(4 + random.nextInt(40), 16, random.nextInt(2), random.nextInt(2))))),
                () -> all.slicing.useMask(random.nextBoolean()),
                () -> all.grips
                        .startDrag()
                        .ifPresent(drag -> drag.moveTo(
                                new Point(random.nextGaussian() * 9, random.nextGaussian() * 9), random.nextBoolean())),
                () -> all.grips.nudge(new Texel(1, -1), random.nextBoolean()),
                () -> all.grips.setRule(any(List.of(Grip.Rule.values()))),
                () -> all.grips.setSheetDefault(any(List.of(Grip.Rule.values()))),
                () -> all.namer.rename(any(NAMES)),
                () -> model.selection
                        .lead()
                        .ifPresent(lead -> all.picking
                                .pick(lead, new Texel(random.nextInt(16), random.nextInt(16)), random.nextInt(4) == 0)
                                .accept(0.5 + random.nextDouble())),
                () -> model.selection
                        .lead()
                        .ifPresent(lead -> all.paint.stroke(
                                lead,
                                new Texel(2, 14),
                                new Texel(random.nextInt(16), 3),
                                2,
                                any(List.of(PaintController.Ink.values())))),
                all.parts::startNew,
                all.parts::delete,
                () -> all.parts.rename(any(NAMES)),
                () -> all.parts.mergeInto(any(NAMES)),
                () -> all.parts.addVariant(Material.GOLD),
                () -> model.parts.current().ifPresent(part -> all.steps.togglePart(part.name())),
                () -> all.presets.setGroup(any(NAMES)),
                all.grips::copy,
                all.grips::paste,
                all.grips::reset,
                () -> editor.build(any(List.of("grips-csv", "glsl")), folder.resolve("out"), Set.of(any(NAMES))),
                all.outputs::add,
                () -> all.outputs.setTarget(any(Exporters.ALL)),
                all.slicing::guess,
                () -> all.slicing.useKey(random.nextBoolean()),
                model.filter::selectAll,
                all.parts::find,
                () -> all.parts.move(random.nextInt(3) - 1),
                all.paint::copyToSelected,
                () -> model.selection
                        .lead()
                        .ifPresent(lead ->
                                all.paint.fill(lead, new Texel(7, 7), any(List.of(PaintController.Ink.values())))),
                () -> all.points.rename(any(NAMES)),
                () -> model.selection.sheet().ifPresent(open -> all.points.follow(open, "hand")),
                () -> all.figures.addFrames(model.selection.sheetName()),
                () -> all.figures.setPad(random.nextGaussian() * 2000),
                all.outputs::delete,
                () -> all.outputs.rename(any(NAMES)),
                () -> all.animations.name(any(NAMES)),
                () -> all.animations.setMillis(random.nextInt(300)),
                all.animations::delete,
                all.grips::swapEnds,
                () -> all.grips.setAngle(random.nextGaussian() * 400),
                () -> model.selection
                        .lead()
                        .ifPresent(lead -> all.points.adjust(
                                lead, any(List.of("hand", "hat")), point -> point.withBehind(random.nextBoolean()))),
                all.points::remove,
                () -> model.selection.entry().ifPresent(sheet -> all.figures.create(sheet.name())),
                () -> all.figures.addItem(model.selection.sheetName()),
                () -> all.figures.moveLayer(-1),
                all.figures::removeLayer,
                all.figures::delete,
                () -> all.figures.rename(any(NAMES)));
    }

    private static Runnable when(BooleanSupplier enabled, Runnable move) {
        return () -> {
            if (enabled.getAsBoolean()) {
                move.run();
            }
        };
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
