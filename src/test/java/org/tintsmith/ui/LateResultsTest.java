package org.tintsmith.ui;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Paint;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.Figure;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Output;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Lists;
import org.tintsmith.testing.Pictures;
import org.tintsmith.testing.Projects;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.feature.part.PaintController;
import org.tintsmith.ui.feature.tint.Op;
import org.tintsmith.ui.model.Tinting;

/** Background work that ends late, or out of order. */
class LateResultsTest {
    @TempDir
    Path folder;

    private HeadlessEditor editor;
    private Path art;

    @BeforeEach
    void openASheetOfManySprites() {
        editor = new HeadlessEditor(folder);
        art = Pictures.write(folder.resolve("art.png"), Pictures.drawn(128, 128, (x, y) -> 0xff808080));
        editor.open(art);
        editor.controllers.slicing.slice(() -> new Slicing.Grid(4, 4, 0, 0));
        editor.controllers.grips.setSheetDefault(Grip.Rule.CENTER);
        editor.saveAs(folder.resolve("a.tintsmith"));
        editor.model.filter.selectAll();
    }

    @Test
    void twoQuickNudgesOfManySpritesBothCount() {
        editor.background.hold();
        editor.controllers.grips.nudge(new Texel(1, 0), false);
        editor.controllers.grips.nudge(new Texel(1, 0), false);
        assertThat(editor.model.document.isModified()).isTrue();
        editor.background.releaseBackward();
        assertThat(editor.lead().gripPoint()).isEqualTo(new Point(3, 2));
    }

    @Test
    void anEditAnUndoAndASaveWaitForAnEarlierEdit() {
        editor.background.hold();
        editor.controllers.grips.nudge(new Texel(1, 0), false);
        editor.controllers.grips.setRule(Grip.Rule.CENTROID);
        editor.model.document.undo();
        editor.controllers.saver.save(() -> {});
        editor.background.releaseBackward();
        assertThat(editor.lead().gripPoint()).isEqualTo(new Point(2.5, 2));
        assertThat(ProjectFile.read(folder.resolve("a.tintsmith")).sheets())
                .isEqualTo(editor.project().sheets());
    }

    @Test
    void aPageOfVeryManyShadesIsFittedInTheBackgroundAndKeepsItsColoursMeanwhile() {
        PixelBuffer page = Pictures.drawn(256, 256, (x, y) -> Argb.pack(255, x, y, 0));
        ShadeMap whole = ShadeMap.of(page, Optional.empty());
        ShadeMap map = whole.splitBy(Pictures.drawn(256, 256, (x, y) -> x / 128), nCopies(2, whole.shades()));
        Tinting tinting = editor.model.tinting;
        Function<Recipe, PixelBuffer> shown =
                recipe -> tinting.tint(page, () -> Optional.of(map), recipe).toImage();
        Function<Recipe, PixelBuffer> exact =
                recipe -> tinting.tinter(recipe).tint(map).toImage();
        Recipe gold = fittedRamp(0xffd040);
        Recipe steel = fittedRamp(0x90a0c0);

        editor.background.hold();
        assertThat(shown.apply(gold).toArray()).isNotEqualTo(exact.apply(gold).toArray());
        editor.background.releaseBackward();
        editor.background.hold();
        Pictures.assertSame(shown.apply(steel), exact.apply(gold));
        editor.background.releaseBackward();
        Pictures.assertSame(shown.apply(steel), exact.apply(steel));
    }

    private static Recipe fittedRamp(int light) {
        Tint ramp = new Tint.Ramp(List.of(new Tint.Ramp.Stop(0, Rgb.BLACK), new Tint.Ramp.Stop(255, Rgb.of(light))));
        return Recipe.ORIGINAL.withSteps(List.of(new RecipeStep(new Step(ramp)).withFit(true)));
    }

    /** Asks for these edits while an earlier one is being worked out, and then lets that one end. */
    private void whileBusy(Runnable... edits) {
        editor.background.hold();
        editor.model.jobs.edit("Slow", (project, progress) -> project);
        List.of(edits).forEach(Runnable::run);
        editor.background.releaseBackward();
    }

    @Test
    void twoNewOutputsAndTwoNewFiguresGetNamesOfTheirOwn() {
        Runnable newFigure = () -> editor.controllers.figures.create("art");
        whileBusy(editor.controllers.outputs::add, editor.controllers.outputs::add, newFigure, newFigure);
        assertThat(editor.project().outputs()).extracting(Output::name).containsExactly("art", "art 2");
        assertThat(editor.project().figures()).extracting(Figure::name).containsExactly("art", "art 2");
        assertThat(editor.model.figures.figure()).map(Figure::name).contains("art 2");
        editor.controllers.builder.buildAll();
        assertThat(editor.prompts.heard)
                .as("complaints about the two outputs' files")
                .isEmpty();
        assertThat(folder.resolve("build")).isNotEmptyDirectory();
    }

    @Test
    void twoPickedColoursBothCount() {
        editor.controllers.steps.add(Op.MULTIPLY);
        whileBusy(() -> editor.controllers.steps.pick(Rgb.BLACK), () -> editor.controllers.steps.pick(Rgb.WHITE));
        assertThat(editor.model.presets.step().orElseThrow().step().only()).containsExactly(Rgb.BLACK, Rgb.WHITE);
    }

    @Test
    void aLateKeyColourLandsOnTheSheetThatAskedForIt() throws IOException {
        Path frames = Files.createDirectory(folder.resolve("frames"));
        // Only a large folder leaves its images unread until they are needed.
        Path first = Pictures.write(frames.resolve("0.png"), Pictures.drawn(512, 512, (x, y) -> 0xffff00ff));
        for (int copy = 1; copy <= 32; copy++) {
            Files.copy(first, frames.resolve(copy + ".png"));
        }
        editor.model.document.edit(
                "Add", project -> SheetEdits.add(project, SheetEntry.of(frames).withGrip(Grip.Rule.CENTER)));
        editor.background.hold();
        editor.model.selection.showSheet("frames");
        assertThat(editor.model
                        .library
                        .artwork("frames")
                        .orElseThrow()
                        .pages()
                        .get(0)
                        .isLoaded())
                .isFalse();
        editor.controllers.slicing.useKey(true);
        editor.model.selection.showSheet("art");
        editor.background.releaseBackward();
        assertThat(editor.project().sheets()).extracting(SheetEntry::key).containsExactly(null, Rgb.of(0xff00ff));
    }

    @Test
    void aWaitingEditFollowsARename() {
        editor.controllers.outputs.add();
        editor.controllers.figures.create("art");
        whileBusy(
                () -> editor.controllers.outputs.rename("game"),
                () -> editor.controllers.outputs.change(settings -> settings.withTarget("glsl")),
                () -> editor.controllers.figures.rename("hero"),
                () -> editor.controllers.figures.setPad(7),
                () -> editor.controllers.animations.name("walk"),
                () -> editor.controllers.animations.setMillis(40));
        assertThat(editor.project().outputs())
                .extracting(Output::name, output -> output.settings().target())
                .containsExactly(tuple("game", "glsl"));
        assertThat(editor.project().figures())
                .extracting(Figure::name, Figure::pad)
                .containsExactly(tuple("hero", 7));
        assertThat(editor.project().sheets().get(0).animations())
                .extracting(NamedRun::name, NamedRun::millis)
                .containsExactly(tuple("walk", 40));
    }

    @Test
    void aWaitingEditFollowsItsStepAndSkipsOneThatHasGone() {
        editor.controllers.presets.add();
        List.of(Op.MULTIPLY, Op.MIX, Op.ADD).forEach(editor.controllers.steps::add);
        whileBusy(
                () -> editor.model.presets.selectStep(0),
                editor.controllers.steps::delete,
                editor.controllers.steps::delete,
                () -> editor.model.presets.selectStep(1),
                () -> editor.controllers.steps.setOff(true));
        assertThat(editor.model.presets.recipe().steps())
                .extracting(step -> step.tint().op(), RecipeStep::off)
                .containsExactly(tuple("mix", true), tuple("add", false));
    }

    @Test
    void aWaitingRenameToATakenNameIsRefusedAndLaterEditsGoOn() {
        editor.controllers.outputs.add();
        whileBusy(
                editor.controllers.outputs::add,
                () -> editor.controllers.outputs.rename("art 2"),
                editor.controllers.outputs::add);
        assertThat(editor.project().outputs()).extracting(Output::name).containsExactly("art", "art 2", "art 3");
        assertThat(editor.prompts.heard).singleElement().asString().contains("Another output is named");
    }

    @Test
    void aWaitingStrokeStartsOnePartAndKeepsItsPaint() {
        OpenSprite lead = editor.lead();
        IntFunction<Runnable> row = y -> () ->
                editor.controllers.paint.stroke(lead, new Texel(0, y), new Texel(3, y), 1, PaintController.Ink.PART);
        whileBusy(row.apply(0), row.apply(1));
        assertThat(editor.project().parts()).hasSize(1);
        assertThat(editor.lead().settings().paint().runs())
                .containsExactly(new Paint.Run(0, 0, 4, "part"), new Paint.Run(0, 1, 4, "part"));
    }

    @Test
    void waitingTicksAllCountAndFollowARenamedPreset() {
        editor.controllers.outputs.add();
        editor.controllers.outputs.change(settings -> settings.withPresets(Set.of()));
        editor.model.presets.select(1);
        whileBusy(
                () -> editor.controllers.presets.rename("dusk"),
                () -> editor.controllers.outputs.setPreset("shadow", true),
                () -> editor.controllers.outputs.setPreset("hit", true));
        assertThat(editor.project().outputs().get(0).settings().presets()).containsExactlyInAnyOrder("dusk", "hit");
    }

    @Test
    void twoWaitingChangesOfAGridBothCount() {
        whileBusy(
                () -> editor.controllers.slicing.reslice(grid -> new Slicing.Grid(8, grid.height(), 0, 0)),
                () -> editor.controllers.slicing.reslice(grid -> new Slicing.Grid(grid.width(), 16, 0, 0)));
        assertThat(editor.project().sheets().get(0).slicing()).isEqualTo(new Slicing.Grid(8, 16, 0, 0));
    }

    @Test
    void changingATargetAndBackKeepsEverySetting() {
        editor.controllers.outputs.add();
        for (Exporter exporter : Exporters.ALL) {
            editor.controllers.outputs.setTarget(exporter);
            for (ExportOption<?> option : exporter.options()) {
                for (String value :
                        List.of("true", "false", "3", option.defaultValue().toString())) {
                    if (option.parse(value).isPresent()) {
                        editor.controllers.outputs.change(settings ->
                                settings.withOptions(settings.options().withText(option, value)));
                        Project before = editor.project();
                        editor.controllers.outputs.setTarget(Lists.after(Exporters.ALL, exporter));
                        editor.controllers.outputs.setTarget(exporter);
                        assertThat(editor.project()).isEqualTo(before);
                    }
                }
            }
        }
    }

    @Test
    void aCancelledEditLetsTheLaterOnesThrough() {
        editor.background.hold();
        editor.controllers.grips.nudge(new Texel(1, 0), false);
        editor.controllers.grips.nudge(new Texel(0, 1), false);
        editor.model.jobs.running().get(0).cancel();
        editor.background.releaseBackward();
        assertThat(editor.lead().gripPoint()).isEqualTo(new Point(2, 2.5));
    }

    @Test
    void aJobThatIsCancelledAfterItsWorkDeliversNothing() {
        Project before = editor.project();
        editor.results.hold();
        editor.controllers.slicing.guess();
        editor.model.jobs.running().get(0).cancel();
        editor.results.releaseBackward();
        assertThat(editor.project()).isEqualTo(before);
        assertThat(editor.model.jobs.notice().get()).isEqualTo("Cancelled.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"guess", "add", "locate", "nudge", "import"})
    void aLateResultNeverReachesAnotherProject(String job) {
        Path other = Pictures.write(folder.resolve("other.png"), Pictures.drawn(8, 8, (x, y) -> -1));
        editor.results.hold();
        switch (job) {
            case "guess" -> editor.controllers.slicing.guess();
            case "add" -> editor.open(other);
            case "nudge" -> editor.controllers.grips.nudge(new Texel(1, 0), false);
            case "import" -> editor.open(Path.of("src/test/resources/formats/v1.tints.json"));
            default -> {
                editor.prompts.files.add(other);
                editor.controllers.sheets.locate(false);
            }
        }
        assertThat(editor.results.waiting()).isPositive();
        Project next =
                SheetEdits.add(Projects.withEffects(), SheetEntry.of(art).withSlicing(new Slicing.Grid(2, 2, 0, 0)));
        editor.model.document.open(next, Optional.empty(), true);
        editor.results.releaseBackward();
        assertThat(editor.project()).isEqualTo(next);
        assertThat(editor.model.jobs.running()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void ofTwoProjectsAskedForTheLaterOpens(int firstToEnd) {
        ProjectFile.write(Projects.withEffects(), folder.resolve("b.tintsmith"));
        editor.background.hold();
        editor.open(folder.resolve("a.tintsmith"));
        editor.open(folder.resolve("b.tintsmith"));
        editor.background.release(firstToEnd);
        editor.background.releaseBackward();
        assertThat(editor.controllers.saver.name()).isEqualTo("b");
    }

    @Test
    void twoQuickDropsOnTheSampleBothArrive() {
        editor.controllers.opener.openSample();
        editor.background.hold();
        editor.open(art);
        editor.open(Pictures.write(folder.resolve("other.png"), Pictures.drawn(8, 8, (x, y) -> -1)));
        editor.background.releaseBackward();
        assertThat(editor.project().sheets()).extracting(SheetEntry::name).containsExactly("art", "other");
    }

    @Test
    void quittingDuringAnExportAsksFirst() {
        editor.background.hold();
        editor.build("glsl", folder.resolve("out"), null);
        List<String> ends = new ArrayList<>();
        editor.controllers.file.confirmQuit(() -> ends.add("quit"));
        assertThat(editor.prompts.heard).containsExactly("Quit during the build?");
        assertThat(ends).isEmpty();
        editor.background.releaseBackward();
        assertThat(folder.resolve("out/tints.glsl")).exists();
    }
}
