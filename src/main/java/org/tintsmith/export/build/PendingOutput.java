package org.tintsmith.export.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.project.Output;

/**
 * What a build would do to one output's files. All paths are absolute.
 *
 * @param files all that it would hold afterwards, in the order of its plan
 * @param written those that are missing or stale
 * @param removed those that are left over
 */
public record PendingOutput(
        Output output, Path folder, List<Path> files, Map<Path, PlannedFile> written, List<Path> removed) {}
