/** Readers for images, folders, atlases and tilesets, and the one list of sheet formats. Internal. */
@NullMarked
package org.tintsmith.format.sheet;

import org.jspecify.annotations.NullMarked;
