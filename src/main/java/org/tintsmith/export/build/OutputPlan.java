package org.tintsmith.export.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tintsmith.export.PlannedFile;

/**
 * What one output's folder should hold, and which of those files must be made to find out whether it does.
 *
 * @param last what the output's last build recorded
 * @param next what this build will record. It has the digests of the files that are known to be right, and making a file fills in its own
 */
record OutputPlan(CheckedOutput output, OutputRecord last, OutputRecord next, List<Job> jobs, List<String> warnings) {
    /**
     * A file to make, by its name among {@code files}.
     *
     * @param lastDigest what the output's last build left under that very name, or {@link Digests#NONE}
     */
    record Job(
            PlannedFile file, String name, String source, String lastDigest, Map<String, OutputRecord.Written> files) {
        void setDigest(String digest) {
            files.put(name, new OutputRecord.Written(digest, source));
        }
    }

    /** Every file of the output, whether or not it must be made. */
    Stream<Path> files() {
        return next.files().keySet().stream().map(output.folder()::resolve);
    }
}
