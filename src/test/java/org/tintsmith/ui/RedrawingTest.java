package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.Span;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.render.Viewport;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.model.EditorModel;

/** The canvas redraws only what an edit changes. It must then show what drawing all of it would. */
class RedrawingTest extends EditorWindow {
    private final Random random = new Random(3);

    @ParameterizedTest
    @CsvSource({"sheet, 0", "sheet, 0.2", "variants, 0"})
    void afterAnyEditThePictureIsThatOfAWholeRedraw(String view, double zoom) {
        type(KeyCode.H);
        interact(() -> {
            EditorModel model = editor.model();
            model.selection.select(model.filter.shown(), model.filter.shown().get(0));
            model.document.edit("Start", project -> withColor(withPart(project)));
            model.presets.select(0);
            model.options.mode.set(view);
            if (zoom > 0) {
                canvasView().moveView(now -> new Viewport(200, 200, zoom));
            }
        });

        Set<Integer> pictures = new HashSet<>();
        List<UnaryOperator<Project>> edits = List.of(this::withGrip, this::withPart, this::withGrip, this::withColor);
        for (int round = 0; round < 24; round++) {
            UnaryOperator<Project> edit = edits.get(round % edits.size());
            interact(() -> editor.model().document.edit("Edit", edit));
            pictures.add(Arrays.hashCode(assertSameAsWhole().toArray()));
        }
        assertThat(pictures).hasSizeGreaterThan(8);
    }

    @Test
    void aLargeSheetShowsEachFitThatArrivesLate() {
        Path file = Pictures.write(folder.resolve("large.png"), Pictures.noise(random, 512, 512));
        SheetEntry large = SheetEntry.of(file).withSlicing(new Slicing.Grid(64, 64, 0, 0));
        interact(() -> {
            EditorModel model = editor.model();
            model.document.edit("Add", project -> withColor(withPart(SheetEdits.add(project, large)), true));
            model.selection.showSheet("large");
            model.presets.select(0);
            model.options.mode.set("sheet");
        });
        waitUntil(model -> model.selection.sheet().isPresent());
        interact(() -> canvasView().moveView(now -> new Viewport(10, 10, 0.75)));

        Set<Integer> pictures = new HashSet<>();
        for (int round = 0; round < 3; round++) {
            interact(() -> editor.model().document.edit("Edit", project -> withColor(project, true)));
            pictures.add(Arrays.hashCode(assertSameAsWhole().toArray()));
        }
        assertThat(pictures).hasSize(3);
    }

    @Test
    void aDragInTheSheetViewLeavesNoTraceOfItsKnobOrItsInset() {
        type(KeyCode.DIGIT3, KeyCode.H);
        Point grip = read(model -> model.selection.lead().orElseThrow().gripPoint());
        Point2D from = onScreen(grip.x(), grip.y());
        settledCanvas();

        moveTo(from).press(MouseButton.PRIMARY);
        for (int step = 1; step <= 3; step++) {
            moveTo(from.add(40 * step, -25 * step));
            assertSameAsWhole();
        }
        release(MouseButton.PRIMARY);

        assertSameAsWhole();
        assertModel(model -> model.selection.lead().orElseThrow().gripPoint()).isNotEqualTo(grip);
    }

    @Test
    void aThumbnailFollowsThePartThatIsBeingEdited() {
        type(KeyCode.M);
        Set<Integer> pictures = new HashSet<>();
        for (int round = 0; round < 10; round++) {
            interact(() -> editor.model().document.edit("Edit", this::withPart));
            PixelBuffer kept = picture("#sprites");
            interact(() -> lookup("#sprites")
                    .lookup((Node node) -> node instanceof PixelCanvas)
                    .<PixelCanvas>queryAll()
                    .forEach(PixelCanvas::repaint));

            Pictures.assertSame(kept, picture("#sprites"));
            pictures.add(Arrays.hashCode(kept.toArray()));
        }
        assertThat(pictures).hasSizeGreaterThan(2);
    }

    private Project withGrip(Project project) {
        List<Sprite> sprites = editor.model().selection.sprites();
        String key = sprites.get(random.nextInt(sprites.size())).key();
        Grip grip =
                random.nextInt(4) == 0 ? null : new Grip.At(new Point(random.nextInt(40) - 9, random.nextInt(40) - 9));
        double angle = random.nextInt(360);
        return project.changeSheet(
                editor.model().selection.sheetName(),
                sheet -> sheet.changeSprites(
                        List.of(key), (same, old) -> old.withGrip(grip).withAngle(angle)));
    }

    private Project withPart(Project project) {
        ColorRange range = ColorRange.ALL.with(Channel.LUMA, new Span(0, random.nextInt(256)));
        return project.withParts(List.of(Part.named("metal").withRanges(List.of(range))));
    }

    private Project withColor(Project project) {
        return withColor(project, random.nextInt(3) == 0);
    }

    private Project withColor(Project project, boolean fits) {
        Rgb color = Rgb.of(random.nextInt(1 << 24));
        RecipeStep mix = new RecipeStep(new Step(Tint.mix(color, 150))).withParts(List.of("metal"));
        Tint ramp = new Tint.Ramp(List.of(new Tint.Ramp.Stop(0, Rgb.BLACK), new Tint.Ramp.Stop(255, color)));
        RecipeStep fitted = new RecipeStep(new Step(ramp)).withFit(true).withParts(List.of("metal"));
        return project.withRecipes(List.of(
                new Recipe(0, "edited", "", List.of(fits ? fitted : mix)),
                new Recipe(1, "plain", "", List.of(new RecipeStep(new Step(Tint.mix(Rgb.WHITE, 90)))))));
    }

    private PixelBuffer assertSameAsWhole() {
        PixelBuffer kept = settledCanvas();
        interact(() -> canvasView().repaint());
        Pictures.assertSame(kept, settledCanvas());
        return kept;
    }

    /** The picture once no background work is left that could change it. */
    private PixelBuffer settledCanvas() {
        ThreadPoolExecutor pool =
                (ThreadPoolExecutor) editor.model().jobs.workers().background();
        long done;
        do {
            done = pool.getCompletedTaskCount();
            awaitPicture();
        } while (done != pool.getTaskCount());
        return canvas();
    }

    private CanvasView canvasView() {
        return lookup(".canvas-view").query();
    }
}
