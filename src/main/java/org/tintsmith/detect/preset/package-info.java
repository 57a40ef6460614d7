/**
 * Learns presets from recoloured copies: of one sprite ({@link PresetLearner}), or of a whole folder
 * ({@link Harvest}). A <em>base</em> is an original, a <em>variant</em> is a recoloured copy of it, and together
 * they are a <em>family</em>.
 */
@NullMarked
package org.tintsmith.detect.preset;

import org.jspecify.annotations.NullMarked;
