package org.tintsmith.export.atlas;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tintsmith.export.Anchors;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Picture;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.PngOptions;
import org.tintsmith.export.SourceFact;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Works out the files of an atlas. Its pages are drawn only as they are written. */
public final class AtlasPlanner {
    private AtlasPlanner() {}

    public static ExportPlan plan(ExportJob job, AtlasFormat format, boolean indexed, Progress progress) {
        ExportOptions options = job.options();
        if (options.get(AtlasOptions.BASE_NAME).isBlank()) {
            throw new Failure("The atlas has no file name. Give it one, such as \"atlas\".");
        }
        if (!options.get(AtlasOptions.PIVOTS).equals("none")) {
            job.checkGrips();
        }

        AtlasContents contents = new AtlasContents(job, hasPagesBySampling(format, options), progress);
        Atlas atlas = new Atlas(Paging.of(contents, job, progress), contents.animations(), job.out(), options);
        Set<String> warnings = new LinkedHashSet<>();
        contents.warning().ifPresent(warnings::add);
        FingerLayer.warning(job, contents.anchors().points()).ifPresent(warnings::add);
        SourceFact.warning(
                        "this " + format.id() + " atlas",
                        said(format, atlas, contents),
                        contents.sprites(),
                        atlas.animations().stream().map(AtlasAnimation::source).toList())
                .ifPresent(warnings::add);
        ColorProfile profile = contents.profile()
                .filter(any -> options.get(PngOptions.PROFILE))
                .orElse(ColorProfile.NONE);
        List<PlannedFile> files = new ArrayList<>();
        for (int page = 0; page < atlas.pages().size(); page++) {
            progress.advance(page, atlas.pages().size());
            files.add(new PlannedFile(
                    atlas.image(page),
                    finished(atlas.pages().get(page), options, indexed, warnings::add)
                            .png(profile, indexed, "the atlas")));
        }
        files.addAll(format.writer().files(atlas, warnings::add));
        return new ExportPlan(
                files,
                List.copyOf(warnings),
                List.of(),
                Optional.of(finished(atlas.pages().get(0), options, false, warnings::add)::draw),
                format.carriesAnchors() ? contents.anchors() : Anchors.NONE);
    }

    /** What all pages must have alike is lost where the sources differ in it. */
    private static Set<SourceFact> said(AtlasFormat format, Atlas atlas, AtlasContents contents) {
        Set<SourceFact> said = new HashSet<>(format.says());
        if (!hasPagesBySampling(format, atlas.options())
                && Atlas.commonSampling(atlas.frames()).isEmpty()) {
            said.removeAll(Set.of(SourceFact.FILTER, SourceFact.WRAP));
        }
        if (contents.profile().isPresent() || !atlas.options().get(PngOptions.PROFILE)) {
            said.add(SourceFact.PROFILE);
        }
        return said;
    }

    private static boolean hasPagesBySampling(AtlasFormat format, ExportOptions options) {
        return format.samplesEachPage() && options.get(AtlasOptions.PAGES_BY_FILTER);
    }

    private static Picture finished(AtlasPage page, ExportOptions options, boolean indexed, Consumer<String> warnings) {
        if (!options.get(AtlasOptions.BLEED)) {
            return page.picture();
        }
        Picture bled = page.bled(options.get(AtlasOptions.PADDING) == 0);
        return indexed
                ? Bleeding.withinPalette(
                        page.picture(),
                        bled,
                        () -> warnings.accept(
                                "the palette is too full for the clear texels beside the art to take its exact colours, so a smooth filter may draw a rim. Export it without --indexed."))
                : bled;
    }
}
