package org.tintsmith.cli;

import java.nio.file.Path;
import java.util.List;
import org.tintsmith.export.Selection;
import org.tintsmith.recipe.Recipe;

/** What SOURCE and its flags came to: the sprites, and a project's presets. */
record Source(Path file, Selection selection, List<Recipe> recipes) {}
