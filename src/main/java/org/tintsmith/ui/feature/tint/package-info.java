/** The tint panel: presets, their steps, and the editors for each op. Internal. */
@NullMarked
package org.tintsmith.ui.feature.tint;

import org.jspecify.annotations.NullMarked;
