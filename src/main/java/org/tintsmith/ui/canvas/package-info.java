/** The canvas: one scene for each view mode, the overlays, and the zooming and panning that they share. Internal. */
@NullMarked
package org.tintsmith.ui.canvas;

import org.jspecify.annotations.NullMarked;
