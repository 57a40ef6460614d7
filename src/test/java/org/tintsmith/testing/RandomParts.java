package org.tintsmith.testing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Mark;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.part.PartRules;
import org.tintsmith.part.Span;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.tint.SheetMode;

/** Seeded parts, paint and recipes over the colours of {@link RandomPresets}, and the plain reference for them. */
public final class RandomParts {
    public final RandomPresets presets;
    public final List<Part> parts;
    private final Random random;

    public RandomParts(Random random) {
        this.random = random;
        presets = new RandomPresets(random);
        parts = IntStream.range(0, 4)
                .mapToObj(i -> new Part(
                        "part" + i,
                        List.of(),
                        colors(),
                        Stream.generate(this::range).limit(random.nextInt(3)).toList(),
                        colors()))
                .toList();
    }

    /** They are named p0, p1 and so on. */
    public List<Recipe> recipes(int count) {
        return Recipe.numbered(IntStream.range(0, count)
                .mapToObj(i -> Recipe.of(RandomPresets.forShaders(presets.preset("p" + i))))
                .map(recipe -> recipe.withSteps(recipe.steps().stream()
                        .map(step -> step.withOff(random.nextInt(8) == 0)
                                .withParts(
                                        random.nextInt(4) == 0
                                                ? null
                                                : Stream.generate(this::partName)
                                                        .limit(random.nextInt(4))
                                                        .toList()))
                        .toList()))
                .toList());
    }

    /** Some of it falls outside a sprite of this size. */
    public Paint paint(int width, int height) {
        return new Paint(IntStream.rangeClosed(-1, height)
                .mapToObj(y -> new Paint.Run(
                        random.nextInt(-2, width),
                        y,
                        random.nextInt(1, width),
                        random.nextInt(5) == 0 ? Part.NONE : partName()))
                .toList());
    }

    public PixelBuffer expected(PixelBuffer art, Paint paint, Recipe recipe, SheetMode mode) {
        PartRules rules = new PartRules(parts);
        return Pictures.drawn(
                art.width(),
                art.height(),
                (x, y) -> recipe.lower(paint.runs().stream()
                                .filter(run -> run.area().contains(x, y))
                                .map(Paint.Run::part)
                                .findFirst()
                                .orElseGet(() -> rules.nameOf(rules.numberOf(art.get(x, y), Mark.NONE))))
                        .apply(art.get(x, y), mode));
    }

    private String partName() {
        return "part" + random.nextInt(4);
    }

    private Set<Rgb> colors() {
        return new LinkedHashSet<>(
                Stream.generate(presets::color).limit(random.nextInt(4)).toList());
    }

    private ColorRange range() {
        ColorRange range = ColorRange.ALL;
        for (Channel channel : Channel.values()) {
            range = random.nextBoolean()
                    ? range
                    : range.with(
                            channel, new Span(random.nextInt(channel.max() + 1), random.nextInt(channel.max() + 1)));
        }
        return range;
    }
}
