package org.tintsmith.cli;

import java.nio.file.Path;
import org.tintsmith.export.Selection;
import org.tintsmith.project.Project;

/** What SOURCE and its flags came to: the sprites, and their project, which for a plain sheet holds nothing else. */
record Source(Path file, Selection selection, Project project) {}
