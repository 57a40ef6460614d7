/** Exporters that write tinted pixels: whole images, single sprites and packed atlases. */
@NullMarked
package org.tintsmith.export.bake;

import org.jspecify.annotations.NullMarked;
