/** The canvas: zooming, panning, and what its view modes and tools must offer. Internal. */
@NullMarked
package org.tintsmith.ui.canvas;

import org.jspecify.annotations.NullMarked;
