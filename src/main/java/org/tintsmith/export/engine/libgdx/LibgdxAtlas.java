package org.tintsmith.export.engine.libgdx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.atlas.Atlas;
import org.tintsmith.export.atlas.AtlasAnimation;
import org.tintsmith.export.atlas.AtlasFrame;
import org.tintsmith.export.atlas.AtlasPage;
import org.tintsmith.image.Rect;
import org.tintsmith.sheet.Borders;
import org.tintsmith.sheet.Frame;
import org.tintsmith.sheet.Sampling;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.UniqueNames;
import org.tintsmith.support.Words;

/** A libGDX {@code .atlas}. Each frame is a region, and so is each step of an animation, with its index. */
final class LibgdxAtlas {
    /** The format has no escapes: a colon makes a line a field, and white space at its ends is dropped. */
    private static final Pattern UNWRITABLE =
            Pattern.compile("[:\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]|^\\p{javaWhitespace}|\\p{javaWhitespace}$|^$");

    private record Region(String name, AtlasFrame frame, String moreFields) {}

    private final Atlas atlas;
    private final Map<Integer, List<Region>> regionsByPage = new HashMap<>();
    private final UniqueNames names = new UniqueNames("~");
    private final List<String> changes = new ArrayList<>();

    LibgdxAtlas(Atlas atlas, Consumer<String> warnings) {
        this.atlas = atlas;
        // Names that need no change go first, so that a changed name never takes one of theirs.
        atlas.frames().stream()
                .sorted(Comparator.comparing(
                        frame -> UNWRITABLE.matcher(frame.name()).find()))
                .forEach(frame -> add(new Region(claim(frame.name()), frame, "")));
        for (AtlasAnimation animation : atlas.animations()) {
            String name = claim(animation.name());
            for (int index = 0; index < animation.steps().size(); index++) {
                AtlasAnimation.Step step = animation.steps().get(index);
                add(new Region(name, step.frame(), field("index", index) + field("duration", step.millis())));
            }
        }
        if (!changes.isEmpty()) {
            warnings.accept(Words.count(changes.size(), "name") + " had to change for libGDX, as in \"" + changes.get(0)
                    + "\".");
        }
    }

    PlannedFile file() {
        return Atlas.text(atlas.claimFile(".atlas"), out -> {
            for (int index = 0; index < atlas.pages().size(); index++) {
                AtlasPage page = atlas.pages().get(index);
                out.accept((index == 0 ? "" : "\n") + FileNames.of(atlas.image(index)) + "\n"
                        + field("size", page.bounds().width(), page.bounds().height())
                        + "  format: RGBA8888\n" + text(page.sampling()));
                regionsByPage
                        .getOrDefault(index, List.of())
                        .forEach(region -> out.accept(text(region, page.placeOf(region.frame))));
            }
        });
    }

    private String claim(String wanted) {
        String name = names.claim(UNWRITABLE.matcher(wanted).replaceAll("_"));
        if (!name.equals(wanted)) {
            changes.add(name);
        }
        return name;
    }

    private void add(Region region) {
        regionsByPage
                .computeIfAbsent(atlas.pageOf(region.frame), page -> new ArrayList<>())
                .add(region);
    }

    private static String text(Region region, Rect place) {
        Frame source = region.frame.source();
        Rect kept = region.frame.kept();
        Borders borders = source.borders();
        return region.name + "\n" + field("bounds", place.x(), place.y(), place.width(), place.height())
                + field("offsets", kept.x(), source.height() - kept.bottom(), source.width(), source.height())
                + (borders == null ? "" : text(borders)) + region.moreFields;
    }

    private static String text(Sampling sampling) {
        String repeat = (sampling.wrapsX() ? "x" : "") + (sampling.wrapsY() ? "y" : "");
        return "  filter: " + sampling.minify().id() + ", " + sampling.magnify().id() + "\n  repeat: "
                + (repeat.isEmpty() ? "none" : repeat) + "\n";
    }

    private static String text(Borders borders) {
        Borders.Padding pad = borders.padding();
        return field("split", borders.left(), borders.right(), borders.top(), borders.bottom())
                + (pad == null ? "" : field("pad", pad.left(), pad.right(), pad.top(), pad.bottom()));
    }

    private static String field(String key, int... values) {
        return Arrays.stream(values)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(", ", "  " + key + ": ", "\n"));
    }
}
