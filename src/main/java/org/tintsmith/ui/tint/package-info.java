/** Internal. The tint panel: presets, their steps, and the editors for each op. */
@NullMarked
package org.tintsmith.ui.tint;

import org.jspecify.annotations.NullMarked;
