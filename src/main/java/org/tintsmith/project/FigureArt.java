package org.tintsmith.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.ShadeMap;
import org.tintsmith.part.Shades;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.ItemPlacement;
import org.tintsmith.render.Layering;
import org.tintsmith.render.Tinter;
import org.tintsmith.sheet.NamedPoint;
import org.tintsmith.sheet.Sprite;

/** A figure with its sheets at hand, which draws its frames. What it names and cannot find is left out, and told. */
public final class FigureArt {
    /** A layer whose art was found. An item has its sprite, and any other layer over the base its frames. */
    private record Found(
            int index,
            Figure.Layer layer,
            PartRules parts,
            Tinter tinter,
            Optional<OpenSprite> item,
            Optional<LayerFrames> frames) {}

    private static final int SOLID_ALPHA = 128;

    private final Figure figure;
    private final Optional<OpenSheet> base;
    private final List<Found> layers = new ArrayList<>();
    private final List<Recipe> recipes = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();

    /** {@code sheets} gives the project's sheet of a name, if it has been read. */
    public FigureArt(Figure figure, Project project, Function<String, Optional<OpenSheet>> sheets) {
        this(figure, project, sheets, Optional.empty());
    }

    /** The same after an edit. What still holds of {@code earlier} is not worked out again. */
    public FigureArt(
            Figure figure, Project project, Function<String, Optional<OpenSheet>> sheets, Optional<FigureArt> earlier) {
        this.figure = figure;
        base = figure.layers().stream().findFirst().flatMap(first -> sheets.apply(first.sheet()));

        for (int index = 0; index < figure.layers().size(); index++) {
            Figure.Layer layer = figure.layers().get(index);
            Recipe recipe = recipe(layer, project);
            Optional<OpenSheet> sheet = sheets.apply(layer.sheet());
            Optional<OpenSprite> item =
                    sheet.flatMap(open -> Optional.ofNullable(layer.sprite()).flatMap(open::find));
            if (sheet.isEmpty()) {
                problems.add(missing(layer.sheet()));
            } else if (layer.isItem() && item.isEmpty()) {
                problems.add("the sheet \"" + layer.sheet() + "\" has no sprite \""
                        + sheet.get().entry().labelOf(Objects.requireNonNull(layer.sprite())) + "\"");
            } else {
                Optional<LayerFrames> frames = layer.isItem() || index == 0
                        ? Optional.empty()
                        : base.map(first -> framesOf(first, sheet.get(), earlier));
                PartRules parts = new PartRules(project.partsOn(layer.sheet()));
                layers.add(new Found(
                        index,
                        layer,
                        parts,
                        new Tinter(recipe, parts, sheet.get().entry().mode()),
                        item,
                        frames));
                recipes.add(recipe);
            }
            if (layer.isItem()
                    && base.filter(open -> open.sheet().sprites().stream()
                                    .map(open::open)
                                    .noneMatch(frame -> frame.points().containsKey(layer.point())))
                            .isPresent()) {
                problems.add("no frame of \"" + figure.layers().get(0).sheet() + "\" has the point \"" + layer.point()
                        + "\"");
            }
        }
    }

    /** The problem with a sheet that is not at hand. */
    public static String missing(String sheet) {
        return "the sheet \"" + sheet + "\" is missing";
    }

    /** The recipes of the layers that are drawn. */
    public List<Recipe> recipes() {
        return recipes.stream().distinct().toList();
    }

    public Figure figure() {
        return figure;
    }

    /** The first layer's sheet, whose sprites are the frames. */
    public Optional<OpenSheet> base() {
        return base;
    }

    /** A clause for each thing that is missing. */
    public List<String> problems() {
        return problems.stream().distinct().toList();
    }

    /** The size of a frame with its padding. */
    public Rect boundsOf(Sprite frame) {
        return new Rect(0, 0, frame.width() + 2 * figure.pad(), frame.height() + 2 * figure.pad());
    }

    /** The sprite of an item layer. */
    public Optional<OpenSprite> item(int layer) {
        return layers.stream().filter(found -> found.index == layer).findFirst().flatMap(Found::item);
    }

    /** Where an item layer lies in a padded frame, if that frame has its point. */
    public Optional<ItemPlacement> placement(int layer, OpenSprite frame) {
        return item(layer)
                .flatMap(item -> Optional.ofNullable(
                                frame.points().get(figure.layers().get(layer).point()))
                        .map(point -> ItemPlacement.of(
                                point,
                                point.at().plus(figure.pad(), figure.pad()),
                                item.gripPoint(),
                                item.angle(),
                                item.sprite().width())));
    }

    /** Draws one of the base's sprites with all the layers. Threads may call it at once. */
    public PixelBuffer draw(OpenSprite frame) {
        return draw(frame, FigureArt::tinted);
    }

    /** The names of the parts that the layers' sheets have, after {@link Part#NONE}. */
    public List<String> partNames() {
        return Stream.concat(
                        Stream.of(Part.NONE),
                        layers.stream()
                                .flatMap(found -> found.parts.parts().stream())
                                .map(Part::name))
                .distinct()
                .toList();
    }

    /**
     * Each texel's place in {@link #partNames}. It is in the part that its topmost layer's sheet gives it. A faint texel, such
     * as hair's shadow on a face, gives way to a solid one under it.
     */
    public PixelBuffer drawParts(OpenSprite frame) {
        List<String> names = partNames();
        PixelBuffer places = draw(frame, (found, sprite) -> numbered(found.parts, sprite, names, 1));
        Layering.draw(places, draw(frame, (found, sprite) -> numbered(found.parts, sprite, names, SOLID_ALPHA)), 0, 0);
        return places.map(place -> place & Argb.RGB_MASK);
    }

    private PixelBuffer draw(OpenSprite frame, BiFunction<Found, OpenSprite, PixelBuffer> look) {
        Rect bounds = boundsOf(frame.sprite());
        PixelBuffer picture = new PixelBuffer(bounds.width(), bounds.height());
        Map<String, NamedPoint> points = frame.points();
        Predicate<Found> behind = found -> found.item.isPresent()
                && Optional.ofNullable(points.get(found.layer.point()))
                        .filter(NamedPoint::behind)
                        .isPresent();
        Stream.concat(layers.stream().filter(behind), layers.stream().filter(behind.negate()))
                .forEach(found -> {
                    if (found.item.isPresent()) {
                        placement(found.index, frame)
                                .ifPresent(place -> HeldArt.draw(
                                        picture,
                                        found.item.get(),
                                        look.apply(found, found.item.get()),
                                        place,
                                        figure.cleanTurns(),
                                        fingers(found.layer, frame)));
                    } else {
                        OpenSprite own = found.index == 0
                                ? frame
                                : found.frames
                                        .flatMap(frames -> frames.fellowOf(frame))
                                        .orElse(null);
                        if (own != null) {
                            Sprite sprite = own.sprite();
                            Layering.draw(
                                    picture,
                                    look.apply(found, own),
                                    Math.floorDiv(bounds.width() - sprite.width(), 2)
                                            + sprite.content().x(),
                                    Math.floorDiv(bounds.height() - sprite.height(), 2)
                                            + sprite.content().y());
                        }
                    }
                });
        return picture;
    }

    /** The texels of the padded frame that go over a layer's item. */
    private List<Texel> fingers(Figure.Layer layer, OpenSprite frame) {
        return layer.fingers()
                ? frame.fingers(layer.point()).moved(figure.pad(), figure.pad()).texelsIn(boundsOf(frame.sprite()))
                : List.of();
    }

    private LayerFrames framesOf(OpenSheet first, OpenSheet sheet, Optional<FigureArt> earlier) {
        LayerFrames frames = earlier.stream()
                .flatMap(art -> art.layers.stream())
                .flatMap(found -> found.frames.flatMap(old -> old.updated(first.sheet(), sheet)).stream())
                .findFirst()
                .orElseGet(() -> new LayerFrames(first.sheet(), sheet));
        if (first.sheet().sprites().stream()
                .allMatch(frame -> frames.fellowOf(first.open(frame)).isEmpty())) {
            problems.add("the sheet \"" + sheet.entry().name() + "\" has no frame with the name of one of \""
                    + first.entry().name() + "\"");
        }
        return frames;
    }

    private static PixelBuffer tinted(Found found, OpenSprite sprite) {
        return found.tinter.tint(sprite.sprite().pixels(), sprite::shades).toImage();
    }

    /** The numbers are opaque or clear, so that drawing one over another never blends them. */
    private static PixelBuffer numbered(PartRules parts, OpenSprite sprite, List<String> names, int minAlpha) {
        ShadeMap map = sprite.shades();
        Shades shades = map.shades();
        IntUnaryOperator partOf = shades.partsUnder(parts);
        int[] byShade = IntStream.range(0, shades.size())
                .map(shade -> Argb.alpha(shades.pixel(shade)) < minAlpha
                        ? 0
                        : Argb.ALPHA_MASK | names.indexOf(parts.nameOf(partOf.applyAsInt(shade))))
                .toArray();
        return map.numbers().map(shade -> byShade[shade]);
    }

    private Recipe recipe(Figure.Layer layer, Project project) {
        Optional<Recipe> recipe = layer.preset().isEmpty()
                ? Optional.of(Recipe.ORIGINAL)
                : Optional.of(Combinations.members(project.recipes(), layer.preset()))
                        .filter(members -> !members.isEmpty())
                        .map(Combinations::of);
        if (recipe.isEmpty()) {
            problems.add("the preset \"" + layer.preset() + "\" is missing");
        }
        return recipe.orElse(Recipe.ORIGINAL);
    }
}
