package org.tintsmith.export.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.Variant;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.sheet.Sprite;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/**
 * The few sprites whose files are out of date, in an output that has one file for each sprite in each preset. Planning
 * those alone saves naming tens of thousands of files again.
 *
 * @param names what the last build called their files, in order
 */
record ChangedSprites(Set<Sprite> sprites, List<String> names) {
    /** Whether a sprite's files can be planned without the others. */
    static boolean suit(Exporter exporter) {
        return exporter.usesSprites() && !exporter.copiesOthers() && !exporter.usesAnimations();
    }

    /** Empty unless the last build's files line up with the sprites and presets of today, and most are still right. */
    static Optional<ChangedSprites> find(ExportJob job, OutputRecord last, FileSources sources) {
        if (!suit(job.exporter())) {
            return Optional.empty();
        }
        Iterator<Map.Entry<String, OutputRecord.Written>> files =
                last.files().entrySet().iterator();
        ChangedSprites changed = new ChangedSprites(new HashSet<>(), new ArrayList<>());
        ChangedSprites any = new ChangedSprites(Set.of(), List.of());
        for (OpenSheet sheet : job.selection().sheets()) {
            List<Variant> variants = job.variants(sheet);
            for (OpenSprite sprite : job.selection().spritesOf(sheet)) {
                List<String> own = new ArrayList<>(variants.size());
                boolean isSame = true;
                for (String source : sources.of(sheet, List.of(sprite.sprite()), variants)) {
                    if (!files.hasNext()) {
                        return Optional.empty();
                    }
                    Map.Entry<String, OutputRecord.Written> file = files.next();
                    own.add(file.getKey());
                    isSame &= file.getValue().source().equals(source);
                }
                if (!isSame) {
                    changed.sprites.add(sprite.sprite());
                    changed.names.addAll(own);
                } else if (any.names.isEmpty()) {
                    any = new ChangedSprites(Set.of(sprite.sprite()), own);
                }
                if (2 * changed.names.size() > last.files().size()) {
                    return Optional.empty();
                }
            }
        }
        // New fingerprints change no file, and one sprite is then enough to plan.
        return Optional.of(changed.names.isEmpty() ? any : changed)
                .filter(found -> !files.hasNext() && !found.names.isEmpty());
    }

    /** Plans these sprites alone. Empty if that gives their files other names, which the rest may then have a say in. */
    Optional<ExportPlan> plan(ExportJob job, CheckedOutput output, Progress progress) {
        try {
            ExportPlan plan = output.plan(
                    job.withSelection(job.selection().limitedTo(sprite -> sprites.contains(sprite.sprite()))),
                    progress);
            return Optional.of(plan)
                    .filter(some -> some.files().stream()
                            .map(file -> output.nameOf(file.path()))
                            .toList()
                            .equals(names));
        } catch (Failure refused) {
            // The whole plan either fails too, or has other files to write.
            return Optional.empty();
        }
    }
}
