/** The shape panel: overlays with their figures, and the grip. Internal. */
@NullMarked
package org.tintsmith.ui.feature.grip;

import org.jspecify.annotations.NullMarked;
