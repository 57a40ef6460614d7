package org.tintsmith.export.build;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Variant;
import org.tintsmith.format.sheet.KnownFolder;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.Project;
import org.tintsmith.project.SavedArt;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.shape.Grip;
import org.tintsmith.sheet.Slicing;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;
import org.tintsmith.workspace.LoadOptions;

/**
 * Plans a few repainted images of folders as if they were all the art, when nothing else has changed since the last build.
 * That saves opening thousands of others. It is right only where it {@link #mayFollow} the last build.
 */
final class RepaintedImages {
    private RepaintedImages() {}

    /**
     * Whether each file and its name come from one sprite, whatever the others look like. A shared fit, a guessed grip, a
     * numbered name and a setting that has followed its picture all depend on the others.
     */
    static boolean standAlone(Project project, ExportSettings settings, ExportJob job, Set<String> files) {
        return ChangedSprites.suit(job.exporter())
                && !job.exporter().usesGrips()
                && settings.figure() == null
                && !settings.picksSprites()
                && job.selection().sheets().stream().noneMatch(sheet -> mayShareFits(job, sheet))
                && files.size() == filesOfSprites(job)
                && Stream.concat(
                                files.stream(),
                                job.selection().sprites().stream()
                                        .map(sprite -> sprite.sprite().key()))
                        .noneMatch(name -> name.contains("~"))
                && job.selection().sheets().stream().allMatch(sheet -> hasPicturesInPlace(project, sheet));
    }

    /** It covers the notes too, since a record whose lines were merged from two builds must not be trusted. */
    static String key(SourceDigests sources, Map<String, Map<String, String>> notes) {
        return Digests.of(List.of(sources.keyWithoutImages(), notes.toString()));
    }

    /** Whether the sprites stood alone in that build, and nothing has changed since but what their images hold. */
    static boolean mayFollow(OutputRecord last, SourceDigests sources) {
        return !last.repaintKey().isEmpty() && last.repaintKey().equals(key(sources, last.images()));
    }

    /** Empty if an image has a fingerprint, which may now belong elsewhere, or if the images do not make their old files. */
    static Optional<Draft> plan(
            Project project,
            CheckedOutput output,
            OutputRecord last,
            KnownImages images,
            Function<ExportJob, FileSources> sourcesOf,
            Progress progress) {
        Map<String, KnownFolder> folders = new HashMap<>();
        Project bare = project;
        for (SheetEntry sheet : project.sheets()) {
            KnownFolder folder =
                    output.settings().includes(sheet) ? images.changedIn(sheet).orElse(null) : null;
            if (folder != null) {
                if (!isPlain(sheet, folder)) {
                    return Optional.empty();
                }
                folders.put(sheet.name(), folder);
                bare = bare.changeSheet(sheet.name(), old -> old.withSavedArt(SavedArt.NONE));
            }
        }
        if (folders.isEmpty()) {
            return Optional.empty();
        }
        try {
            ExportJob job = output.open(
                    bare,
                    output.settings().withSprites(Maps.toMap(folders.keySet(), name -> Set.of())),
                    LoadOptions.NONE.withKnown(sheet -> Optional.ofNullable(folders.get(sheet.name()))),
                    progress);
            ExportPlan plan = output.plan(job, progress);
            boolean makesOldFiles = job.selection().warnings().isEmpty()
                    && !plan.files().isEmpty()
                    && plan.files().size() == filesOfSprites(job)
                    && 2 * plan.files().size() <= last.files().size()
                    && plan.files().stream()
                            .allMatch(file ->
                                    file.origin() != null && last.files().containsKey(output.nameOf(file.path())));
            return makesOldFiles
                    ? Optional.of(new Draft(job, plan, sourcesOf.apply(job), Draft.Extent.REPAINTED_IMAGES))
                    : Optional.empty();
        } catch (Failure refused) {
            // The whole plan either fails too, or goes on without the image.
            return Optional.empty();
        }
    }

    private static boolean isPlain(SheetEntry sheet, KnownFolder folder) {
        return sheet.slicing() == Slicing.By.FILE
                && folder.walk().descriptions().isEmpty()
                && folder.taken().stream()
                        .noneMatch(image -> sheet.savedArt().fingerprints().containsKey(image.page()));
    }

    /** Only in a folder of items do numbered names make no animation, whose frames would be fitted together. */
    private static boolean mayShareFits(ExportJob job, OpenSheet sheet) {
        return sheet.sheet().artwork().isFolder()
                && (!sheet.storedGrip().equals(Optional.of(Grip.Rule.AUTO))
                        || !sheet.entry().animations().isEmpty())
                && job.variants(sheet).stream().anyMatch(Variant::usesFit);
    }

    private static long filesOfSprites(ExportJob job) {
        return job.selection().sheets().stream()
                .mapToLong(sheet -> (long) sheet.sheet().sprites().size()
                        * job.variants(sheet).size())
                .sum();
    }

    private static boolean hasPicturesInPlace(Project stored, OpenSheet sheet) {
        return stored.sheet(sheet.entry().name()).orElseThrow().savedArt().fingerprints().entrySet().stream()
                .allMatch(print -> sheet.sheet()
                        .sprite(print.getKey())
                        .filter(print.getValue()::isUnmovedIn)
                        .isPresent());
    }
}
