package org.tintsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.assertj.core.api.ObjectAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Texel;
import org.tintsmith.render.Viewport;
import org.tintsmith.testing.Pictures;
import org.tintsmith.ui.canvas.CanvasView;
import org.tintsmith.ui.control.PixelCanvas;
import org.tintsmith.ui.feature.tint.Op;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.storage.Home;
import org.tintsmith.ui.storage.Settings;

/** A real editor on a small project, for TestFX to drive. Only the file choosers and questions are scripted. */
abstract class EditorWindow extends ApplicationTest {
    final ScriptedPrompts prompts = new ScriptedPrompts();

    @TempDir
    Path folder;

    Editor editor;
    Stage stage;

    @BeforeEach
    void openEditor() {
        interact(() -> {
            Home home = home();
            stage = new Stage();
            editor = new Editor(stage, home, new Settings(home), prompts);
            editor.start(List.of());
        });
        waitUntil(model -> model.selection.lead().isPresent());
    }

    Home home() {
        return Workshop.home(folder);
    }

    @AfterEach
    void closeEditor() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        // A tooltip that is left showing would take the next test's first click.
        robotContext().getMouseRobot().move(Point2D.ZERO);
        prompts.answers.add("Discard");
        interact(() -> {
            if (stage.isShowing()) {
                stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
            }
        });
        assertThat(editor.ended()).succeedsWithin(Duration.ofSeconds(30));
        assertThat(folder.resolve("home/tintsmith.log")).doesNotExist();
        prompts.answers.clear();
    }

    <T> T read(Function<EditorModel, T> question) {
        return Platform.isFxApplicationThread()
                ? question.apply(editor.model())
                : WaitForAsyncUtils.waitForAsyncFx(30_000, () -> question.apply(editor.model()));
    }

    ObjectAssert<Object> assertModel(Function<EditorModel, Object> question) {
        Object answer = read(question);
        return assertThat(answer);
    }

    /** Also waits for all work to end, and for the window to be drawn. */
    void waitUntil(Predicate<EditorModel> condition) {
        assertThatCode(() -> WaitForAsyncUtils.waitFor(
                        30,
                        TimeUnit.SECONDS,
                        () -> read(model -> model.jobs.running().isEmpty() && condition.test(model))))
                .as("%s", prompts.heard)
                .doesNotThrowAnyException();
        awaitPicture();
    }

    void awaitPicture() {
        CountDownLatch pulses = new CountDownLatch(2);
        Runnable counter = () -> {
            pulses.countDown();
            Platform.requestNextPulse();
        };
        interact(() -> {
            stage.getScene().addPostLayoutPulseListener(counter);
            Platform.requestNextPulse();
        });
        assertThatCode(() -> WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> pulses.getCount() == 0))
                .doesNotThrowAnyException();
        interact(() -> stage.getScene().removePostLayoutPulseListener(counter));
    }

    void shortcut(KeyCode key) {
        push(KeyCode.SHORTCUT, key);
    }

    void enter(String field, String text) {
        clickOn(field);
        shortcut(KeyCode.A);
        write(text).type(KeyCode.ENTER);
    }

    void addStep(Op op) {
        clickOn("#add-step")
                .clickOn((Node node) -> node instanceof Label label
                        && String.valueOf(label.getText()).startsWith(op.label() + ": "));
    }

    String text(String label) {
        return read(model -> lookup(label).queryLabeled().getText());
    }

    Viewport viewport() {
        return read(
                model -> lookup(".canvas-view").<CanvasView>query().viewport().orElseThrow());
    }

    Point2D onScreen(double texelX, double texelY) {
        Point pixel = viewport().toPixels(new Point(texelX, texelY));
        return read(model -> lookup("#canvas").query().localToScreen(pixel.x(), pixel.y()));
    }

    /** The pixel that the canvas shows at a texel position. */
    int shownAt(double texelX, double texelY) {
        Texel pixel = viewport().toPixels(new Point(texelX, texelY)).texel();
        return canvas().get(pixel.x(), pixel.y());
    }

    PixelBuffer canvas() {
        return picture("#canvas");
    }

    /** What the first pixel canvas in a node shows. */
    PixelBuffer picture(String query) {
        awaitPicture();
        return read(model -> {
            PixelCanvas canvas = lookup(query)
                    .lookup((Node node) -> node instanceof PixelCanvas)
                    .query();
            PixelBuffer picture = new PixelBuffer(
                    canvas.pixelBounds().width(), canvas.pixelBounds().height());
            from(canvas)
                    .lookup((Node node) -> node instanceof ImageView)
                    .<ImageView>queryAll()
                    .forEach(band -> picture.paste(pixels(band.getImage()), 0, (int) band.getY()));
            return picture;
        });
    }

    static PixelBuffer pixels(Image image) {
        return Pictures.drawn((int) image.getWidth(), (int) image.getHeight(), image.getPixelReader()::getArgb);
    }
}
