/** Presets as the artist edits them. A recipe lowers to plain presets, which alone are drawn and baked. Internal. */
@NullMarked
package org.tintsmith.recipe;

import org.jspecify.annotations.NullMarked;
