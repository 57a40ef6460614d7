/** Exports for the Rust library retroglyph. */
@NullMarked
package org.tintsmith.export.engine.retroglyph;

import org.jspecify.annotations.NullMarked;
