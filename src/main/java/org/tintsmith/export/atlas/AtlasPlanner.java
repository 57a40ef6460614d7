package org.tintsmith.export.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tintsmith.export.Anchors;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.PlannedFile;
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
        AtlasContents contents = new AtlasContents(job, progress);
        Atlas atlas = new Atlas(Paging.of(contents, job, progress), contents.animations(), job.out(), options);
        List<String> warnings = new ArrayList<>();
        contents.warning().ifPresent(warnings::add);
        List<PlannedFile> files = new ArrayList<>();
        for (int page = 0; page < atlas.pages().size(); page++) {
            progress.advance(page, atlas.pages().size());
            files.add(new PlannedFile(
                    atlas.image(page), atlas.pages().get(page).picture().png(ColorProfile.NONE, indexed, "the atlas")));
        }
        files.addAll(format.writer().files(atlas, warnings::add));
        return new ExportPlan(
                files,
                warnings,
                List.of(),
                Optional.of(atlas.pages().get(0).picture()::draw),
                format.carriesAnchors() ? contents.anchors() : Anchors.NONE);
    }
}
