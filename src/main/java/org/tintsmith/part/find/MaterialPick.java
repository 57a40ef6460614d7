package org.tintsmith.part.find;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.part.Channel;
import org.tintsmith.part.ColorRange;
import org.tintsmith.part.Part;
import org.tintsmith.part.Span;
import org.tintsmith.support.Progress;

/** The material under a click, ready to be added to a part or taken from it. */
public final class MaterialPick {
    private final int pixel;

    private MaterialPick(int pixel) {
        this.pixel = pixel;
    }
    /** Empty on a clear texel or outside the sprite. */
    public static Optional<MaterialPick> at(List<PixelBuffer> art, PixelBuffer sprite, Texel texel, Progress progress) {
        if (texel.x() < 0 || texel.y() < 0 || texel.x() >= sprite.width() || texel.y() >= sprite.height()) {
            return Optional.empty();
        }
        int pixel = sprite.get(texel.x(), texel.y());
        return Argb.alpha(pixel) == 0 ? Optional.empty() : Optional.of(new MaterialPick(pixel));
    }

    public Part addTo(Part part, double reach) {
        int hue = Channel.HUE.of(pixel);
        int width = (int) (15 * reach);
        ColorRange range = ColorRange.ALL.with(Channel.LUMA, new Span(Math.min(25, Argb.luma(pixel)), 255));
        range = Channel.SATURATION.of(pixel) < 20
                ? range.with(Channel.SATURATION, new Span(0, 20 + width / 2))
                : range.with(Channel.SATURATION, new Span(20, 100))
                        .with(Channel.HUE, new Span(Math.floorMod(hue - width, 360), (hue + width) % 360));
        return part.merge(Part.named(part.name()).withRanges(List.of(range)));
    }

    public Part takeFrom(Part part, double reach) {
        Set<Rgb> except = new LinkedHashSet<>(part.except());
        except.add(Rgb.of(pixel));
        Set<Rgb> colors = new LinkedHashSet<>(part.colors());
        colors.remove(Rgb.of(pixel));
        return part.withExcept(except).withColors(colors);
    }

    public String suggestedName() {
        return Channel.SATURATION.of(pixel) < 20 ? "metal" : "colour";
    }
}
