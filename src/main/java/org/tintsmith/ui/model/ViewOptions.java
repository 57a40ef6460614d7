package org.tintsmith.ui.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tintsmith.image.Rgb;
import org.tintsmith.render.Backdrop;
import org.tintsmith.render.Vision;
import org.tintsmith.render.solid.Pose;

/** How things are looked at. None of this is part of the project, and none of it reaches an export. */
public final class ViewOptions {
    /** The id of the view mode. The first mode has the empty id. */
    public final ObjectProperty<String> mode = new SimpleObjectProperty<>("");

    /** The id of the canvas tool in hand, or nothing. */
    public final ObjectProperty<String> tool = new SimpleObjectProperty<>("");

    public final ObjectProperty<Inspector> inspector = new SimpleObjectProperty<>(Inspector.NONE);
    public final BooleanProperty dark = new SimpleBooleanProperty(true);
    public final BooleanProperty checker = new SimpleBooleanProperty(true);
    public final ObjectProperty<Rgb> background = new SimpleObjectProperty<>(new Rgb(96, 140, 176));
    public final ObjectProperty<Vision> vision = new SimpleObjectProperty<>(Vision.NORMAL);
    public final BooleanProperty texelGrid = new SimpleBooleanProperty();
    public final BooleanProperty showOriginal = new SimpleBooleanProperty();
    public final BooleanProperty onionSkin = new SimpleBooleanProperty();
    public final BooleanProperty gripsOnThumbnails = new SimpleBooleanProperty();

    public final BooleanProperty slicing = new SimpleBooleanProperty();

    /** The artwork colour whose texels are lit up. */
    public final ObjectProperty<Optional<Rgb>> spotlight = new SimpleObjectProperty<>(Optional.empty());

    public final BooleanProperty flashing = new SimpleBooleanProperty();
    public final BooleanProperty playing = new SimpleBooleanProperty();

    public final BooleanProperty pinnedAtGrips = new SimpleBooleanProperty();
    public final ObjectProperty<Pose> pose = new SimpleObjectProperty<>(Pose.THREE_QUARTER);
    public final BooleanProperty swinging = new SimpleBooleanProperty();
    public final BooleanProperty fist = new SimpleBooleanProperty(true);
    public final BooleanProperty quadOutlines = new SimpleBooleanProperty();

    /** Whether a panel that highlights a part does so now. It lets go while the artist looks at a preset. */
    public final BooleanProperty highlighting = new SimpleBooleanProperty(true);

    public final OverlayTicks overlaysForGrips = new OverlayTicks(Overlay::isBasic);
    public final OverlayTicks overlaysForColors = new OverlayTicks(Overlay.HANDLE::equals);

    private final OverlayTicks overlays = new OverlayTicks(overlay -> false);
    private final Map<Inspector, BooleanProperty> more = new HashMap<>();
    private final Signal changed = new Signal();

    ViewOptions() {
        Signal.follow(this::switchOverlays, inspector);
        Signal.onChange(
                changed::fire,
                mode,
                dark,
                checker,
                background,
                vision,
                texelGrid,
                showOriginal,
                onionSkin,
                inspector,
                highlighting,
                slicing,
                tool,
                spotlight,
                flashing,
                playing,
                pinnedAtGrips,
                swinging,
                fist,
                quadOutlines);
        for (Overlay overlay : Overlay.values()) {

            Signal.onChange(changed::fire, shows(overlay));
        }
    }

    /** Fires when the canvas should look different, but for the {@link #pose}, which changes too often. */
    public Observable changed() {
        return changed;
    }

    /** The overlay's tick for the panel that is in front. */
    public BooleanProperty shows(Overlay overlay) {
        return overlays.of(overlay);
    }

    /** Whether a panel shows the controls that few need. */
    public BooleanProperty showsMore(Inspector panel) {
        return more.computeIfAbsent(panel, absent -> new SimpleBooleanProperty());
    }

    /** Whether thumbnails mark their grips, which they do by themselves while grips are being set. */
    public boolean marksGrips() {
        return gripsOnThumbnails.get() || inspector.get().has(Inspector.Trait.MARKS_GRIPS);
    }

    public boolean isInFirstView() {
        return mode.get().isEmpty();
    }

    /** The checker is a middle grey in both themes, so that black outlines and white highlights both stand out. */
    public Backdrop backdrop() {
        if (!checker.get()) {
            return Backdrop.of(background.get());
        }
        return dark.get()
                ? new Backdrop(Rgb.of(0x727275), Rgb.of(0x69696c))
                : new Backdrop(Rgb.of(0x939397), Rgb.of(0x8a8a8e));
    }

    /** The opaque pixel that surrounds the art. */
    public int surround() {
        return dark.get() ? 0xff1a1a1c : 0xffd4d4d8;
    }

    private void switchOverlays() {
        overlays.unbind(overlaysForGrips);
        overlays.unbind(overlaysForColors);
        overlays.bind(inspector.get().has(Inspector.Trait.JUDGES_COLORS) ? overlaysForColors : overlaysForGrips);
    }
}
