package org.tintsmith.ui.feature.variants;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.bake.ContactSheet;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Texel;
import org.tintsmith.part.PartRules;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.recipe.Choices;
import org.tintsmith.recipe.Combinations;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.render.Backdrop;
import org.tintsmith.render.Tinter;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.ui.canvas.Preview;
import org.tintsmith.ui.model.PresetOrder;
import org.tintsmith.ui.model.PresetSelection;
import org.tintsmith.ui.model.Signal;
import org.tintsmith.ui.model.SpriteFilter;
import org.tintsmith.ui.model.SpriteSelection;

/** What the Variants view has on its axes, and the table that comes of it. */
final class VariantAxes {
    /** A group's name on each axis. With none across, every preset is there; with none down, the selected sprites. */
    record Axes(String across, String down) {
        static final Axes ALL = new Axes("", "");

        String label() {
            return (down.isEmpty() ? "Sprites" : down) + " × " + (across.isEmpty() ? "all presets" : across);
        }
    }

    private final SpriteSelection selection;
    private final SpriteFilter filter;
    private final PresetSelection presets;
    private final PresetOrder order;
    private final Signal changed = new Signal();
    private Axes axes = Axes.ALL;
    private OptionalLong shuffle = OptionalLong.empty();
    private @Nullable VariantTable table;

    VariantAxes(SpriteSelection selection, SpriteFilter filter, PresetSelection presets, PresetOrder order) {
        this.filter = filter;
        this.selection = selection;
        this.presets = presets;
        this.order = order;
        Signal.onChange(() -> shuffle = OptionalLong.empty(), selection.sheetSwitched());
        Signal.onChange(this::refresh, selection.changed(), filter.changed(), presets.changed(), order.changed());
    }

    public Observable changed() {
        return changed;
    }

    List<Axes> choices() {
        List<String> groups = List.copyOf(Combinations.groups(presets.all()).keySet());
        List<Axes> all = new ArrayList<>(List.of(Axes.ALL));
        groups.forEach(group -> all.add(new Axes(group, "")));
        for (int first = 0; first < groups.size(); first++) {
            for (int second = first + 1; second < groups.size(); second++) {
                all.add(new Axes(groups.get(first), groups.get(second)));
            }
        }
        return all;
    }

    /** Empty while the table is shuffled. */
    Optional<Axes> current() {
        return isShuffled() ? Optional.empty() : Optional.of(choices().contains(axes) ? axes : Axes.ALL);
    }

    void choose(Axes chosen) {
        axes = chosen;
        shuffle = OptionalLong.empty();
        refresh();
    }

    void shuffle() {
        shuffle = OptionalLong.of(ThreadLocalRandom.current().nextLong());
        refresh();
    }

    boolean isShuffled() {
        return shuffle.isPresent()
                && presets.all().stream().anyMatch(recipe -> !recipe.group().isEmpty());
    }

    /** Says which presets the cells are in, with those of other groups that stay on in all of them. */
    String describe() {
        if (table().filter(now -> !now.isEmpty()).isEmpty()) {
            return "";
        }
        return current().map(this::describe).orElse("Showing random combinations");
    }

    private String describe(Axes used) {
        if (used.across.isEmpty()) {
            return "Showing each preset by itself";
        }
        VariantTable.Variant any = table().orElseThrow().at(new Texel(0, 0));
        List<Recipe> others = any.members().stream()
                .filter(member ->
                        !member.group().equals(used.across) && !member.group().equals(used.down))
                .toList();
        return "Showing each " + used.across
                + (used.down.isEmpty() ? "" : " + each " + used.down)
                + (others.isEmpty() ? "" : " + " + Preview.inWords(others));
    }

    /** Empty while there is no sprite. */
    Optional<VariantTable> table() {
        if (table == null) {
            table = selection.lead().map(this::build).orElse(null);
        }
        return Optional.ofNullable(table);
    }

    /** Draws the table as it is now as one labelled picture. The result may be called on any thread. */
    public Optional<Supplier<PixelBuffer>> contactSheet(PartRules rules, Backdrop backdrop) {
        return table().filter(now -> !now.isEmpty())
                .map(now -> () -> ContactSheet.draw(
                        now.grid(),
                        now.cells(
                                UnaryOperator.identity(),
                                (sprite, recipe) -> new Tinter(recipe, rules, sprite.mode())
                                        .tint(sprite.sprite().pixels(), sprite::shades)),
                        now.columns().stream().map(VariantTable.Line::name).toList(),
                        now.rows().stream().map(VariantTable.Line::name).toList(),
                        backdrop));
    }

    private void refresh() {
        table = null;
        changed.fire();
    }

    /** With only one sprite selected, the table has every sprite that the browser shows. */
    private VariantTable build(OpenSprite lead) {
        List<Sprite> sprites = selection.sprites().size() > 1
                        || filter.placeOf(lead.sprite()) < 0
                        || !filter.shown().get(filter.placeOf(lead.sprite())).equals(lead.sprite())
                ? selection.sprites()
                : filter.shown();
        Map<String, List<Recipe>> groups = Combinations.groups(presets.all());
        if (isShuffled()) {
            return VariantTable.shuffled(lead.owner(), sprites, groups.values(), shuffle.orElseThrow());
        }
        Axes used = current().orElseThrow();
        List<Recipe> across = groups.getOrDefault(used.across, order.ordered());
        List<Recipe> down = groups.get(used.down);
        if (down != null) {
            return VariantTable.ofGroups(lead, across, down, presets.chosen(), presets.recipe());
        }
        Choices chosen = presets.chosen();
        return VariantTable.ofSprites(
                lead, sprites, across, presets.recipe(), used.across.isEmpty() ? List::of : chosen::with);
    }
}
