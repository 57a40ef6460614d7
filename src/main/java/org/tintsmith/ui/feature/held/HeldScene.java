package org.tintsmith.ui.feature.held;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.Pen;
import org.tintsmith.render.Recolor;
import org.tintsmith.render.Tinter;
import org.tintsmith.render.Viewport;
import org.tintsmith.render.solid.HeldItem;
import org.tintsmith.render.solid.HeldPicture;
import org.tintsmith.render.solid.Pose;
import org.tintsmith.shape.SpriteShape;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Limits;
import org.tintsmith.ui.canvas.CanvasScene;
import org.tintsmith.ui.canvas.Drag;
import org.tintsmith.ui.canvas.Pointer;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Inks;
import org.tintsmith.ui.control.Widgets;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.feature.grip.GripFeature;
import org.tintsmith.ui.model.Computed;
import org.tintsmith.ui.model.Inspector;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Shapes;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.Tinting;
import org.tintsmith.ui.model.ViewOptions;

/** The lead sprite as a solid that is held, turning around its grip. */
final class HeldScene implements CanvasScene {
    private static final double DEGREES_PER_POINT = 0.5;
    private static final double DEGREES_PER_KEY = 10;
    private static final int QUICK_TEXTURE = 256 * 256;

    /** All that a large sprite's texture depends on. */
    private record TextureKey(OpenSprite sprite, Tinter tinter, Recolor screen) {}

    private record ExtentKey(OpenSprite sprite, Holder holder, boolean fist, boolean swinging) {}

    private record Texture(Sprite sprite, PixelBuffer pixels) {}

    private final Shapes shapes;
    private final ViewOptions options;
    private final PresetSelection presets;
    private final Tinting tinting;
    private final Preview preview;
    private final ObjectProperty<Holder> holder;
    private final List<Action> holders;
    private final List<Action> poses;
    private final List<Action> switches;
    private final Computed<TextureKey, Texture> textures;
    private final Computed<ExtentKey, Rect> extents;
    private Rect painted = ALL;

    HeldScene(
            Workbench window,
            ObjectProperty<Holder> holder,
            List<Action> holders,
            List<Action> poses,
            List<Action> switches) {
        this.holder = holder;
        this.holders = holders;
        presets = window.model.presets;
        tinting = window.model.tinting;
        this.poses = poses;
        this.switches = switches;
        shapes = window.model.shapes;
        options = window.model.options;
        preview = window.preview;
        extents = new Computed<>(
                window.model.jobs, key -> picture().orElseThrow().extent(key.fist, key.swinging), () -> {});
        textures = new Computed<>(
                window.model.jobs,
                key -> new Texture(
                        key.sprite.sprite(),
                        key.tinter
                                .tint(key.sprite.sprite().pixels(), key.sprite::shades)
                                .then(key.screen)
                                .toImage()),
                window.canvas::repaint);
    }

    @Override
    public String label() {
        return "Held";
    }

    @Override
    public Node controls() {
        List<MenuItem> items = holders.stream().map(Action::menuItem).toList();
        MenuButton choice = Widgets.menu("holder", "", "What holds the item", () -> items);
        choice.setMinWidth(Region.USE_PREF_SIZE);
        Label tip = Widgets.tip("Drag to turn");
        Signal.follow(
                () -> {
                    choice.setText(holder.get().shortLabel);
                    Widgets.show(tip, holder.get().turns());
                },
                holder);
        HBox bar = Widgets.row(
                choice, Widgets.segmented(poses.stream().map(Action::button).toList()));
        switches.forEach(action -> bar.getChildren().add(action.iconButton()));
        bar.getChildren().addAll(Widgets.spacer(), tip);
        return bar;
    }

    @Override
    public Optional<Inspector> inspector() {
        return Optional.of(GripFeature.PANEL);
    }

    @Override
    public boolean showsOneSprite() {
        return true;
    }

    @Override
    public Optional<Rect> content() {
        return item().flatMap(item -> shapes.measuredLead())
                .flatMap(lead -> extents.get(
                        new ExtentKey(lead, holder.get(), options.fist.get(), options.swinging.get()), true));
    }

    @Override
    public int surround(ViewOptions options) {
        return Argb.ALPHA_MASK | options.backdrop().odd().packed();
    }

    @Override
    public void paint(Pen pen, Viewport view) {
        withItem((item, texture) -> picture()
                .orElse(item)
                .draw(pen.frame(), texture, view, pose(), options.fist.get(), options.quadOutlines.get()));
    }

    @Override
    public List<Rect> takeChangedAreas() {
        Rect before = painted;
        painted = picture().map(item -> item.reach(pose(), options.fist.get())).orElse(ALL);
        return List.of(painted.union(before));
    }

    @Override
    public void decorate(Pen pen, Viewport view) {
        if (holder.get().turns() && !options.fist.get() && !options.swinging.get()) {
            pen.marker(Pen.Marker.RING, view.toPixels(Point.ZERO), 6, Inks.GRIP);
        }
    }

    /** A small held view in the corner of another scene. */
    public Rect paintInset(Pen pen) {
        Rect whole = pen.frame().bounds();
        int size = Math.min(pen.pixels(220), Math.min(whole.width(), whole.height()) / 2);
        int border = pen.pixels(12);
        Rect place =
                new Rect(whole.right() - size - border, whole.bottom() - size - border, size, size).intersection(whole);
        withItem((item, texture) -> {
            PixelBuffer inset = pen.frame().region(place);
            inset.fill(surround(options));
            item.draw(
                    inset,
                    texture,
                    fit(item.extent(true, false), inset.bounds(), 0.2),
                    options.pose.get(),
                    true,
                    false);
            options.vision.get().simulate(inset);
            pen.box(place, 1, Inks.GRID);
        });
        return place.grown(border);
    }

    @Override
    public Optional<Drag> press(Pointer from) {
        if (!holder.get().turns()) {
            return Optional.empty();
        }
        Pose start = options.pose.get();
        double rate = DEGREES_PER_POINT / from.scale();
        return Optional.of(to -> options.pose.set(start.orbited(
                (from.pixel().x() - to.pixel().x()) * rate,
                (to.pixel().y() - from.pixel().y()) * rate)));
    }

    @Override
    public void arrow(Texel step, boolean shift) {
        if (holder.get().turns()) {
            options.pose.set(options.pose.get().orbited(-step.x() * DEGREES_PER_KEY, step.y() * DEGREES_PER_KEY));
        }
    }

    @Override
    public Cursor cursor(Pointer pointer) {
        return Cursor.OPEN_HAND;
    }

    @Override
    public String emptyMessage() {
        return shapes.measuredLead()
                .map(OpenSprite::solidShape)
                .map(shape -> shape.isEmpty()
                        ? "This sprite is empty, so there is nothing to hold. Select another."
                        : Limits.formRefusal(shape.quadCount())
                                .map(reason -> "This sprite is not drawn: " + reason + ".")
                                .orElse(""))
                .orElse("Measuring the sprite…");
    }

    private Pose pose() {
        return options.swinging.get()
                ? options.pose.get().swungAt(preview.playback().millis())
                : options.pose.get();
    }

    private Optional<HeldPicture> picture() {
        return shapes.measuredLead()
                .flatMap(lead -> item().map(item -> holder.get().picture(item, lead)));
    }

    private Optional<HeldItem> item() {
        return shapes.measuredLead()
                .flatMap(lead -> shapes.solidOf(lead)
                        .filter(solid -> !solid.form().isEmpty())
                        .map(solid -> new HeldItem(
                                lead.solidShape(),
                                solid.form(),
                                lead.sprite().content(),
                                lead.gripPoint(),
                                lead.angle())));
    }

    /** Does nothing until the item and its texture are both ready. */
    private void withItem(BiConsumer<HeldItem, PixelBuffer> action) {
        item().ifPresent(item ->
                shapes.measuredLead().flatMap(this::textureOf).ifPresent(texture -> action.accept(item, texture)));
    }

    private Optional<PixelBuffer> textureOf(OpenSprite lead) {
        Sprite sprite = lead.sprite();
        Optional<Texture> texture = sprite.content().area() <= QUICK_TEXTURE
                ? Optional.of(new Texture(sprite, preview.tint(lead).toImage()))
                : textures.get(
                                new TextureKey(
                                        lead,
                                        tinting.tinter(preview.recipe(presets.shown())),
                                        tinting.toScreen(tinting.pages().profile(sprite.page()))),
                                false)
                        .or(() -> textures.latest().filter(old -> old.sprite.equals(sprite)));
        return texture.map(tinted -> withoutFaint(tinted.pixels, lead));
    }

    /** The front and the back are whole quads, so what is not solid is cleared from their texture. */
    private static PixelBuffer withoutFaint(PixelBuffer texture, OpenSprite sprite) {
        int threshold = sprite.owner().entry().minSolidAlpha();
        return threshold == SpriteShape.MIN_OPAQUE_ALPHA
                ? sprite.shadow().clearedFrom(texture, sprite.sprite().content())
                : texture.map(pixel -> Argb.alpha(pixel) < threshold ? 0 : pixel | Argb.ALPHA_MASK);
    }
}
