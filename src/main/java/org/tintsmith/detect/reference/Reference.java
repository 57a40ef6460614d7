package org.tintsmith.detect.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tintsmith.detect.part.ArtMaterials;
import org.tintsmith.detect.part.FoundMaterial;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.image.Rgb;
import org.tintsmith.image.Texel;
import org.tintsmith.recipe.Material;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** A finished picture of any size, and the materials that can be taken from it. */
public final class Reference {
    /** A larger picture is sampled down to this many texels on its longer side. */
    private static final int MAX_SIDE = 512;

    private static final int MAX_OFFERED = 8;
    /** The least share of the picture that is worth offering. A click finds smaller materials too. */
    private static final double MIN_SHARE = 0.012;
    /** A material this near to a larger one is not offered beside it. */
    private static final double ALIKE = 0.025;

    private static final int STOPS = 5;
    /** The least lightness that a ramp spans, so that a flat colour still shades the art. */
    private static final double MIN_SPAN = 0.3;

    private final PixelBuffer picture;
    private final PixelBuffer subject;
    private final ArtMaterials materials;

    /** @throws Failure if the picture has no material */
    public Reference(PixelBuffer whole, Progress progress) {
        picture = sampled(whole.region(whole.boundsOfAlpha(1)), progress);
        subject = PlainGround.cleared(picture);
        materials = ArtMaterials.pure(subject, progress);
        if (materials.all().isEmpty()) {
            throw new Failure("the picture has no material to take: it is all clear or translucent.");
        }
    }

    /** The picture without its clear margin, and no larger than is needed to show it. */
    public PixelBuffer picture() {
        return picture;
    }

    /** Its main materials, the largest first. A palette is first offered whole. There is at least one. */
    public List<Material> materials() {
        List<FoundMaterial> offered = new ArrayList<>();
        for (FoundMaterial found : materials.all()) {
            if (offered.isEmpty()
                    || (offered.size() < MAX_OFFERED
                            && found.share() >= MIN_SHARE
                            && offered.stream().noneMatch(larger -> isAlike(found, larger)))) {
                offered.add(found);
            }
        }
        Stream<Material> main = offered.stream().map(Reference::asRamp);
        return Stream.concat(wholePalette().stream(), main).toList();
    }

    /** The material at a texel of {@link #picture}. Empty outside it, and on its ground, outline or shadow. */
    public Optional<Material> materialAt(Texel texel) {
        return subject.bounds().contains(new Rect(texel.x(), texel.y(), 1, 1))
                ? materials.of(subject.get(texel.x(), texel.y())).map(Reference::asRamp)
                : Optional.empty();
    }

    ArtMaterials found() {
        return materials;
    }

    private Optional<Material> wholePalette() {
        return Optional.of(picture)
                .filter(PaletteStrip::is)
                .map(strip -> Arrays.stream(strip.toArray())
                        .filter(pixel -> Argb.alpha(pixel) > 0)
                        .mapToObj(Rgb::of)
                        .distinct()
                        .sorted(Comparator.comparingInt(Rgb::luma))
                        .toList())
                .filter(colors -> colors.size() > 1)
                .map(colors -> new Material("palette", colors));
    }

    private static boolean isAlike(FoundMaterial small, FoundMaterial large) {
        return new Shading(small.shares()).distanceTo(new Shading(large.shares())) < ALIKE;
    }

    private static Material asRamp(FoundMaterial found) {
        return new Material(found.name(), new Shading(found.shares()).colors(STOPS, MIN_SPAN));
    }

    /** It takes single texels, since averaging would invent colours between two materials. */
    private static PixelBuffer sampled(PixelBuffer whole, Progress progress) {
        int step = Math.max(1, (Math.max(whole.width(), whole.height()) + MAX_SIDE - 1) / MAX_SIDE);
        PixelBuffer small = new PixelBuffer((whole.width() + step - 1) / step, (whole.height() + step - 1) / step);
        for (int y = 0; y < small.height(); y++) {
            progress.advance(y, small.height());
            for (int x = 0; x < small.width(); x++) {
                small.set(x, y, whole.get(x * step, y * step));
            }
        }
        return small;
    }
}
