package org.tintsmith.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.skin.VirtualFlow;
import javafx.stage.Stage;
import org.tintsmith.detect.grip.FoundGrip;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.Span;
import org.tintsmith.project.Figure;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.recipe.RecipeStep;
import org.tintsmith.recipe.StockPresets;
import org.tintsmith.render.solid.Pose;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.sheet.Swatches;
import org.tintsmith.support.Lists;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;
import org.tintsmith.ui.CompilerHold;
import org.tintsmith.ui.Editor;
import org.tintsmith.ui.control.DialogPrompts;
import org.tintsmith.ui.feature.grip.GripController;
import org.tintsmith.ui.feature.grip.GripDrag;
import org.tintsmith.ui.feature.grip.GripFeature;
import org.tintsmith.ui.feature.part.PartFeature;
import org.tintsmith.ui.feature.tint.TintFeature;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.storage.Home;
import org.tintsmith.ui.storage.Settings;

/**
 * Moves a control once a pulse in a real 1920x1080 editor, and times the painting, which is compositing plus the
 * PixelWriter upload, and the whole frame, which adds the edit, styles and layout. The arguments are the
 * inputs' folder and the scenario.
 */
public final class WindowBench extends AnimationTimer {
    private static final int WARM_UP = 200;
    private static final int FRAMES = 400;
    private static final List<String> HOLDERS = List.of("held", "third-person", "first-person");
    private static final List<String> ON_LARGE_SPRITES =
            List.of("sprite", "figure", "held", "third-person", "first-person");

    private final double[] millis = new double[WARM_UP + FRAMES];
    private final double[] paintingMillis = new double[WARM_UP + FRAMES];

    private final Stage stage = new Stage();
    private final Map<String, Node> controls = new HashMap<>();
    private final String scenario;
    private final EditorModel model;
    private Optional<GripDrag> drag = Optional.empty();
    private int frame = -1;
    private long paintingStart;

    private WindowBench(Path folder, String scenario) {
        this.scenario = scenario;
        CompletableFuture<Stage> shown = new CompletableFuture<>();
        CompilerHold.until(shown);
        stage.setOnShown(event -> shown.complete(stage));
        Home home = new Home(folder.resolve("home"));
        Settings settings = new Settings(home);
        settings.put("window.width", 1920);
        settings.put("window.height", 1080);
        Editor editor = new Editor(stage, home, settings, new DialogPrompts(() -> stage, settings));
        model = editor.model();
        Path file = folder.resolve("window.tintsmith");
        String image = scenario.matches("\\d+") ? scenario : scenario.equals("many-grips") ? "100000" : "4096";
        int tile = ON_LARGE_SPRITES.contains(scenario) ? 64 : image.equals("4096") ? 32 : 16;
        Project project = SheetEdits.add(
                Project.of(List.of(), Lists.inserted(StockPresets.EFFECTS, 0, Preset.ORIGINAL)),
                SheetEntry.of(folder.resolve(image + ".png")).withSlicing(new Slicing.Grid(tile, tile, 0, 0)));
        // With parts, every preset is on the greys, and the figure wears a second layer and holds an item,
        // which is turned cleanly to another angle on each frame, and has fingers over it.
        List<String> parts = List.of("parts", "figure").contains(scenario) ? List.of("metal") : null;
        project = project.withParts(parts == null ? List.of() : List.of(metal(20)))
                .withRecipes(IntStream.range(0, 8)
                        .mapToObj(i ->
                                new Recipe(i, "p" + i, "", List.of(step(30 * i).withParts(parts))))
                        .toList());
        if (scenario.equals("figure")) {
            project = project.changeSheet(
                            image,
                            sheet -> sheet.changeSprites(
                                    IntStream.range(0, 64)
                                            .mapToObj(column -> column + ",0")
                                            .toList(),
                                    (key, old) -> old.withPoint(
                                            "hand",
                                            NamedPoint.placedAt(new Point(20, 40))
                                                    .withAngle(20.0
                                                            + 5 * Integer.parseInt(key, 0, key.indexOf(','), 10)))))
                    .withFigures(List.of(new Figure(
                            "hero",
                            16,
                            List.of(
                                    Figure.Layer.ofFrames(image),
                                    Figure.Layer.ofFrames(image).withPreset("p1"),
                                    new Figure.Layer(image, "3,3", "hand", "p0")))));
        }
        if (scenario.endsWith("grips")) {
            project = project.changeSheet(image, sheet -> sheet.withGrip(Grip.Rule.AUTO));
        }
        ProjectFile.write(project, file);
        editor.start(List.of(file));
        editor.shownStage().getScene().addPostLayoutPulseListener(() -> paintingStart = System.nanoTime());
    }

    /** The scenario's kind of step, in a colour that depends on {@code red}. */
    private RecipeStep step(int red) {
        Rgb color = new Rgb(red, 200, 90);
        if (scenario.startsWith("fit")) {
            Tint ramp = new Tint.Ramp(List.of(new Tint.Ramp.Stop(0, Rgb.BLACK), new Tint.Ramp.Stop(255, color)));
            return new RecipeStep(new Step(ramp)).withFit(true);
        }
        if (scenario.startsWith("example")) {
            Map<Rgb, Rgb> taught = Swatches.of(List.of(BenchArt.of(256, 32)), 16).stream()
                    .collect(Collectors.toMap(
                            own -> own, own -> Tint.multiply(color).apply(own)));
            return new RecipeStep(new Step(new Tint.Example(taught, List.of(), Tint.Example.DEFAULT_REACH)));
        }
        return new RecipeStep(new Step(Tint.mix(color, 99)));
    }

    private static Part metal(int saturation) {
        return Part.named("metal")
                .withRanges(List.of(ColorRange.ALL.with(Channel.SATURATION, new Span(0, saturation))));
    }

    public static void main(String[] args) {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            fault.printStackTrace(System.out);
            System.exit(1);
        });
        Platform.startup(() -> {});
        Platform.runLater(() -> new WindowBench(Path.of(args[0]).toAbsolutePath(), args[1]).start());
    }

    @Override
    public void handle(long now) {
        if (frame < 0) {
            model.selection.sheet().ifPresent(sheet -> arrange(sheet.sheet().sprites()));
            return;
        }
        if (scenario.endsWith("grips") && !hasFoundGrips()) {
            return;
        }

        long start = System.nanoTime();
        if (scenario.matches("\\d+")) {
            ((VirtualFlow<?>) control("#sprites .virtual-flow")).scrollPixels(60);
        } else if (scenario.endsWith("grips")) {
            drag.orElseThrow().moveTo(new Point(1 + frame % 14, 8), false);
        } else if (scenario.equals("parts")) {
            model.document.adjust("Change range", project -> project.withParts(List.of(metal(1 + frame % 99))));
        } else if (scenario.startsWith("fit")) {
            Recipe moved = model.document.project().recipes().get(0).withSteps(List.of(step(frame % 256)));
            model.document.adjust(
                    "Change colour", project -> project.withRecipes(Lists.replaced(project.recipes(), 0, moved)));
        } else if (scenario.startsWith("example")) {
            ((Slider) control("#field-reach")).setValue(1 + frame % 99);
        } else {
            ((Slider) control("#field-amount")).setValue(1 + frame % 254);
            model.options.pose.set(HOLDERS.contains(scenario) ? Pose.THREE_QUARTER.orbited(frame, 0) : Pose.FRONT);
        }

        stage.getScene().getRoot().layout();
        // The canvases paint in listeners of this kind, which were added before this one.
        stage.getScene().addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                stage.getScene().removePostLayoutPulseListener(this);
                note(start);
            }
        });
    }

    /** It is looked for once, since the search is no part of a frame. */
    private Node control(String selector) {
        return controls.computeIfAbsent(selector, stage.getScene()::lookup);
    }

    /** The view finds them in order, so every mark is drawn once the last sprite has its grip. */
    private boolean hasFoundGrips() {
        List<Sprite> sprites = model.selection.sheet().orElseThrow().sheet().sprites();
        return FoundGrip.isKnown(sprites.get(sprites.size() - 1));
    }

    private void note(long start) {
        millis[frame] = (System.nanoTime() - start) / 1e6;
        paintingMillis[frame] = (System.nanoTime() - paintingStart) / 1e6;

        if (++frame == millis.length) {
            System.out.printf("%s: painting %s; whole frame %s%n", scenario, summary(paintingMillis), summary(millis));
            System.exit(0);
        }
    }

    private static String summary(double[] times) {
        double[] sorted = Arrays.stream(times).skip(WARM_UP).sorted().toArray();
        return String.format("median %.1f ms, 95th percentile %.1f ms", sorted[FRAMES / 2], sorted[FRAMES * 95 / 100]);
    }

    private void arrange(List<Sprite> sprites) {
        frame = 0;
        switch (scenario) {
            case "figure" -> {
                model.options.mode.set("figure");
                model.options.playing.set(true);
            }
            case "variants", "parts", "fit", "example" -> {
                model.selection.select(sprites.subList(0, 40), sprites.get(0));
                model.options.mode.set("variants");
            }
            case "sheet", "fit-sheet", "example-sheet" -> model.options.mode.set("sheet");
            case "grips", "many-grips" -> {
                model.selection.select(sprites.subList(0, 40), sprites.get(0));
                model.options.mode.set("sheet");
                model.options.inspector.set(GripFeature.PANEL);
                drag = new GripController(model.document, model.jobs, model.selection).startDrag();
                return;
            }
            case "held", "third-person", "first-person" -> {
                model.options.mode.set("held");
                model.options.swinging.set(scenario.equals("first-person"));
                MenuButton holders = (MenuButton) stage.getScene().lookup("#holder");
                holders.getOnShowing().handle(null);
                holders.getItems().get(HOLDERS.indexOf(scenario)).fire();
            }
            default -> model.options.mode.set("");
        }
        model.options.showsMore(PartFeature.PANEL).set(true);
        model.options.inspector.set(scenario.equals("parts") ? PartFeature.PANEL : TintFeature.PANEL);
    }
}
