/**
 * The layered files of Photoshop, Krita, OpenRaster and Pixelorama.
 *
 * <p>A PSD's structure is read here, since TwelveMonkeys' reader tells nothing of effects and changes translucent
 * texels. No entry of an archive is unpacked past the size that it declares.
 */
@NullMarked
package org.tintsmith.format.painter;

import org.jspecify.annotations.NullMarked;
