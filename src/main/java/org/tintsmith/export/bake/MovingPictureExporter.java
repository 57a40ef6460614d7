package org.tintsmith.export.bake;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.NameTemplate;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.PlayedAnimations;
import org.tintsmith.export.PngOptions;
import org.tintsmith.export.SourceFact;
import org.tintsmith.export.SourcePicture;
import org.tintsmith.export.Variant;
import org.tintsmith.format.image.Film;
import org.tintsmith.format.io.AtomicFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rect;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.sheet.Animation;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Limits;
import org.tintsmith.support.Progress;

/** Bakes each animation in each preset as a moving picture, to show to others. */
public abstract class MovingPictureExporter extends BakeExporter {
    public static final ExportOption<Integer> SCALE = ExportOption.whole(
            "scale", "--scale", "Enlarge", "GIF and APNG: draw each texel N pixels wide (default 1).", 1, 1, 64);

    private final String ending;
    private final boolean holdsProfile;

    MovingPictureExporter(String id, String label, String description, String ending, boolean holdsProfile) {
        super(
                id,
                label,
                description,
                holdsProfile
                        ? List.of(NameTemplate.NAMES, SCALE, PngOptions.PROFILE)
                        : List.of(NameTemplate.NAMES, SCALE));
        this.holdsProfile = holdsProfile;
        this.ending = ending;
    }

    abstract AtomicFile.Content encode(Film film, Runnable checkpoint);

    /** What the format loses of these sprites. */
    List<String> warnings(List<Sprite> played) {
        return List.of();
    }

    @Override
    public final boolean makesFilms() {
        return true;
    }

    @Override
    public final boolean usesAnimations() {
        return true;
    }

    @Override
    public final ExportPlan plan(ExportJob job, Progress progress) {
        NameTemplate names = new NameTemplate(job);
        int scale = job.options().get(SCALE);
        List<PlannedFile> files = new ArrayList<>();
        Set<Sprite> played = new LinkedHashSet<>();
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);
            for (Animation animation : PlayedAnimations.of(job.selection(), sheet)) {
                progress.advance(0, 0);

                List<Sprite> sprites = animation.steps().stream()
                        .map(step -> sheet.sheet().sprites().get(step.sprite()))
                        .toList();
                played.addAll(sprites);
                Rect stage = sprites.stream().map(Sprite::bounds).reduce(Rect.EMPTY, Rect::union);
                checkSize(animation.name(), stage, scale);
                for (Variant variant : variants) {
                    files.add(new PlannedFile(
                            names.file(sheet, animation, variant, ending),
                            checkpoint -> encode(
                                    new Film(
                                            shots(sheet, animation, stage, variant),
                                            scale,
                                            animation.plays(),
                                            profile(job, sprites)),
                                    checkpoint),
                            new PlannedFile.Origin(sheet, sprites, variant)));
                }
            }
        }
        if (files.isEmpty()) {
            throw new Failure(
                    "The chosen sprites belong to no animation, so there is nothing to play. Name a run of cells in the editor's Sheet view, or use a sheet with tags or numbered frames.");
        }
        return new ExportPlan(
                files,
                Stream.of(
                                names.warnings(),
                                warnings(List.copyOf(played)),
                                SourceFact.warning(
                                                "a moving picture",
                                                holdsProfile ? Set.of(SourceFact.PROFILE) : Set.of(),
                                                played,
                                                List.of())
                                        .stream()
                                        .toList())
                        .flatMap(List::stream)
                        .toList(),
                List.of());
    }

    /** None unless all the frames have the same. */
    private ColorProfile profile(ExportJob job, List<Sprite> frames) {
        List<ColorProfile> profiles = holdsProfile && job.options().get(PngOptions.PROFILE)
                ? frames.stream()
                        .map(frame -> frame.page().profile())
                        .distinct()
                        .toList()
                : List.of();
        return profiles.size() == 1 ? profiles.get(0) : ColorProfile.NONE;
    }

    private static void checkSize(String name, Rect stage, int scale) {
        Rect size = new Rect(0, 0, stage.width() * scale, stage.height() * scale);
        if (Math.max(size.width(), size.height()) > Limits.SIDE || size.area() > Limits.PIXELS) {
            throw new Failure("The animation \"" + name + "\" would be " + size.width() + "x" + size.height()
                    + ", past the image limit. Choose a smaller --scale.");
        }
    }

    /** Every frame lies untrimmed at the top left, whatever its grip, so that it moves just as it was drawn. */
    private static List<Film.Shot> shots(OpenSheet sheet, Animation animation, Rect stage, Variant variant) {
        Map<Integer, PixelBuffer> drawn = new HashMap<>();
        return animation.steps().stream()
                .map(step -> new Film.Shot(
                        drawn.computeIfAbsent(
                                step.sprite(),
                                index -> SourcePicture.of(
                                                sheet.open(
                                                        sheet.sheet().sprites().get(index)),
                                                stage)
                                        .tinted(variant)
                                        .draw()),
                        step.millis()))
                .toList();
    }
}
