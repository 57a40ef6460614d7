/** Learns presets from recoloured copies: of one sprite, or of a whole folder. Internal. */
@NullMarked
package org.tintsmith.detect.preset;

import org.jspecify.annotations.NullMarked;
