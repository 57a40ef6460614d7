/** The shape panel: overlays with their figures, and the grip. Internal. */
@NullMarked
package org.tintsmith.ui.shape;

import org.jspecify.annotations.NullMarked;
