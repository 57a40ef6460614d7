package org.tintsmith.ui.window;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.Overlay;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.ViewOptions;
import org.tintsmith.ui.storage.Settings;

/** Restores the window, its panels and the view's switches, and stores their changes in the settings. */
final class WindowMemory {
    private static final Point DEFAULT_SIZE = new Point(1360, 820);
    private static final Point DEFAULT_SIDES = new Point(256, 316);

    private final Settings settings;

    WindowMemory(Settings settings) {
        this.settings = settings;
    }

    void rememberTheme(ViewOptions view) {
        remember("dark", view.dark, Boolean::valueOf);
    }

    void rememberView(ViewOptions view, List<Inspector> inspectors) {
        Map<String, BooleanProperty> switches = new HashMap<>(Map.of(
                "checker",
                view.checker,
                "texelGrid",
                view.texelGrid,
                "gripsOnThumbnails",
                view.gripsOnThumbnails,
                "fist",
                view.fist,
                "quadOutlines",
                view.quadOutlines));
        for (Overlay overlay : Overlay.values()) {
            String name = overlay.name().toLowerCase(Locale.ROOT);
            switches.put("overlay." + name, view.overlaysForGrips.of(overlay));
            switches.put("colorOverlay." + name, view.overlaysForColors.of(overlay));
        }
        inspectors.forEach(
                panel -> switches.put("more." + panel.label().toLowerCase(Locale.ROOT), view.showsMore(panel)));
        switches.forEach((key, flag) -> remember(key, flag, Boolean::valueOf));
        view.inspector.set(inspectors.get(0));
        remember(
                "inspector",
                view.inspector,
                name -> inspectors.stream()
                        .filter(panel -> panel.toString().equals(name))
                        .findFirst()
                        .orElse(inspectors.get(0)));
        remember("background", view.background, Rgb::parse);
    }

    /** The size that the window had, as far as the screen has room. */
    Point size() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        return new Point(
                Math.min(screen.getWidth(), number("window.width").orElse(DEFAULT_SIZE.x())),
                Math.min(screen.getHeight(), number("window.height").orElse(DEFAULT_SIZE.y())));
    }

    /** Shows the stage where it was, as far as that is still on a screen. */
    void show(Stage stage, Panels panels) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = size().x();
        double height = size().y();
        Optional<Point> corner = number("window.x")
                .flatMap(x -> number("window.y").map(y -> new Point(x, y)))
                .filter(at -> !Screen.getScreensForRectangle(at.x() + 50, at.y() + 10, 100, 20)
                        .isEmpty());
        stage.setX(corner.map(Point::x).orElse(screen.getMinX() + (screen.getWidth() - width) / 2));
        stage.setY(corner.map(Point::y).orElse(screen.getMinY() + (screen.getHeight() - height) / 2));
        Runnable resize = () -> {
            stage.setWidth(width);
            stage.setHeight(height);
        };
        resize.run();
        panels.setSideWidths(new Point(
                number("panel.left").orElse(DEFAULT_SIDES.x()),
                number("panel.right").orElse(DEFAULT_SIDES.y())));
        stage.show();
        // Some window managers ignore a size that was set before the window was shown.
        resize.run();
        stage.setMaximized(settings.get("window.maximized", Boolean::valueOf).orElse(false));
    }

    void store(Stage stage, Panels panels) {
        settings.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized() && !stage.isIconified()) {
            Map.of("x", stage.getX(), "y", stage.getY(), "width", stage.getWidth(), "height", stage.getHeight())
                    .forEach((key, value) -> settings.put("window." + key, value));
        }
        settings.put("panel.left", panels.sideWidths().x());
        settings.put("panel.right", panels.sideWidths().y());
    }

    private Optional<Double> number(String key) {
        return settings.get(key, Double::valueOf).filter(Double::isFinite);
    }

    private <T> void remember(String key, Property<T> property, Function<String, T> parser) {
        settings.get(key, parser).ifPresent(property::setValue);
        Signal.onChange(() -> settings.put(key, property.getValue()), property);
    }
}
