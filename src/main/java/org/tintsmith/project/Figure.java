package org.tintsmith.project;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tintsmith.support.Failure;

/**
 * A character put together from sheets and items. It may name what the project lacks, which is then left out.
 *
 * @param pad clear texels on every side of each frame
 * @param layers from the back. The first gives the frames
 * @param cleanTurns whether items are turned as pixel art, and not by the nearest texel
 */
public record Figure(String name, int pad, List<Layer> layers, boolean cleanTurns) {
    public static final int MAX_PAD = 1024;

    /**
     * A sheet, or one of its sprites as an item.
     *
     * @param sprite the item's key or name; null for a layer of frames
     * @param point the first layer's point that holds the item
     * @param preset the name of a preset or a combination; empty for the art as it is drawn
     * @param fingers whether the hand is drawn over the item
     */
    public record Layer(String sheet, @Nullable String sprite, String point, String preset, boolean fingers) {
        public Layer(String sheet, @Nullable String sprite, String point, String preset) {
            this(sheet, sprite, point, preset, true);
        }

        public static Layer ofFrames(String sheet) {
            return new Layer(sheet, null, "", "");
        }

        public boolean isItem() {
            return sprite != null;
        }

        public Layer withItem(String newSheet, String newSprite) {
            return new Layer(newSheet, newSprite, point, preset, fingers);
        }

        public Layer withPoint(String newPoint) {
            return new Layer(sheet, sprite, newPoint, preset, fingers);
        }

        public Layer withPreset(String newPreset) {
            return new Layer(sheet, sprite, point, newPreset, fingers);
        }

        public Layer withFingers(boolean drawn) {
            return new Layer(sheet, sprite, point, preset, drawn);
        }
    }

    public Figure {
        layers = List.copyOf(layers);
        Invariants.checkName("figure", name);
        Invariants.checkRange("A figure's padding", pad, 0, MAX_PAD);
        if (!startsWithFrames(layers)) {
            throw new Failure("The figure \"" + name + "\" must start with a sheet of frames.");
        }
    }

    public Figure(String name, int pad, List<Layer> layers) {
        this(name, pad, layers, true);
    }

    /** Whether these layers can make a figure. */
    public static boolean startsWithFrames(List<Layer> layers) {
        return !layers.isEmpty() && !layers.get(0).isItem();
    }

    /** The points of a sheet at which any of these figures draws fingers over an item, in alphabetical order. */
    public static List<String> pointsWithFingers(List<Figure> figures, String sheet) {
        return figures.stream()
                .filter(figure -> figure.layers.get(0).sheet.equals(sheet))
                .flatMap(figure -> figure.layers.stream())
                .filter(layer -> layer.isItem() && layer.fingers)
                .map(Layer::point)
                .distinct()
                .sorted()
                .toList();
    }

    public Figure withName(String newName) {
        return new Figure(newName, pad, layers, cleanTurns);
    }

    public Figure withPad(int newPad) {
        return new Figure(name, newPad, layers, cleanTurns);
    }

    public Figure withLayers(List<Layer> newLayers) {
        return new Figure(name, pad, newLayers, cleanTurns);
    }

    public Figure withCleanTurns(boolean clean) {
        return new Figure(name, pad, layers, clean);
    }

    public Figure changeLayers(UnaryOperator<Layer> change) {
        return withLayers(layers.stream().map(change).toList());
    }
}
