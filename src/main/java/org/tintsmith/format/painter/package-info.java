/** The layered files of Photoshop, Krita, OpenRaster and Pixelorama. */
@NullMarked
package org.tintsmith.format.painter;

import org.jspecify.annotations.NullMarked;
