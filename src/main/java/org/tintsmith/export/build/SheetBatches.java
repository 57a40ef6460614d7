package org.tintsmith.export.build;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Progress;

/** Finds which of an export's files come from which sheet. */
final class SheetBatches {
    /** The bakes whose every file comes from one sheet, as every mesh does. */
    private static final Set<String> PER_SHEET = Set.of("same", "split", "gif", "apng");

    private static final Pattern NUMBERING = Pattern.compile("~\\d+");

    private SheetBatches() {}

    /** The files by sheet name, in order. Empty unless the plan is just each sheet's own plan in turn. */
    static Optional<Map<String, List<PlannedFile>>> of(ExportJob job, List<PlannedFile> files, Progress progress) {
        Exporter exporter = job.exporter();
        List<OpenSheet> sheets = job.selection().sheets();
        if (exporter.family() != Exporter.Family.MESH && !PER_SHEET.contains(exporter.id())) {
            return Optional.empty();
        }
        Map<String, List<PlannedFile>> batches = new LinkedHashMap<>();
        int start = 0;
        for (OpenSheet sheet : sheets) {
            List<PlannedFile> alone = sheets.size() == 1 ? files : planAlone(job.limitedTo(sheet), progress);
            List<PlannedFile> batch = files.subList(start, Math.min(files.size(), start + alone.size()));
            if (batch.size() < alone.size()
                    || !IntStream.range(0, batch.size())
                            .allMatch(i ->
                                    isSame(alone.get(i).path(), batch.get(i).path()))) {
                return Optional.empty();
            }
            batches.put(sheet.entry().name(), batch);
            start += batch.size();
        }
        return start == files.size() ? Optional.of(batches) : Optional.empty();
    }

    private static List<PlannedFile> planAlone(ExportJob job, Progress progress) {
        try {
            return job.exporter().plan(job, progress).files();
        } catch (Failure nothingToWrite) {
            return List.of();
        }
    }

    /** Among other sheets, a name may be numbered to keep it distinct. */
    private static boolean isSame(Path alone, Path together) {
        return alone.equals(together)
                || NUMBERING
                        .matcher(alone.toString())
                        .replaceAll("")
                        .equals(NUMBERING.matcher(together.toString()).replaceAll(""));
    }
}
