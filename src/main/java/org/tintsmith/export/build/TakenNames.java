package org.tintsmith.export.build;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;

/**
 * Keeps a newcomer from taking the name of a file that has been shipped. Of two names that some disk takes as one, the
 * later gets a number, and the newcomer may come first.
 */
final class TakenNames {
    private static final Pattern NUMBER = Pattern.compile("~\\d+");

    private TakenNames() {}

    /** Throws a {@link Failure} if a file would get a number, or another one, though nothing that it is made from has changed. */
    static void check(
            OutputRecord last, List<OutputPlan.Job> jobs, Map<String, OutputRecord.Written> next, Path folder) {
        List<OutputPlan.Job> numbered =
                jobs.stream().filter(job -> job.name().contains("~")).toList();
        if (numbered.isEmpty()) {
            return;
        }
        Set<String> places = next.keySet().stream().map(FileNames::folded).collect(Collectors.toSet());
        Map<String, String> displaced = new HashMap<>();
        last.files().forEach((name, file) -> {
            OutputRecord.Written now = next.get(name);
            if (places.contains(FileNames.folded(name))
                    && (now == null || !now.source().equals(file.source()))) {
                displaced.put(identity(name, file.source()), name);
            }
        });
        for (OutputPlan.Job job : numbered) {
            String name = displaced.get(identity(job.name(), job.source()));
            if (name != null && !name.equals(job.name()) && !last.files().containsKey(job.name())) {
                throw new Failure(
                        folder.resolve(name),
                        "would become " + job.name() + ", since a new sprite, sheet or preset would take its name. Some"
                                + " disks ignore case, and allow few signs. Rename the new one.");
            }
        }
    }

    private static String identity(String name, String source) {
        return NUMBER.matcher(name).replaceAll("") + "/" + FileSources.withoutNames(source);
    }
}
