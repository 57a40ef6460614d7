package org.tintsmith.ui.control;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.Window;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.render.Pen;
import org.tintsmith.ui.model.Signal;

/**
 * Shows a frame that the compositor draws, one pixel to each pixel of the display, so that texels stay sharp at any
 * display scale. Repaint requests merge into one for each pulse, and the buffers are reused.
 */
public final class PixelCanvas extends Region {
    /** JavaFX sends a whole image to the screen after any change, so the frame is shown as bands of this many rows. */
    private static final int BAND_ROWS = 128;

    /** Draws a frame over the one before. */
    public interface Painter {
        /** Returns the areas that it drew, which must cover a frame that {@code isBlank}. */
        List<Rect> paint(Pen pen, boolean isBlank);
    }

    private final Painter painter;
    private final Group view = new Group();
    private final List<WritableImage> bands = new ArrayList<>();
    private final Scale toPoints = new Scale();
    private final ObservableValue<Double> scale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .map(Number::doubleValue)
            .orElse(1.0);

    private int[] pixels = {};
    private byte[] staging = {};
    private PixelBuffer frame = new PixelBuffer(0, 0);
    private boolean awaitingPulse;

    /** {@code painter} must cover the whole frame with opaque pixels. */
    public PixelCanvas(Consumer<Pen> painter) {
        this((pen, isBlank) -> {
            painter.accept(pen);
            return List.of(pen.frame().bounds());
        });
    }

    private PixelCanvas(Painter painter) {
        this.painter = painter;

        view.getTransforms().add(toPoints);
        // Each upload asks for a layout, which stops at an unmanaged pane and so spares the rest of the window.
        Pane holder = new Pane(view);
        holder.setManaged(false);
        getChildren().add(holder);
        setMinSize(0, 0);
        Signal.onChange(this::repaint, widthProperty(), heightProperty(), scale, sceneProperty());
        Signal.onChange(this::alignWithDisplay, localToSceneTransformProperty(), scale);
    }

    /** A canvas of which only what has changed is drawn and uploaded. */
    public static PixelCanvas incremental(Painter painter) {
        return new PixelCanvas(painter);
    }

    public PixelCanvas sized(double width, double height) {
        setPrefSize(width, height);
        setMinSize(width, height);
        setMaxSize(width, height);
        return this;
    }

    /** Paints after the next layout, and not as a part of it: inside a cell, a request for layout can get lost. */
    public void repaint() {
        Scene scene = getScene();
        if (awaitingPulse || scene == null) {
            return;
        }
        awaitingPulse = true;
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                awaitingPulse = false;
                paint();
            }
        });
        Platform.requestNextPulse();
    }

    /** Display pixels to a point. */
    public double scale() {
        return scale.getValue();
    }

    /** The frame's size, even if it has not yet been painted at that size. */
    public Rect pixelBounds() {
        return new Rect(0, 0, (int) Math.round(getWidth() * scale()), (int) Math.round(getHeight() * scale()));
    }

    /** The middle of the frame's pixel that lies under the pointer, given the pointer's place in the scene. */
    public Point pixelAt(double sceneX, double sceneY) {
        Point2D corner = getLocalToSceneTransform().transform(0, 0);
        return new Point(
                displayPixel(sceneX) - displayPixel(corner.getX()) + 0.5,
                displayPixel(sceneY) - displayPixel(corner.getY()) + 0.5);
    }

    /** At a scale such as 125%, layout can leave a corner between two pixels, where the picture would be blurred. */
    private void alignWithDisplay() {
        Point2D corner = getLocalToSceneTransform().transform(0, 0);
        view.setTranslateX(displayPixel(corner.getX()) / scale() - corner.getX());
        view.setTranslateY(displayPixel(corner.getY()) / scale() - corner.getY());
    }

    private long displayPixel(double points) {
        return Math.round(points * scale());
    }

    private void paint() {
        Rect size = pixelBounds();
        if (size.isEmpty() || getScene() == null) {
            return;
        }
        boolean isBlank = !size.equals(frame.bounds());
        if (isBlank) {
            pixels = new int[(int) size.area()];
            staging = new byte[Math.min(BAND_ROWS, size.height()) * size.width() * Integer.BYTES];
            frame = PixelBuffer.wrap(size.width(), size.height(), pixels);
            makeBands(size);
        }
        // A transform cancels the display's scale exactly, where a fitted size would leave a rounding error.
        toPoints.setX(1 / scale());
        toPoints.setY(1 / scale());
        painter.paint(new Pen(frame, scale()), isBlank).forEach(this::upload);
    }

    private void makeBands(Rect size) {
        bands.clear();
        view.getChildren().clear();
        for (int top = 0; top < size.height(); top += BAND_ROWS) {
            WritableImage band = new WritableImage(size.width(), Math.min(BAND_ROWS, size.height() - top));
            ImageView shown = new ImageView(band);
            shown.setY(top);
            bands.add(band);
            view.getChildren().add(shown);
        }
    }

    /** Opaque little-endian pixels already match the image's premultiplied BGRA format, so this is a plain copy. */
    private void upload(Rect area) {
        IntBuffer staged =
                ByteBuffer.wrap(staging).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        int width = area.width();
        int rows;
        for (int y = area.y(); y < area.bottom(); y += rows) {
            rows = Math.min(BAND_ROWS - y % BAND_ROWS, area.bottom() - y);
            for (int row = 0; row < rows; row++) {
                staged.put(row * width, pixels, (y + row) * frame.width() + area.x(), width);
            }
            bands.get(y / BAND_ROWS)
                    .getPixelWriter()
                    .setPixels(
                            area.x(),
                            y % BAND_ROWS,
                            width,
                            rows,
                            PixelFormat.getByteBgraPreInstance(),
                            staging,
                            0,
                            width * Integer.BYTES);
        }
    }
}
